things:
  hotel:
    names: [hotel, property, the stay, accommodation, establishment]
    description: the hotel or the stay as a whole
  room:
    names: [room, guest rooms, bedroom, rooms and suites]
    description: the bedroom itself, with its furniture, windows and view
  bed:
    names: [bed, bedding, mattress and pillows, beds and linen]
    description: beds, pillows, duvets and sheets
  bathroom:
    names: [bathroom, en suite, shower and toilet, washroom]
    description: the bathroom, its water, towels and toiletries
  equipment:
    names: [room amenities, in-room equipment, appliances and wifi, mod cons]
    description: wifi, air conditioning, heating, TV, kettle, fridge, sockets and other things provided in the room
  staff:
    names: [staff, service, employees, front desk and housekeeping, personnel]
    description: the people who work there and what they do, including check-in
  food:
    names: [food and drink, breakfast and dining, F&B, catering, meals]
    description: breakfast, restaurant, bar and room service
  location:
    names: [location, area, neighbourhood, surroundings]
    description: where the hotel is and what is around it
  facilities:
    names: [facilities, shared areas, public spaces, on-site amenities]
    description: lifts, lobby, corridors, parking, pool, gym and spa
  booking:
    names: [booking, reservation, billing and reservations, payment]
    description: reserving, cancelling, deposits, bills and refunds
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, rates and charges]
    description: what it costs and whether it is worth it
  cleanliness:
    names: [cleanliness, hygiene, dirt and smells, how clean]
    description: whether it is clean, fresh and free of pests
  comfort:
    names: [comfort, cosiness, ease and temperature, how it feels]
    description: physical comfort, including temperature, air and light
  noise:
    names: [noise, quietness, soundproofing, peace and quiet]
    description: how quiet or loud it is
  design:
    names: [design, size and style, layout and looks, space and decor]
    description: size, layout, appearance and views
  quality:
    names: [quality, condition, standard, state and performance]
    description: whether it is well made, well kept, tasty or in working order
  availability:
    names: [availability, provision, range, what is on offer]
    description: whether things are provided, and in enough choice and quantity
  attitude:
    names: [attitude, friendliness, courtesy, helpfulness, manner]
    description: how kindly and helpfully guests are treated
  convenience:
    names: [convenience, efficiency, ease and speed, hassle]
    description: how near, quick or easy something is
  trust:
    names: [trust, reliability, safety and honesty, peace of mind]
    description: whether guests feel safe and get what was promised
topics:
  sleep:
    names: [sleep, sleep quality, a good night, rest]
    description: beds, noise and whatever else affects sleep
    covers: ["bed#*", "*#noise", "room#comfort"]
  service:
    names: [customer service, hospitality, guest care, people]
    description: how guests are treated and served
    covers: ["staff#*", "*#attitude"]
  housekeeping:
    names: [housekeeping, cleaning, hygiene standards, cleanness]
    description: how clean everything is
    covers: ["*#cleanliness"]
  money:
    names: [value, pricing, money matters, costs and billing]
    description: prices, charges and payments
    covers: ["*#price", "booking#*"]
  rooms:
    names: [rooms, in-room experience, guest quarters, room product]
    description: the room and everything in it
    covers: ["room#*", "bed#*", "bathroom#*", "equipment#*"]
  dining:
    names: [dining, food, restaurant and bar, eating and drinking]
    description: everything eaten or drunk at the hotel
    covers: ["food#*"]
  upkeep:
    names: [maintenance, upkeep, repairs, wear and tear]
    description: the state of the building and its equipment
    covers: ["hotel#quality", "room#quality", "bathroom#quality", "equipment#quality", "facilities#quality"]
  setting:
    names: [setting, position, getting around, whereabouts]
    description: where the hotel stands
    covers: ["location#*"]
themes:
  thin_walls: {side: complaint, point: noise from other guests, names: [thin walls, soundproofing, neighbour and corridor noise, Noisy guests]}
  street_noise: {side: complaint, point: noise from outside, names: [street noise, traffic and building work, External noise]}
  dirty_room: {side: complaint, point: room not clean, names: [dirty room, cleanliness on arrival, Hair / stains / dust]}
  no_service: {side: complaint, point: room not serviced, names: [missed housekeeping, stayover clean skipped, HK no-show, Not restocked]}
  small_room: {side: complaint, point: room too small, names: [cramped room, room size, Lack of space]}
  tired: {side: complaint, point: worn and dated decor, names: [tired decor, needs refurbishment, wear and tear, Dated]}
  bad_bed: {side: complaint, point: uncomfortable bed, names: [uncomfortable bed, mattress complaints, Bed comfort]}
  room_temp: {side: complaint, point: room too hot or cold, names: [room temperature, AC / heating faults, HVAC]}
  weak_shower: {side: complaint, point: weak or cold shower, names: [poor shower, hot water and pressure, Water supply]}
  bad_smell: {side: complaint, point: bad smell, names: [odours, smell in room, Drains / smoke smell]}
  bad_wifi: {side: complaint, point: poor wifi, names: [wifi problems, internet dropping, Connectivity]}
  checkin_wait: {side: complaint, point: long wait to check in, names: [slow check-in, front desk queue, arrival wait]}
  room_late: {side: complaint, point: room not ready on time, names: [room not ready, late room release, Delayed access]}
  wrong_room: {side: complaint, point: not the room booked, names: [wrong room type, booked vs received, Room allocation]}
  rude_staff: {side: complaint, point: rude staff, names: [rude reception, staff attitude, Unfriendly service]}
  ignored: {side: complaint, point: requests not acted on, names: [ignored requests, no follow-up, open guest tickets]}
  bad_breakfast: {side: complaint, point: poor breakfast food, names: [bad breakfast, breakfast quality, Cold buffet]}
  hidden_fees: {side: complaint, point: unexpected extra fees, names: [hidden charges, resort fee, Surprise extras]}
  billing: {side: complaint, point: wrongly charged, names: [billing errors, overcharged, folio disputes, Double charge]}
  parking_cost: {side: complaint, point: expensive parking, names: [parking charges, cost of parking, Car park price]}
  slow_lift: {side: complaint, point: slow or broken lifts, names: [lift waits, elevator out of order, Lifts]}
  facility_closed: {side: complaint, point: pool or spa closed, names: [facilities closed, leisure out of order, Pool closure]}
  kind_staff: {side: praise, point: friendly helpful staff, names: [friendly staff, warm welcome, Team praise]}
  location: {side: praise, point: convenient location, names: [great location, central and walkable, Location]}
  comfy_bed: {side: praise, point: comfortable bed, names: [comfy bed, bed comfort, Good mattress]}
  clean: {side: praise, point: very clean, names: [spotless room, cleanliness, HK praise]}
  good_breakfast: {side: praise, point: good breakfast, names: [great breakfast, breakfast spread, Buffet praise]}
  quiet: {side: praise, point: quiet room, names: [peace and quiet, good soundproofing, No noise]}
  view: {side: praise, point: great view, names: [lovely view, outlook, Views]}
  spacious: {side: praise, point: spacious room, names: [big room, plenty of space, Room size]}
  value: {side: praise, point: good value, names: [value for money, fair rates, VFM]}
