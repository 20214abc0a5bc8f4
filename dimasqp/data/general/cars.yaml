things:
  car:
    names: [car, vehicle, model, the car overall]
    description: the vehicle as a whole
  engine:
    names: [engine, powertrain, motor and gearbox, drivetrain, battery and transmission]
    description: engine or electric motor, battery and gearbox
  chassis:
    names: [ride and handling, chassis, steering and brakes, suspension]
    description: steering, brakes, suspension and tyres
  interior:
    names: [interior, cabin, seats and trim, inside]
    description: seats, dashboard, heating and passenger space
  cargo:
    names: [boot, trunk, cargo area, storage]
    description: room for luggage and loads
  tech:
    names: [infotainment, electronics, tech, screen and driver aids]
    description: screen, audio, cameras, software and driver assistance
  body:
    names: [exterior, bodywork, body, paint and lights]
    description: panels, paint, doors, glass and lights
  dealer:
    names: [dealer, dealership, sales staff, showroom]
    description: buying the car and the people who sell it
  servicing:
    names: [servicing, after-sales, workshop, repairs and warranty]
    description: maintenance, parts, repairs and warranty
qualities:
  general:
    names: [general, overall, owner satisfaction, verdict]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, value, cost of ownership, money]
    description: what it costs to buy and keep, and what it resells for
  performance:
    names: [performance, power and response, capability, how well it works]
    description: how well it goes, turns, stops or does its job
  reliability:
    names: [reliability, durability, build quality, faults]
    description: whether it lasts and keeps working
  economy:
    names: [economy, fuel consumption, efficiency, mpg and range]
    description: how far it goes on its fuel or charge
  comfort:
    names: [comfort, refinement, noise and smoothness, NVH]
    description: how pleasant it is to sit and travel in
  practicality:
    names: [practicality, space and usability, convenience, ergonomics]
    description: how roomy and easy to use it is
  looks:
    names: [looks, styling, design, appearance]
    description: how it looks and feels
  safety:
    names: [safety, protection, visibility and crash safety, peace of mind]
    description: whether it keeps people safe
  service:
    names: [customer care, helpfulness, honesty and promptness, treatment]
    description: how the customer is dealt with
topics:
  driving:
    names: [driving experience, on the road, dynamics, behind the wheel]
    description: what it is like to drive
    covers: ["chassis#*", "engine#performance", "engine#comfort", "car#performance"]
  costs:
    names: [running costs, affordability, total cost, budget]
    description: buying, fuelling and maintaining it
    covers: ["*#price", "*#economy"]
  quality:
    names: [quality, dependability, defects, things gone wrong]
    description: faults and wear
    covers: ["*#reliability"]
  living:
    names: [everyday use, family friendliness, living with it, comfort and space]
    description: how it suits daily life
    covers: ["interior#*", "cargo#*", "*#practicality", "*#comfort"]
  network:
    names: [dealer network, retail experience, sales and service, customer relations]
    description: dealings with dealers and workshops
    covers: ["dealer#*", "servicing#*"]
  equipment:
    names: [features, equipment, gadgets and safety, technology]
    description: electronics and protection
    covers: ["tech#*", "*#safety"]
themes:
  gearbox: {side: complaint, point: gearbox jerks or fails, names: [transmission problems, shift quality, Gearbox faults]}
  stall: {side: complaint, point: breaks down, names: [breakdowns, no-starts and stalls, Left stranded]}
  oil: {side: complaint, point: burns oil, names: [oil consumption, constant top-ups, Oil burning]}
  mpg: {side: complaint, point: poor fuel economy, names: [high fuel use, real-world mpg, Thirsty]}
  range: {side: complaint, point: electric range falls short, names: [range shortfall, winter range loss, EV range]}
  slow: {side: complaint, point: underpowered, names: [lack of power, sluggish acceleration, Gutless]}
  ride: {side: complaint, point: harsh ride, names: [stiff suspension, ride harshness, Bumpy]}
  noise: {side: complaint, point: road and wind noise, names: [cabin noise, NVH, Loud at speed]}
  rattle: {side: complaint, point: interior rattles, names: [squeaks and rattles, BSR, Loose trim]}
  seats: {side: complaint, point: uncomfortable seats, names: [seat discomfort, back ache, Poor seat support]}
  boot: {side: complaint, point: not enough cargo space, names: [small boot, trunk capacity, Luggage room]}
  glitch: {side: complaint, point: infotainment glitches, names: [screen freezes, head unit bugs, Phone connection drops]}
  menus: {side: complaint, point: controls buried in touchscreen, names: [no physical buttons, HMI distraction, Too many menus]}
  aids: {side: complaint, point: intrusive driver aids, names: [ADAS false alarms, phantom braking, Beeps and bongs]}
  paint: {side: complaint, point: paint damage and rust, names: [thin paint, corrosion, Paint defects]}
  addons: {side: complaint, point: dealer pushes extra charges, names: [dealer add-ons, F&I upsell, Hidden fees]}
  wait: {side: complaint, point: long wait for repair, names: [parts backorder, workshop lead time, Days off road]}
  denied: {side: complaint, point: warranty claim refused, names: [denied warranty, no goodwill, Not covered]}
  bills: {side: complaint, point: expensive servicing, names: [repair bills, maintenance cost, Service prices]}
  reliable: {side: praise, point: reliable, names: [dependability, trouble-free miles, Never breaks]}
  frugal: {side: praise, point: cheap to fuel, names: [fuel economy, good mpg, Efficient]}
  comfy: {side: praise, point: comfortable to travel in, names: [ride and seat comfort, refinement, Comfy]}
  handling: {side: praise, point: handles well, names: [sharp handling, driving dynamics, Fun to drive]}
  power: {side: praise, point: strong engine, names: [acceleration, plenty of power, Torque]}
  roomy: {side: praise, point: plenty of space, names: [roominess, big boot and cabin, Space]}
  looks: {side: praise, point: looks good, names: [styling, kerb appeal, Head turner]}
  dealer: {side: praise, point: helpful dealer, names: [good dealer experience, no-pressure staff, Dealer care]}
