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
themes:
  foodwait: {side: complaint, point: long wait for food, names: [slow kitchen, ticket times, Food took too long, late mains]}
  tablewait: {side: complaint, point: long wait for a table, names: [wait to be seated, table not ready, Seating delays]}
  billwait: {side: complaint, point: long wait to pay, names: [slow to bring the bill, check wait, Payment delays]}
  lostres: {side: complaint, point: reservation not honoured, names: [lost reservations, booking not on system, No record of booking]}
  ignored: {side: complaint, point: inattentive service, names: [ignored by staff, no check-backs, Absent server]}
  rude: {side: complaint, point: rude staff, names: [staff rudeness, FOH attitude, Unfriendly service]}
  wrong: {side: complaint, point: order wrong or forgotten, names: [order errors, wrong dish served, Missed items, order accuracy]}
  cold: {side: complaint, point: food served cold, names: [cold food, food temperature, Lukewarm dishes]}
  cooked: {side: complaint, point: food over or undercooked, names: [cooking errors, doneness, Overcooked or raw]}
  bland: {side: complaint, point: badly seasoned food, names: [bland food, seasoning problems, Flavourless or salty]}
  stale: {side: complaint, point: food not fresh, names: [stale food, freshness issues, Frozen and reheated]}
  small: {side: complaint, point: small portions, names: [portion size, skimpy servings, Left hungry, shrinkflation]}
  pricey: {side: complaint, point: overpriced, names: [high prices, poor value, Too expensive]}
  fees: {side: complaint, point: unexpected extra charges, names: [hidden charges, auto gratuity, Surcharges and add-ons]}
  billerr: {side: complaint, point: mistake on the bill, names: [billing errors, overcharged, Wrong check]}
  noise: {side: complaint, point: too noisy, names: [noise levels, loud music, Acoustics]}
  dirty: {side: complaint, point: dirty tables or tableware, names: [table cleanliness, dirty cutlery and glasses, Poor bussing]}
  toilets: {side: complaint, point: dirty toilets, names: [restroom cleanliness, state of the toilets, WC hygiene]}
  diet: {side: complaint, point: few dietary options, names: [limited vegan and GF choice, dietary range, Nothing for special diets]}
  allergy: {side: complaint, point: allergy mishandled, names: [allergen failures, allergy request ignored, Cross-contamination]}
  sick: {side: complaint, point: ill after eating, names: [food poisoning, reported illness, Got sick]}
  soldout: {side: complaint, point: dishes sold out, names: [items unavailable, 86'd dishes, Ran out]}
  rushed: {side: complaint, point: rushed through the meal, names: [feeling rushed, table turning, Hurried out]}
  tasty: {side: praise, point: delicious food, names: [great food, taste and flavour, Standout dishes]}
  kind: {side: praise, point: friendly attentive staff, names: [friendly service, FOH praise, Warm welcome]}
  value: {side: praise, point: good value, names: [fair prices, value for money, Affordable]}
  big: {side: praise, point: generous portions, names: [big portions, portion generosity, Plenty to eat]}
  vibe: {side: praise, point: pleasant atmosphere, names: [ambience, nice vibe, Cosy setting]}
  fast: {side: praise, point: quick service, names: [speed of service, no waiting, Prompt]}
  drinks: {side: praise, point: good drinks, names: [great coffee and cocktails, bar quality, Drinks praise]}
  fixed: {side: praise, point: problem put right, names: [service recovery, complaint handled well, Made it right]}
  dietok: {side: praise, point: dietary needs well handled, names: [allergy care, good vegan and GF options, Dietary friendly]}
