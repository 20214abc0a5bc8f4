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
