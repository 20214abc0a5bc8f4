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
themes:
  late: {side: complaint, point: services run late, names: [delays, poor punctuality, Late running, OTP]}
  cancel: {side: complaint, point: services cancelled or missing, names: [cancellations, no-show buses, Ghost buses, dropped trips]}
  freq: {side: complaint, point: services too infrequent, names: [low frequency, long headways, Gaps in the timetable]}
  hours: {side: complaint, point: no early or late service, names: [first and last departures, span of service, No night or Sunday service]}
  crowd: {side: complaint, point: overcrowded, names: [overcrowding, no seats, Crush loading, short formations]}
  conn: {side: complaint, point: connections do not work, names: [missed connections, poor interchange timing, Transfers]}
  route: {side: complaint, point: routes do not serve need, names: [coverage gaps, route cuts, No direct service]}
  fares: {side: complaint, point: fares too high, names: [high fares, fare increases, Ticket cost]}
  machine: {side: complaint, point: ticket machine or reader fails, names: [broken ticket machines, TVM and validator faults, Card readers down]}
  fine: {side: complaint, point: unfair fine, names: [penalty fares, revenue enforcement, Fined unfairly]}
  app: {side: complaint, point: app does not work, names: [app failures, mobile ticket bugs, App crashes]}
  live: {side: complaint, point: live times are wrong, names: [inaccurate tracking, RTPI errors, Wrong departure boards]}
  info: {side: complaint, point: no information during disruption, names: [lack of announcements, disruption comms, Kept in the dark]}
  dirty: {side: complaint, point: dirty vehicles, names: [dirty trains and buses, onboard cleanliness, Litter and smells on board]}
  station: {side: complaint, point: dirty stations, names: [station cleanliness, filthy stops, Platform hygiene]}
  temp: {side: complaint, point: too hot or cold on board, names: [heating and air con, HVAC faults, Onboard temperature]}
  rude: {side: complaint, point: rude staff, names: [driver attitude, staff rudeness, Discourtesy]}
  passed: {side: complaint, point: driver did not stop, names: [left at the stop, pass-ups, Bus drove past]}
  driving: {side: complaint, point: dangerous driving, names: [harsh braking, unsafe driving, Driver behaviour]}
  unsafe: {side: complaint, point: feels unsafe, names: [antisocial behaviour, ASB, Personal security]}
  lift: {side: complaint, point: lift or ramp unavailable, names: [lift outages, step-free access failures, Broken escalators and ramps]}
  refund: {side: complaint, point: refund not paid, names: [unpaid delay compensation, refund backlog, Claims rejected]}
  ontime: {side: praise, point: runs on time, names: [punctuality, reliable service, On schedule]}
  often: {side: praise, point: frequent service, names: [high frequency, turn up and go, Short waits]}
  kind: {side: praise, point: friendly helpful staff, names: [kind drivers, helpful staff, Staff commendation]}
  cheap: {side: praise, point: cheap fares, names: [good value, affordable tickets, Low fares]}
  clean: {side: praise, point: clean vehicles and stations, names: [cleanliness, well kept fleet, Spotless]}
  comfy: {side: praise, point: comfortable ride, names: [seat comfort, smooth and quiet, Onboard comfort]}
  fast: {side: praise, point: fast journey, names: [quick journeys, journey time, Faster than driving]}
  pay: {side: praise, point: easy to pay, names: [contactless, simple ticketing, Tap and go]}
