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
themes:
  late: {side: complaint, point: late delivery, names: [late delivery, shipping delays, missed delivery SLA, Slow shipping]}
  lost: {side: complaint, point: parcel never arrived, names: [lost parcels, marked delivered but not received, DNR, Non-delivery]}
  courier: {side: complaint, point: careless courier, names: [parcel left in unsafe place, driver conduct, Mishandled by courier]}
  tracking: {side: complaint, point: poor order tracking, names: [no tracking updates, WISMO, order status unclear, Tracking]}
  ship_cost: {side: complaint, point: high delivery charge, names: [shipping costs, delivery fees, P&P too high]}
  damaged: {side: complaint, point: item arrived damaged, names: [damaged in transit, broken on arrival, Breakages]}
  wrong_item: {side: complaint, point: wrong item sent, names: [wrong item, mispicks, Incorrect order]}
  missing_item: {side: complaint, point: item missing from order, names: [missing items, short shipment, Incomplete order]}
  not_described: {side: complaint, point: item not as described, names: [not as pictured, misleading listing, SNAD]}
  poor_goods: {side: complaint, point: poor product quality, names: [poor quality goods, faulty products, Cheaply made]}
  stock: {side: complaint, point: item out of stock, names: [out of stock, OOS cancellations, overselling, Availability]}
  refund_wait: {side: complaint, point: refund slow or not paid, names: [refund delays, waiting for money back, Outstanding refund]}
  return_cost: {side: complaint, point: have to pay for returns, names: [return fees, paid return postage, Restocking charge]}
  return_hard: {side: complaint, point: difficult to return items, names: [difficult returns process, return refused, RMA friction]}
  unreachable: {side: complaint, point: cannot reach customer service, names: [no response from support, can't reach a human, Contactability]}
  unhelpful: {side: complaint, point: unhelpful customer service, names: [unhelpful agents, scripted replies, Issue not resolved]}
  checkout: {side: complaint, point: checkout fails, names: [checkout errors, payment page failure, Basket bugs]}
  search: {side: complaint, point: poor search and filters, names: [search relevance, filters not working, Hard to find products]}
  promo: {side: complaint, point: discount code does not work, names: [promo code failure, voucher rejected, Coupon issues]}
  subscription: {side: complaint, point: unwanted membership charge, names: [subscription trap, surprise auto-renewal, Unwanted membership]}
  spam: {side: complaint, point: too many marketing emails, names: [marketing spam, email frequency, Can't unsubscribe]}
  overpack: {side: complaint, point: too much packaging, names: [excess packaging, plastic waste, Oversized boxes]}
  fast: {side: praise, point: fast delivery, names: [fast shipping, quick delivery, Arrived early]}
  prices: {side: praise, point: low prices, names: [good prices, value for money, Bargains]}
  range: {side: praise, point: wide product range, names: [wide selection, good assortment, Choice]}
  easy_order: {side: praise, point: easy to order, names: [easy ordering, smooth checkout, Site usability]}
  easy_return: {side: praise, point: easy returns and refunds, names: [hassle-free returns, quick refund, Returns experience]}
  helpful: {side: praise, point: helpful customer service, names: [helpful support, problem solved quickly, Great CS]}
  packed: {side: praise, point: well packed, names: [careful packing, nice presentation, Packaging praise]}
  good_goods: {side: praise, point: good product quality, names: [quality products, well made items, Product praise]}
