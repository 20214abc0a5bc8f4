things:
  takeaway:
    names: [takeaway, takeout place, restaurant, the shop, outlet]
    description: the takeaway business as a whole
  food:
    names: [food, dishes, meal, mains and sides, grub]
    description: the food and drinks ordered
  order:
    names: [order, items received, order contents, what was in the bag]
    description: the order as put together and made ready
  delivery:
    names: [delivery, driver, courier, rider, drop-off]
    description: bringing the food, and the person who brings it
  packaging:
    names: [packaging, containers, boxes and bags, wrapping]
    description: what the food comes in
  app:
    names: [app, online ordering, website, ordering platform]
    description: ordering, tracking and paying online
  staff:
    names: [staff, customer service, counter and phone, team, support]
    description: the people who take orders and handle complaints
  menu:
    names: [menu, offering, deals and options, dishes on offer]
    description: what can be ordered, including meal deals
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  taste:
    names: [taste, flavour, food quality, cooking, freshness and texture]
    description: how well it is cooked and how it tastes
  temperature:
    names: [temperature, heat, hot or cold, warmth on arrival]
    description: whether it arrives as hot or cold as it should
  speed:
    names: [speed, waiting time, punctuality, timeliness]
    description: how long it takes
  accuracy:
    names: [accuracy, correctness, missing or wrong items, reliability]
    description: whether the right thing is done and instructions are followed
  price:
    names: [price, cost, value for money, fees]
    description: what it costs and whether it is worth it
  portion:
    names: [portion, quantity, serving size, amount]
    description: how much there is
  courtesy:
    names: [courtesy, friendliness, helpfulness, attitude]
    description: how customers are treated
  hygiene:
    names: [hygiene, cleanliness, food safety, mess and spills]
    description: whether it is clean, safe and free of leaks
  convenience:
    names: [convenience, ease, choice and flexibility, practicality]
    description: how easy it is to get what you want
topics:
  kitchen:
    names: [food, kitchen, the meal, eating]
    description: the food itself
    covers: ["food#*", "*#taste"]
  transport:
    names: [delivery experience, logistics, last mile, getting it home]
    description: how fast and in what state it arrives
    covers: ["delivery#*", "packaging#*", "*#temperature", "*#speed"]
  value:
    names: [value, pricing, money, what you get for the price]
    description: prices, fees and portions
    covers: ["*#price", "*#portion"]
  ordering:
    names: [ordering, order handling, order process, choosing and ordering]
    description: placing an order and getting it right
    covers: ["app#*", "menu#*", "order#*"]
  people:
    names: [customer care, service, people, treatment]
    description: how customers are treated
    covers: ["staff#*", "*#courtesy"]
  standards:
    names: [standards, quality control, care and safety, compliance]
    description: hygiene and mistakes
    covers: ["*#hygiene", "*#accuracy"]
