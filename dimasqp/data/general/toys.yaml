things:
  toy:
    names: [toy, product, item, toys and games, the set]
    description: the toy, game or craft kit as a whole
  pieces:
    names: [pieces, parts, components, bits and accessories]
    description: the single parts, cards, boards, figures and accessories
  electronics:
    names: [electronics, lights and sounds, powered features, batteries and motors]
    description: batteries, motors, remotes, lights and sounds
  instructions:
    names: [instructions, rulebook, manual, directions, how-to guide]
    description: the rules and the instructions for building or making
  gameplay:
    names: [gameplay, game mechanics, playing experience, how it plays]
    description: how a board or card game plays, its turns, rounds and questions
  supplies:
    names: [craft supplies, art materials, consumables, paints and glue]
    description: paint, clay, glue, yarn, beads and other things used up in crafts
  packaging:
    names: [packaging, box, storage case, presentation]
    description: the box, wrapping or container it comes in
  delivery:
    names: [delivery, shipping, postage, fulfilment]
    description: how and when the order arrived
  seller:
    names: [seller, vendor, customer support, company, after-sales]
    description: the seller or maker and how they deal with buyers
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
  build:
    names: [build quality, durability, sturdiness, workmanship, condition]
    description: how well it is made, what state it came in and how it lasts
  fun:
    names: [fun, play value, entertainment, engagement, enjoyment]
    description: whether it amuses and holds attention
  ease:
    names: [ease of use, difficulty, simplicity, user-friendliness]
    description: how easy it is to understand, assemble, use and tidy up
  function:
    names: [functionality, performance, whether it works, operation]
    description: whether it does its job, and how well or fast
  design:
    names: [design, looks and size, appearance, look and feel]
    description: its looks, size, colours and feel
  safety:
    names: [safety, hazards, child-safe, risk of harm]
    description: whether it could hurt a child
  learning:
    names: [educational value, learning, skill building, development]
    description: what it teaches and how it feeds imagination
  contents:
    names: [completeness, what is included, quantity, as described]
    description: whether there is enough, and all that was promised
topics:
  play:
    names: [play experience, kid appeal, playtime, enjoyment and learning]
    description: what players get out of it
    covers: ["*#fun", "*#learning", "gameplay#*"]
  quality:
    names: [product quality, defects, manufacturing, QC]
    description: whether it is well made and works
    covers: ["*#build", "toy#function", "pieces#function", "electronics#function", "supplies#function"]
  value:
    names: [value, pricing, money, bang for the buck]
    description: what buyers get for what they pay
    covers: ["*#price"]
  order:
    names: [order experience, logistics and service, buying, shipping and returns]
    description: delivery, packing and dealings with the seller
    covers: ["delivery#*", "seller#*", "packaging#*"]
  start:
    names: [getting started, learning curve, usability, setup]
    description: how easily people get going with it
    covers: ["instructions#*", "*#ease"]
  safety:
    names: [product safety, compliance, injuries, parent worries]
    description: risks to children
    covers: ["*#safety"]
