things:
  store:
    names: [store, supermarket, branch, the shop, grocery store]
    description: the supermarket as a whole
  fresh:
    names: [fresh food, produce and meat, perishables, fresh departments, fruit veg and bakery]
    description: fruit, vegetables, meat, fish, dairy, bakery and deli
  goods:
    names: [goods, products, groceries, stock, merchandise]
    description: packaged and own-brand goods, or the stock in general
  staff:
    names: [staff, employees, associates, shop workers, team]
    description: assistants, cashiers, managers and guards
  checkout:
    names: [checkout, tills, registers, front end, paying]
    description: tills, self-service machines and their queues
  premises:
    names: [premises, aisles and facilities, shop floor, building]
    description: aisles, shelves, toilets, trolleys and the building
  parking:
    names: [parking, car park, parking lot, spaces]
    description: the car park
  offers:
    names: [offers, promotions, deals and loyalty card, discounts]
    description: special offers, coupons and the loyalty scheme
  online:
    names: [online orders, home delivery, pickup and delivery, e-grocery]
    description: ordering groceries for delivery or collection
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, affordability]
    description: what it costs and whether it is worth it
  quality:
    names: [quality, freshness, condition, standard]
    description: how fresh, tasty or well kept it is
  availability:
    names: [availability, choice, selection, supply, having enough]
    description: whether there is enough of it, and variety
  speed:
    names: [speed, waiting time, queues, efficiency]
    description: how long things take
  courtesy:
    names: [courtesy, friendliness, helpfulness, attitude, manners]
    description: how customers are treated
  cleanliness:
    names: [cleanliness, hygiene, tidiness, housekeeping]
    description: how clean and tidy it is
  convenience:
    names: [convenience, accessibility, ease, layout and hours]
    description: how easy it is to reach, get round and use
  accuracy:
    names: [accuracy, correctness, mistakes, getting it right]
    description: whether prices, labels and orders are right
  atmosphere:
    names: [atmosphere, ambience, feel, comfort and safety]
    description: how pleasant, calm and safe it feels
topics:
  service:
    names: [customer service, service, people, staffing]
    description: how shoppers are served
    covers: ["staff#*", "*#courtesy"]
  value:
    names: [value, pricing, prices and promotions, savings]
    description: what the shopping costs
    covers: ["*#price", "offers#*"]
  range:
    names: [range, assortment, what is on the shelves, food and products]
    description: the products, their quality and supply
    covers: ["fresh#*", "goods#*"]
  environment:
    names: [store environment, facilities, store standards, the site]
    description: the building, its car park and their upkeep
    covers: ["premises#*", "parking#*", "*#cleanliness", "*#atmosphere"]
  flow:
    names: [ease of shopping, time and effort, getting in and out, friction]
    description: how quick and easy a shop is
    covers: ["checkout#*", "*#speed", "*#convenience"]
  digital:
    names: [online shopping, ecommerce, delivery and collection, shopping from home]
    description: the online service
    covers: ["online#*"]
