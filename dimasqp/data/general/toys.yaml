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
themes:
  broke: {side: complaint, point: broke quickly, names: [broke right away, Breakage, early life failures, fell apart]}
  flimsy: {side: complaint, point: flimsy cheap materials, names: [cheaply made, Thin plastic and card, material quality]}
  missing: {side: complaint, point: pieces missing, names: [missing parts, Incomplete set, short count, MPs]}
  dead: {side: complaint, point: electronics do not work, names: [won't turn on, DOA, Faulty electronics]}
  battery: {side: complaint, point: batteries run out fast, names: [battery drain, Short run time, eats batteries]}
  loud: {side: complaint, point: too loud, names: [noise level, Too noisy, no volume control]}
  unclear: {side: complaint, point: confusing instructions, names: [unclear instructions, Rulebook problems, manual]}
  assembly: {side: complaint, point: hard to assemble, names: [difficult assembly, Build time, set-up pain]}
  bored: {side: complaint, point: gets boring quickly, names: [lost interest, Low replay value, boring]}
  tiny: {side: complaint, point: smaller than expected, names: [too small, Size surprise, tiny in real life]}
  hazard: {side: complaint, point: small parts come loose, names: [choking hazard, Loose small parts, swallowing risk]}
  dried: {side: complaint, point: craft supplies dried out, names: [dried up paint, Dry supplies, dead markers and dough]}
  mess: {side: complaint, point: makes a mess, names: [messy, Stains and glitter, clean-up]}
  smell: {side: complaint, point: chemical smell, names: [bad smell, Odour, fumes]}
  box: {side: complaint, point: box arrived damaged, names: [crushed box, Packaging damage, not giftable]}
  late: {side: complaint, point: arrived late, names: [late delivery, Missed the big day, shipping delay]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, Price, not worth the money]}
  leak: {side: complaint, point: leaks air or water, names: [leaks, Punctures and drips, won't hold air]}
  age: {side: complaint, point: too hard for stated age, names: [wrong age rating, Age grading, needs an adult]}
  storage: {side: complaint, point: poor storage for pieces, names: [no storage, Bag or box needed, insert and case]}
  support: {side: complaint, point: unhelpful customer service, names: [poor support, CS complaints, Seller no help]}
  loved: {side: praise, point: children love it, names: [kids love it, Big hit, child's favourite]}
  busy: {side: praise, point: keeps children occupied, names: [hours of play, Holds attention, keeps them busy]}
  learn: {side: praise, point: helps children learn, names: [educational, Learning value, skill building]}
  sturdy: {side: praise, point: sturdy and well made, names: [durable, Build quality, survives rough play]}
  family: {side: praise, point: fun to play together, names: [family fun, Game night hit, fun for all ages]}
  easy: {side: praise, point: easy to learn, names: [clear instructions, Quick to pick up, simple rules]}
  looks: {side: praise, point: looks lovely, names: [cute design, Artwork and looks, appearance]}
  value: {side: praise, point: good value, names: [good price, Value for money, bargain]}
