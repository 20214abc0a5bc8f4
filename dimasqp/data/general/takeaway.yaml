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
themes:
  late: {side: complaint, point: delivery late, names: [late delivery, missed ETA, Long delivery times]}
  never: {side: complaint, point: order never arrived, names: [non-delivery, marked delivered but not received, Lost order]}
  cancel: {side: complaint, point: order cancelled by shop, names: [cancelled orders, merchant cancellation, Rejected after waiting]}
  collect: {side: complaint, point: long wait at collection, names: [pickup not ready, counter and drive-thru wait, Collection delays]}
  cold: {side: complaint, point: food arrived cold, names: [cold food, temperature on arrival, Lukewarm]}
  missing: {side: complaint, point: items missing, names: [missing items, incomplete order, Forgot sides and drinks]}
  wrong: {side: complaint, point: wrong items sent, names: [wrong order, order mix-ups, Incorrect items]}
  notes: {side: complaint, point: special request ignored, names: [customisation ignored, notes not read, Modifiers missed]}
  spill: {side: complaint, point: food leaked or squashed, names: [spills and leaks, packaging failure, Damaged in transit]}
  soggy: {side: complaint, point: soggy or greasy food, names: [greasy food, sogginess, Limp fries]}
  cooked: {side: complaint, point: food over or undercooked, names: [burnt or raw food, cooking errors, Doneness]}
  bland: {side: complaint, point: bland food, names: [no flavour, tasteless dishes, Underseasoned]}
  small: {side: complaint, point: small portions, names: [portion size, skimpy servings, Half-empty boxes]}
  price: {side: complaint, point: overpriced, names: [high menu prices, poor value, App markups]}
  fees: {side: complaint, point: high delivery and service fees, names: [delivery charges, fee stacking, Service fee]}
  driver: {side: complaint, point: rude driver, names: [courier behaviour, rider attitude, Unhelpful driver]}
  drop: {side: complaint, point: left at wrong place, names: [misdelivery, drop-off instructions ignored, Wrong address]}
  rude: {side: complaint, point: rude staff, names: [phone manner, counter staff attitude, Rudeness]}
  refund: {side: complaint, point: refund refused or inadequate, names: [refund disputes, credit instead of refund, No money back]}
  app: {side: complaint, point: app or website fails, names: [ordering errors, checkout crashes, App bugs]}
  promo: {side: complaint, point: discount code not working, names: [promo failures, voucher rejected, Offer not applied]}
  sick: {side: complaint, point: ill after eating, names: [food poisoning, reported illness, Got sick]}
  tasty: {side: praise, point: delicious food, names: [great taste, food quality, Tasty]}
  fast: {side: praise, point: fast delivery, names: [quick delivery, on time or early, Speed]}
  hot: {side: praise, point: food arrived hot, names: [piping hot, good temperature, Still hot]}
  big: {side: praise, point: generous portions, names: [big portions, plenty of food, Leftovers]}
  value: {side: praise, point: good value, names: [fair prices, good deals, Cheap eats]}
  kind: {side: praise, point: friendly staff or driver, names: [friendly service, polite courier, Nice people]}
  right: {side: praise, point: order correct, names: [order accuracy, nothing missing, Instructions followed]}
  packed: {side: praise, point: well packaged, names: [good packaging, no leaks, Travels well]}
