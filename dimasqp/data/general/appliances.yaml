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
themes:
  died: {side: complaint, point: stopped working early, names: [early failure, dead unit, infant mortality, Stopped working]}
  leak: {side: complaint, point: leaks water, names: [leaks, water on the floor, Leaking unit]}
  loud: {side: complaint, point: noisy when running, names: [operating noise, too loud, dB complaints]}
  beep: {side: complaint, point: annoying beeps, names: [constant beeping, no mute option, Alert tones]}
  fire: {side: complaint, point: smokes or melts, names: [fire risk, thermal events, smoke and melting]}
  hard_clean: {side: complaint, point: hard to clean, names: [difficult cleanup, dirt traps, Cleanability]}
  peel: {side: complaint, point: coating peels off, names: [peeling nonstick, coating failure, Flaking]}
  plastic: {side: complaint, point: plastic taste or smell, names: [plastic taste, off-gassing, Chemical odour]}
  temp: {side: complaint, point: cooks unevenly or wrong heat, names: [uneven cooking, temperature accuracy, hot spots]}
  suction: {side: complaint, point: weak suction, names: [loss of suction, poor pickup, Weak vacuum]}
  battery: {side: complaint, point: short battery life, names: [short runtime, battery runs out, Battery life]}
  damp: {side: complaint, point: load still wet, names: [poor drying, damp at end of cycle, Not drying]}
  small: {side: complaint, point: capacity too small, names: [small capacity, holds too little, Undersized]}
  app: {side: complaint, point: app does not work, names: [app glitches, smart features failing, IoT connectivity]}
  filters: {side: complaint, point: expensive refills, names: [filter prices, consumables cost, Pricey refills]}
  dented: {side: complaint, point: arrived damaged, names: [transit damage, dented on arrival, Damaged in box]}
  late: {side: complaint, point: delivery late, names: [missed delivery slots, rescheduled delivery, Late delivery]}
  warranty: {side: complaint, point: warranty does not cover costs, names: [warranty claim denied, out-of-pocket repairs, Warranty refusal]}
  repair_wait: {side: complaint, point: long wait for repair, names: [repair delays, technician no-shows, parts backorder]}
  quiet: {side: praise, point: runs quietly, names: [quiet operation, low noise, Silent]}
  fast: {side: praise, point: works fast, names: [quick results, fast heat-up, Speed]}
  tasty: {side: praise, point: food and drink turn out well, names: [great cooking results, tasty output, Food quality]}
  cleans: {side: praise, point: cleans thoroughly, names: [cleaning power, spotless results, Gets things clean]}
  easy_clean: {side: praise, point: easy to clean, names: [easy cleanup, dishwasher-safe parts, Low upkeep]}
  easy: {side: praise, point: easy to use, names: [simple operation, intuitive controls, Ease of use]}
  lasts: {side: praise, point: lasts for years, names: [long life, durability, Still going]}
  value: {side: praise, point: good value, names: [value for money, pays for itself, Good price]}
