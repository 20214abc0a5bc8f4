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
themes:
  queue: {side: complaint, point: long checkout queues, names: [till queues, too few lanes open, Front end wait]}
  self: {side: complaint, point: self checkout problems, names: [self-service faults, SCO interventions, Forced self checkout]}
  stock: {side: complaint, point: items out of stock, names: [empty shelves, on-shelf availability, OOS, stock gaps]}
  produce: {side: complaint, point: poor quality produce, names: [rotten fruit and veg, produce freshness, Goes off quickly]}
  meat: {side: complaint, point: meat or fish not fresh, names: [spoiled meat, protein quality, Off chicken]}
  dates: {side: complaint, point: expired or short dates, names: [out of date stock, date code rotation, Short shelf life]}
  price: {side: complaint, point: prices too high, names: [high prices, price rises, Expensive]}
  scan: {side: complaint, point: charged more than shelf price, names: [pricing errors, shelf to till mismatch, Overcharged]}
  loyalty: {side: complaint, point: loyalty scheme or coupons disappoint, names: [coupon failures, loyalty card issues, Points devalued]}
  rude: {side: complaint, point: rude staff, names: [staff attitude, unfriendly cashiers, Rudeness]}
  nostaff: {side: complaint, point: no staff to help, names: [understaffing, cannot find an assistant, Floor cover]}
  security: {side: complaint, point: treated like a thief, names: [heavy-handed security, receipt checks, Locked cabinets]}
  dirty: {side: complaint, point: dirty store, names: [store cleanliness, dirty floors and toilets, Hygiene standards]}
  aisles: {side: complaint, point: aisles blocked or cramped, names: [cluttered aisles, cages in the way, Congestion]}
  layout: {side: complaint, point: hard to find things, names: [layout changes, confusing aisles, Range moves]}
  trolley: {side: complaint, point: trolleys broken or missing, names: [cart problems, trolley availability, No baskets]}
  parking: {side: complaint, point: difficult parking, names: [car park congestion, no spaces, Parking problems]}
  subs: {side: complaint, point: poor substitutions, names: [bad substitutes, subs in online orders, Replacement items]}
  late: {side: complaint, point: online order late or cancelled, names: [late deliveries, missed slot, Pickup delays]}
  missing: {side: complaint, point: items missing from order, names: [incomplete orders, short picks, Missing bags]}
  range: {side: complaint, point: limited range, names: [delisted products, poor selection, Range gaps]}
  kind: {side: praise, point: friendly helpful staff, names: [helpful staff, friendly cashiers, Colleague praise]}
  cheap: {side: praise, point: low prices, names: [good value, cheap groceries, Price]}
  fresh: {side: praise, point: good fresh food, names: [fresh produce, bakery and meat quality, Freshness]}
  choice: {side: praise, point: wide range, names: [good selection, variety, Has everything]}
  clean: {side: praise, point: clean tidy store, names: [cleanliness, store standards, Well kept]}
  quick: {side: praise, point: quick checkout, names: [short queues, fast tills, No waiting]}
  deals: {side: praise, point: good offers, names: [promotions, loyalty rewards, Bargains]}
  online: {side: praise, point: reliable online orders, names: [good delivery service, smooth pickup, Online shopping praise]}
