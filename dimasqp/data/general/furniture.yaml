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
themes:
  holes: {side: complaint, point: holes do not line up, names: [misaligned holes, drilling tolerance, Holes off]}
  missing: {side: complaint, point: parts missing, names: [missing hardware, short-packed kits, Incomplete box]}
  instr: {side: complaint, point: unclear instructions, names: [confusing instructions, bad diagrams, Manual unclear]}
  wobble: {side: complaint, point: wobbles, names: [wobbly build, instability, Rocks and sways]}
  squeak: {side: complaint, point: frame squeaks, names: [squeaking, creaky frame, Noise]}
  broke: {side: complaint, point: frame broke or bent, names: [structural failure, snapped legs and slats, Collapse]}
  sag: {side: complaint, point: padding sags, names: [sagging cushions, foam compression, Went flat]}
  hard: {side: complaint, point: too hard, names: [hard seats, too firm, Lack of padding]}
  fabric: {side: complaint, point: upholstery wears quickly, names: [pilling and peeling, cover wear, Fabric durability]}
  finish: {side: complaint, point: surface marks easily, names: [scratch-prone finish, water rings, Delicate top]}
  colour: {side: complaint, point: colour differs from photo, names: [colour mismatch, not as pictured, Wrong shade]}
  smell: {side: complaint, point: chemical smell, names: [off-gassing, strong odour, VOC smell]}
  drawers: {side: complaint, point: drawers do not slide properly, names: [sticking drawers, runner faults, Drawer glide]}
  damaged: {side: complaint, point: arrived damaged, names: [transit damage, damaged on arrival, Broken in box]}
  late: {side: complaint, point: delivery late, names: [delivery delays, slipping lead times, missed slots]}
  kerb: {side: complaint, point: delivery left outside, names: [kerbside drop, not carried in, Dumped outside]}
  returns: {side: complaint, point: costly to return, names: [return fees, reverse logistics cost, Return shipping]}
  no_reply: {side: complaint, point: seller does not respond, names: [unanswered emails, unresponsive support, No reply]}
  easy: {side: praise, point: easy to assemble, names: [easy assembly, quick build, Simple setup]}
  sturdy: {side: praise, point: sturdy, names: [solid build, stability, No wobble]}
  comfy: {side: praise, point: comfortable, names: [comfort, good support, Comfy]}
  looks: {side: praise, point: looks good, names: [attractive design, style, Looks great]}
  roomy: {side: praise, point: plenty of space, names: [good storage, roominess, Holds a lot]}
  value: {side: praise, point: good value, names: [value for money, bargain, Good price]}
  prompt: {side: praise, point: prompt delivery, names: [fast delivery, on-time arrival, Came early]}
