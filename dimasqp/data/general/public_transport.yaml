things:
  service:
    names: [service, operator, the network, transport company]
    description: the bus, tram, metro or train service as a whole
  timetable:
    names: [timetable, schedule, departures, running times]
    description: when and how often services run, and whether they keep to it
  routes:
    names: [routes, lines, coverage, connections]
    description: where services go and how they link up
  vehicles:
    names: [vehicles, trains and buses, fleet, rolling stock, carriages]
    description: the vehicles with their seats, toilets and onboard equipment
  stations:
    names: [stations, stops, platforms and shelters, terminals]
    description: stations and stops with their lifts, signs and displays
  staff:
    names: [staff, drivers and conductors, crew, front-line employees]
    description: drivers, guards, inspectors and station staff
  tickets:
    names: [tickets, ticketing, fares and passes, payment system]
    description: fares, passes, machines, gates and fines
  app:
    names: [app, website, journey planner, digital tools]
    description: the app and website, with live tracking
  support:
    names: [customer service, complaints handling, help desk, refunds and lost property]
    description: help after or outside the journey
qualities:
  general:
    names: [general, overall, overall view, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, affordability, value]
    description: what it costs and whether it is worth it
  reliability:
    names: [reliability, punctuality, dependability, running as planned]
    description: whether things turn up on time and work
  speed:
    names: [speed, frequency and journey time, waiting time, quickness]
    description: how long journeys and waits take
  comfort:
    names: [comfort, crowding and seating, ride quality, travel conditions]
    description: space, seats, temperature, noise and shelter
  cleanliness:
    names: [cleanliness, hygiene, litter and smells, tidiness]
    description: how clean it is
  safety:
    names: [safety, security, personal safety, risk]
    description: safe driving and freedom from crime or harassment
  courtesy:
    names: [courtesy, helpfulness, attitude, fair treatment]
    description: how passengers are treated
  information:
    names: [information, clarity, announcements and signage, communication]
    description: whether passengers are told what they need to know
  access:
    names: [accessibility, ease of use, convenience, reach]
    description: how easy it is for everyone to reach and use
topics:
  performance:
    names: [performance, service delivery, operations, getting there on time]
    description: whether journeys are quick and run as planned
    covers: ["timetable#*", "*#speed", "service#reliability", "vehicles#reliability"]
  fares:
    names: [fares, paying, ticketing and prices, revenue]
    description: prices and ways to pay
    covers: ["tickets#*", "*#price"]
  environment:
    names: [travel environment, passenger comfort, ambience, conditions]
    description: what it is like on board and at stops
    covers: ["*#comfort", "*#cleanliness"]
  people:
    names: [people, customer care, staff conduct, human service]
    description: how staff deal with passengers
    covers: ["staff#*", "support#*"]
  information:
    names: [passenger information, comms, wayfinding, travel updates]
    description: signs, announcements and digital information
    covers: ["*#information", "app#*"]
  security:
    names: [security, safe travel, passenger safety, crime and accidents]
    description: how safe passengers are
    covers: ["*#safety"]
