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
