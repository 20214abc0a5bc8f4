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
