things:
  furniture:
    names: [furniture, piece, product, item, the unit]
    description: the piece of furniture as a whole
  frame:
    names: [frame, structure, legs and panels, carcass]
    description: legs, boards, slats and whatever bears the weight
  surface:
    names: [finish, surface, paint and veneer, tabletop and coating]
    description: tops, paint, veneer and their colour
  upholstery:
    names: [upholstery, cushions and fabric, padding, soft parts, mattress and covers]
    description: cushions, foam, mattresses and their fabric or leather
  mechanisms:
    names: [moving parts, drawers and doors, mechanisms, runners and wheels]
    description: drawers, doors, wheels, lifts and recliners
  hardware:
    names: [hardware, fixings, screws and fittings, fasteners]
    description: screws, holes, brackets, handles and tools
  instructions:
    names: [instructions, manual, assembly guide, directions]
    description: the guide to putting it together
  delivery:
    names: [delivery, shipping, freight and packaging, courier]
    description: how it was packed and delivered
  seller:
    names: [seller, customer service, retailer, company, support]
    description: the seller or maker and how they deal with buyers
qualities:
  general:
    names: [general, overall, overall impression, happiness with it]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, affordability]
    description: what it costs and whether it is worth it
  sturdiness:
    names: [sturdiness, stability, strength, solidity and safety]
    description: whether it stands firm and bears weight
  quality:
    names: [quality, workmanship, materials and wear, condition, durability]
    description: how well it is made, what state it came in and how it wears
  comfort:
    names: [comfort, support, ergonomics, feel]
    description: how it feels to sit on, lie on or be near
  looks:
    names: [looks, style, appearance, aesthetics]
    description: how it looks
  size:
    names: [size, dimensions, space and storage, proportions]
    description: how big it is and how much it holds
  ease:
    names: [ease, assembly and use, effort, practicality]
    description: how easy it is to assemble, move, use and clean
  accuracy:
    names: [as described, accuracy, matches the order, correct and complete]
    description: whether everything came as shown and ordered
  timeliness:
    names: [timeliness, speed, promptness, responsiveness]
    description: how quickly and punctually things are delivered or answered
topics:
  setup:
    names: [setup, flat-pack experience, putting it together, DIY]
    description: building it at home
    covers: ["instructions#*", "hardware#*", "furniture#ease"]
  construction:
    names: [construction, build, craftsmanship, product integrity]
    description: strength and workmanship
    covers: ["*#sturdiness", "*#quality"]
  room:
    names: [fit in the room, decor, interior design, looks and size]
    description: how it suits the space
    covers: ["*#looks", "*#size"]
  relaxing:
    names: [sitting and sleeping, coziness, seating comfort, body feel]
    description: comfort and soft parts
    covers: ["*#comfort", "upholstery#*"]
  order:
    names: [order experience, service and logistics, fulfilment, customer journey]
    description: getting the right thing on time and getting help
    covers: ["delivery#*", "seller#*", "*#accuracy"]
  value:
    names: [value, pricing, money, budget]
    description: what buyers get for what they pay
    covers: ["*#price"]
