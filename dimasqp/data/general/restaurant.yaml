things:
  restaurant:
    names: [restaurant, venue, the place, establishment, eatery]
    description: the restaurant, cafe or bar as a whole
  food:
    names: [food, dishes, meals, kitchen, cuisine]
    description: what is served to eat
  drinks:
    names: [drinks, beverages, coffee and bar, wine beer and cocktails]
    description: what is served to drink
  menu:
    names: [menu, offering, dishes on offer, bill of fare]
    description: the list of what can be ordered
  service:
    names: [service, staff, waiters, front of house, servers]
    description: the people who seat, serve and manage
  room:
    names: [dining room, ambience, interior, setting, seating and facilities]
    description: the space, its tables, music, terrace and toilets
  booking:
    names: [booking, reservations, getting a table, table management]
    description: reserving and waiting for a table
  bill:
    names: [bill, check, payment, charges and tips]
    description: the bill and paying it
  location:
    names: [location, area, surroundings, view and parking]
    description: where it is, its view and parking
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  quality:
    names: [quality, taste, flavour and freshness, cooking, execution]
    description: how well food and drink are made and how they taste
  price:
    names: [price, cost, value for money, prices]
    description: what it costs and whether it is worth it
  portion:
    names: [portion, quantity, serving size, generosity]
    description: how much is served
  choice:
    names: [choice, variety, options, selection, dietary range]
    description: how much there is to choose from
  speed:
    names: [speed, waiting time, pace, promptness]
    description: how long things take
  hospitality:
    names: [hospitality, friendliness, attentiveness, attitude, welcome]
    description: how guests are treated
  hygiene:
    names: [hygiene, cleanliness, food safety, sanitation]
    description: how clean and safe it is
  comfort:
    names: [comfort, atmosphere, vibe, noise and space, look and feel]
    description: how pleasant it is to be there
  accuracy:
    names: [accuracy, reliability, mistakes, getting it right]
    description: whether orders, bookings and bills are right
topics:
  kitchen:
    names: [food and drink, F&B, what we ate and drank, culinary]
    description: everything served and offered
    covers: ["food#*", "drinks#*", "menu#*"]
  people:
    names: [customer service, guest care, team, how we were treated]
    description: how guests are looked after
    covers: ["service#*", "*#hospitality"]
  value:
    names: [value, pricing, money, bang for the buck]
    description: prices, portions and the bill
    covers: ["*#price", "*#portion", "bill#*"]
  setting:
    names: [setting, environment, surroundings, the space]
    description: the room and where it is
    covers: ["room#*", "location#*", "*#comfort"]
  operations:
    names: [operations, organisation, efficiency, waits and mix-ups]
    description: how smoothly it is run
    covers: ["booking#*", "*#speed", "*#accuracy"]
  safety:
    names: [health and safety, cleanliness, hygiene standards, sanitation]
    description: cleanliness and safe food
    covers: ["*#hygiene"]
