things:
  product:
    names: [product, item, purchase, pet supplies]
    description: the product as a whole, or one that fits no other heading
  food:
    names: [food, kibble and treats, pet nutrition, feed, edibles]
    description: food, treats and edible chews
  toys:
    names: [toys, playthings, enrichment, balls and chew toys]
    description: things for pets to play with or scratch
  walking:
    names: [walking gear, collars and leashes, harnesses, wearables]
    description: what a pet wears, with its straps and buckles
  housing:
    names: [housing, beds and crates, habitat, pet furniture, enclosures]
    description: beds, crates, carriers, cages, tanks and cat trees
  litter:
    names: [litter, waste supplies, toileting, potty products]
    description: litter, litter boxes, pads and waste bags
  care:
    names: [care products, grooming and health, treatments, remedies and brushes]
    description: shampoo, brushes, clippers, flea treatments and supplements
  devices:
    names: [devices, equipment, pet tech, feeders and filters, gadgets]
    description: feeders, fountains, filters, heaters, trackers and their parts
  shipping:
    names: [shipping, delivery and packaging, parcel, fulfilment]
    description: how the order was packed and delivered
  seller:
    names: [seller, company, customer service, brand, vendor]
    description: the seller or maker and how they deal with buyers
qualities:
  general:
    names: [general, overall, verdict, owner satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value, affordability]
    description: what it costs and whether it is worth it
  appeal:
    names: [pet appeal, acceptance, whether the pet likes it, palatability and interest]
    description: whether the animal takes to it
  effectiveness:
    names: [effectiveness, performance, results, does the job]
    description: whether it does what it should, well and on time
  quality:
    names: [quality, durability, construction, condition, materials]
    description: what it is made of, what state it came in and how it lasts
  fit:
    names: [fit, size, sizing and comfort, dimensions]
    description: whether its size and shape suit the animal
  health:
    names: [health, safety, side effects, wellbeing]
    description: whether it does the animal good or harm
  ease:
    names: [ease of use, convenience, handling and cleanup, practicality]
    description: how easy it is to use, set up, clean and live with
  smell:
    names: [smell, odor, scent, odour control]
    description: how it smells or keeps smells down
  looks:
    names: [looks, appearance, style, aesthetics]
    description: how it looks
topics:
  welfare:
    names: [animal welfare, pet health, safety concerns, comfort and health]
    description: the effect on the animal's body and comfort
    covers: ["*#health", "*#fit"]
  reaction:
    names: [pet reaction, happy pets, pet approval, uptake]
    description: what the animal makes of it
    covers: ["*#appeal"]
  money:
    names: [money, pricing, budget, value for money]
    description: prices and charges
    covers: ["*#price"]
  service:
    names: [service, order handling, shopping experience, logistics and support]
    description: delivery and dealings with the seller
    covers: ["shipping#*", "seller#*"]
  home:
    names: [living with it, home life, housekeeping, owner convenience]
    description: mess, smell and effort for the owner
    covers: ["*#ease", "*#smell", "litter#*"]
  workmanship:
    names: [workmanship, quality control, defects, wear and tear]
    description: how well products are made
    covers: ["*#quality"]
  diet:
    names: [diet, feeding, mealtimes, nutrition]
    description: everything about what pets eat
    covers: ["food#*"]
themes:
  refuses: {side: complaint, point: pet will not eat it, names: [pet refuses food, Palatability, won't touch it, food rejection]}
  ignores: {side: complaint, point: pet will not use it, names: [pet not interested, Ignored by pet, no engagement]}
  chewed: {side: complaint, point: toy destroyed quickly, names: [destroyed in minutes, Toy durability, not chew proof, shredded]}
  tummy: {side: complaint, point: upset the pet's stomach, names: [sickness and diarrhoea, GI upset, Made pet ill]}
  skin: {side: complaint, point: irritated the pet's skin, names: [skin reaction, Sores and rubbing, irritation]}
  small: {side: complaint, point: too small for the pet, names: [runs small, Undersized, sizing too tight, size chart off]}
  escape: {side: complaint, point: pet can get loose, names: [pet escaped, Escape risk, clip or latch failure, not secure]}
  fleas: {side: complaint, point: fleas or ticks survive, names: [still has fleas, Flea treatment failure, parasite control]}
  no_effect: {side: complaint, point: remedy made no difference, names: [no improvement, Ineffective supplement, lack of efficacy]}
  dust: {side: complaint, point: dusty litter, names: [litter dust, Dust clouds, too dusty]}
  tracking: {side: complaint, point: litter gets everywhere, names: [litter tracking, Scatter, litter all over the house]}
  pads: {side: complaint, point: pads leak, names: [leaking pads, Absorbency, soaks through]}
  stink: {side: complaint, point: product smells bad, names: [bad smell, Odour, stinks]}
  dies: {side: complaint, point: device stopped working, names: [early failure, Dead unit, breakdowns, DOA and burnouts]}
  app: {side: complaint, point: app or wifi drops out, names: [connectivity, App problems, goes offline]}
  cleaning: {side: complaint, point: hard to clean, names: [cleaning hassle, Cleanability, fiddly to wash]}
  flat: {side: complaint, point: bed went flat, names: [flat bed, Padding collapse, loses its shape]}
  formula: {side: complaint, point: formula changed, names: [recipe change, Reformulation, new formula]}
  transit: {side: complaint, point: damaged in shipping, names: [arrived damaged, Dented cans and torn bags, transit damage]}
  late: {side: complaint, point: late or missing order, names: [late delivery, WISMO, Order delays]}
  pricey: {side: complaint, point: too expensive, names: [price, Overpriced, cost complaints]}
  spoiled: {side: complaint, point: mould or bugs in food, names: [contaminated food, Infestation and mould, spoilage]}
  eats: {side: praise, point: pet loves the taste, names: [pet loves the food, Palatability win, clean bowl]}
  plays: {side: praise, point: pet loves using it, names: [pet's favourite, Engagement, a hit with the pet]}
  tough: {side: praise, point: sturdy and long lasting, names: [durable, Holds up, build strength]}
  health: {side: praise, point: pet's health improved, names: [health benefits, Visible improvement, healthier pet]}
  odor: {side: praise, point: controls odour well, names: [odour control, No smell, fresh house]}
  value: {side: praise, point: good value, names: [good price, Value for money, savings]}
  service: {side: praise, point: helpful customer service, names: [great support, CS praise, Caring company]}
  fast: {side: praise, point: fast delivery, names: [quick shipping, Delivery speed, arrived promptly]}
