things:
  shop:
    names: [shop, company, retailer, online store, merchant]
    description: the online shop as a whole
  website:
    names: [website, site and app, storefront, checkout and browsing]
    description: the site or app, its search, listings, account and checkout
  goods:
    names: [goods, products, items, merchandise, stock]
    description: the things on sale or received
  delivery:
    names: [delivery, shipping, courier, dispatch, last mile]
    description: sending, tracking and bringing the order
  packaging:
    names: [packaging, packing, box, wrapping]
    description: how the order is packed
  returns:
    names: [returns, refunds, returns and exchanges, money back, RMA]
    description: sending things back, cancelling, warranty claims and refunds
  support:
    names: [support, customer service, help desk, agents, customer care]
    description: the people and bots who answer customers
  billing:
    names: [billing, payments, charges and vouchers, transactions]
    description: paying, discount codes, memberships and charges
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  speed:
    names: [speed, timeliness, waiting time, punctuality, turnaround]
    description: how fast and punctual it is
  price:
    names: [price, cost, value for money, fees]
    description: what it costs and whether it is worth it
  ease:
    names: [ease, convenience, usability, customer effort, hassle]
    description: how easy it is to do
  reliability:
    names: [reliability, accuracy, getting it right, dependability]
    description: whether the right thing happens, without loss or mistakes
  condition:
    names: [condition, quality, damage, physical state]
    description: whether things are well made, protected and intact
  communication:
    names: [communication, updates, responsiveness, keeping me informed]
    description: whether customers are told things and get answers
  helpfulness:
    names: [helpfulness, attitude, courtesy, care, willingness to help]
    description: how people treat the customer and solve problems
  honesty:
    names: [honesty, trust, transparency, fair dealing, integrity]
    description: whether claims are true and terms are fair
  choice:
    names: [choice, selection, availability, range, options]
    description: how much is on offer and in stock
topics:
  fulfilment:
    names: [fulfilment, logistics, getting the order, shipping and packing]
    description: getting the parcel to the customer
    covers: ["delivery#*", "packaging#*"]
  aftersales:
    names: [after-sales, aftercare, when things go wrong, post-purchase service]
    description: support, returns and refunds
    covers: ["returns#*", "support#*"]
  money:
    names: [money, pricing, costs and payments, value]
    description: prices, fees and paying
    covers: ["*#price", "billing#*"]
  buying:
    names: [buying experience, UX, ordering, shopping journey]
    description: finding and ordering things
    covers: ["website#*", "*#choice", "shop#ease"]
  trust:
    names: [trust, reputation, keeping promises, confidence]
    description: whether the shop is honest and dependable
    covers: ["*#honesty", "*#reliability"]
  products:
    names: [products, merchandise, what they sell, catalogue]
    description: the goods themselves
    covers: ["goods#*"]
