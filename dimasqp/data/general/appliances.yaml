things:
  appliance:
    names: [appliance, machine, product, unit]
    description: the appliance as a whole
  results:
    names: [results, output, end product, food and finish]
    description: what it turns out, such as coffee, toast, ice, clean floors or dry clothes
  controls:
    names: [controls, buttons and display, settings, interface and app]
    description: buttons, dials, displays, programmes, beeps and the app
  parts:
    names: [parts, attachments, accessories, jugs and filters, components]
    description: lids, baskets, tanks, doors, hoses, blades and filters
  power:
    names: [motor and power, electrics, drive and heating, engine and battery]
    description: the motor, pump, heating element, battery and cord
  manual:
    names: [manual, instructions, documentation, user guide]
    description: instructions and recipe books
  delivery:
    names: [delivery, shipping, transport and packaging, drop-off]
    description: how it was packed, delivered and put in place
  support:
    names: [customer support, warranty service, manufacturer, after-sales, seller]
    description: the seller or maker, with their warranty and repairs
qualities:
  general:
    names: [general, overall, overall view, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, purchase and running costs]
    description: what it costs to buy and run and whether it is worth it
  performance:
    names: [performance, effectiveness, how well it works, efficacy]
    description: how well it does its job
  speed:
    names: [speed, time taken, quickness, waiting time]
    description: how long it takes
  durability:
    names: [durability, reliability, build quality, lifespan, condition]
    description: whether it is well made, arrives whole and keeps working
  ease:
    names: [ease of use, convenience, usability, handling]
    description: how easy it is to install and operate
  cleaning:
    names: [cleaning, upkeep, maintenance, mess and hygiene]
    description: how easy it is to keep clean
  noise:
    names: [noise, loudness, sound level, quietness]
    description: how loud it is
  design:
    names: [design, size and looks, style and capacity, form]
    description: its looks, footprint and how much it holds
  safety:
    names: [safety, hazards, risk, burns and fumes]
    description: whether it could do harm
topics:
  job:
    names: [core function, getting the job done, efficiency, cooking and cleaning power]
    description: how well and fast it works
    covers: ["results#*", "appliance#performance", "power#performance", "appliance#speed"]
  living:
    names: [daily use, living with it, practicality, user experience]
    description: effort, upkeep and noise
    covers: ["*#ease", "*#cleaning", "*#noise", "manual#*"]
  faults:
    names: [faults and hazards, product quality, engineering, quality assurance]
    description: breakdowns and dangers
    covers: ["*#durability", "*#safety"]
  service:
    names: [service, customer care, fulfilment and repairs, retailer]
    description: delivery and support
    covers: ["delivery#*", "support#*"]
  money:
    names: [money, value, cost of ownership, pricing]
    description: prices and running costs
    covers: ["*#price"]
  space:
    names: [fit in the home, looks and space, aesthetics and size, product design]
    description: appearance and dimensions
    covers: ["*#design"]
