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
