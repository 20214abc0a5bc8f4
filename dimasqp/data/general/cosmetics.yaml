things:
  product:
    names: [product, item, cosmetic, beauty product, the stuff]
    description: the make-up, skin care, hair care or perfume as a whole
  formula:
    names: [formula, ingredients, formulation, texture and contents]
    description: what it is made of and its consistency
  scent:
    names: [scent, fragrance, smell, perfume]
    description: how it smells
  shade:
    names: [shade, colour, pigment, tones and colour range]
    description: its colour and the colours on offer
  packaging:
    names: [packaging, container, bottle or tube, pump and cap]
    description: the bottle, jar, tube, pump or compact
  applicator:
    names: [applicator, brush, wand, tip or sponge]
    description: the part used to put it on
  brand:
    names: [brand, company, seller, manufacturer, retailer]
    description: the firm that makes or sells it, its claims, delivery and service
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  results:
    names: [results, effectiveness, performance, does it work, efficacy]
    description: what it does for skin, hair or nails
  look:
    names: [look, finish, appearance, coverage and payoff]
    description: how it looks
  feel:
    names: [feel, texture, skin feel, consistency]
    description: how it feels on
  wear:
    names: [wear, staying power, longevity, how long it lasts]
    description: how long it stays on
  gentleness:
    names: [gentleness, skin tolerance, irritation, safety, reactions]
    description: whether it irritates or harms
  ease:
    names: [ease of use, application, convenience, usability]
    description: how easy it is to get out, apply and remove
  price:
    names: [price, cost, value for money, amount for the money]
    description: what it costs and how much you get
  condition:
    names: [condition, quality, defects, freshness and damage]
    description: whether it is intact, fresh and well made
  integrity:
    names: [integrity, authenticity, honesty and ethics, as advertised]
    description: whether it is genuine, as described and ethically made
topics:
  performance:
    names: [performance, how well it works, results and wear, payoff]
    description: what it achieves and for how long
    covers: ["*#results", "*#wear", "*#look"]
  senses:
    names: [sensory experience, smell and feel, sensorial, pleasure of use]
    description: how it smells and feels
    covers: ["scent#*", "*#feel"]
  safety:
    names: [safety, sensitive skin, side effects, skin health]
    description: reactions and tolerance
    covers: ["*#gentleness"]
  pack:
    names: [pack design, packaging and application, components, handling]
    description: the container, the applicator and ease of use
    covers: ["packaging#*", "applicator#*", "*#ease"]
  value:
    names: [value, pricing, money, worth]
    description: what it costs
    covers: ["*#price"]
  trust:
    names: [trust, reputation, brand image, company and claims]
    description: the firm and whether it can be believed
    covers: ["brand#*", "*#integrity"]
themes:
  spots: {side: complaint, point: caused breakouts, names: [breakouts, Acne flare, comedogenic, gave me spots]}
  burn: {side: complaint, point: irritated the skin, names: [stinging and rashes, Skin reaction, irritation, adverse events]}
  drying: {side: complaint, point: dries out the skin, names: [too drying, Dryness, leaves skin tight]}
  greasy: {side: complaint, point: greasy or sticky feel, names: [greasy, Tacky residue, doesn't absorb]}
  nothing: {side: complaint, point: no visible results, names: [does nothing, No results, efficacy]}
  fades: {side: complaint, point: makeup wears off quickly, names: [poor wear time, Staying power, doesn't last]}
  smudge: {side: complaint, point: smudges or transfers, names: [smudging, Panda eyes, transfer]}
  cakey: {side: complaint, point: cakey or patchy finish, names: [cakey, Patchiness and creasing, bad finish]}
  shade: {side: complaint, point: colour not as shown, names: [wrong colour, Shade mismatch, swatch accuracy]}
  range: {side: complaint, point: too few shades, names: [shade range, No match for my skin, inclusivity]}
  smell: {side: complaint, point: unpleasant smell, names: [bad smell, Overpowering fragrance, odour]}
  scent_gone: {side: complaint, point: scent fades quickly, names: [fragrance longevity, Scent doesn't last, weak perfume]}
  pump: {side: complaint, point: dispenser does not work, names: [broken pump, Dispenser faults, can't get product out]}
  leak: {side: complaint, point: container leaks, names: [leaking, Loose caps, spills]}
  brush: {side: complaint, point: poor applicator, names: [bad brush or wand, Applicator, wand design]}
  little: {side: complaint, point: too little product, names: [tiny amount, Underfilled, runs out fast]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, Price, not worth it]}
  formula: {side: complaint, point: formula changed for the worse, names: [reformulation, New formula, bring back the old one]}
  fake: {side: complaint, point: suspected counterfeit, names: [fakes, Authenticity, not genuine]}
  smashed: {side: complaint, point: arrived broken or opened, names: [damaged on arrival, Shattered or unsealed, transit damage]}
  skin: {side: praise, point: skin visibly improved, names: [better skin, Visible results, it works]}
  hair: {side: praise, point: hair looks and feels better, names: [great hair, Hair results, soft shiny hair]}
  wear: {side: praise, point: lasts all day, names: [long wearing, Staying power, doesn't budge]}
  scent: {side: praise, point: smells lovely, names: [lovely scent, Fragrance love, smells great]}
  gentle: {side: praise, point: gentle on skin, names: [no irritation, Sensitive skin friendly, gentleness]}
  light: {side: praise, point: light and not greasy, names: [absorbs fast, Lightweight feel, non-greasy]}
  finish: {side: praise, point: beautiful finish, names: [natural look, Finish and payoff, flawless]}
  value: {side: praise, point: good value, names: [affordable, Value for money, great dupe]}
