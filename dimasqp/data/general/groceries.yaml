things:
  product:
    names: [product, item, food or drink, goods, the purchase]
    description: the food, drink, snack or supplement as a whole
  ingredients:
    names: [ingredients, recipe, contents, formula, what is in it]
    description: what it is made of, including fillings, sweeteners and additives
  packaging:
    names: [packaging, container, wrapper, bags and bottles, pack]
    description: the bag, jar, can, lid or box that the product is sold in
  label:
    names: [label, listing, product information, description and directions]
    description: what the pack or the web page says and shows
  range:
    names: [range, varieties, assortment, flavour and size options]
    description: the flavours and sizes on offer, and the mix in a variety pack
  delivery:
    names: [delivery, shipping, shipment, postage, fulfilment]
    description: how the order was packed for the post and brought
  seller:
    names: [seller, company, brand, vendor, manufacturer]
    description: the firm that makes or sells it, and its customer service
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  taste:
    names: [taste, flavour, taste and smell, palatability, deliciousness]
    description: how it tastes and smells
  texture:
    names: [texture, consistency, mouthfeel, crunch and softness]
    description: how it feels in the mouth or the spoon
  condition:
    names: [condition, freshness, state on arrival, damage and spoilage, quality control]
    description: whether it is fresh, intact, in date and well made
  price:
    names: [price, cost, value for money, affordability]
    description: what it costs and whether it is worth it
  amount:
    names: [amount, quantity, size, portions, how much you get]
    description: how much of it there is
  health:
    names: [health, nutrition, dietary fit, wholesomeness, side effects]
    description: whether it is good for the body, suits a diet or causes side effects
  effect:
    names: [effect, effectiveness, results, does it work, efficacy]
    description: whether it does the job that it was bought for
  convenience:
    names: [convenience, ease of use, practicality, speed and ease, handiness]
    description: how easy and quick it is to get, open, prepare or take
  accuracy:
    names: [accuracy, as described, honesty, matching expectations]
    description: whether what came is what was promised and ordered
topics:
  eating:
    names: [eating experience, taste and texture, sensory, enjoyment]
    description: what it is like to eat or drink
    covers: ["*#taste", "*#texture"]
  value:
    names: [value, pricing, bang for the buck, what you get for the money]
    description: the price and the amount
    covers: ["*#price", "*#amount"]
  wellbeing:
    names: [wellbeing, health benefits, nutrition and results, wellness]
    description: what it does for the body
    covers: ["*#health", "*#effect"]
  logistics:
    names: [logistics, packing and shipping, getting it to me, supply chain]
    description: packaging and delivery
    covers: ["delivery#*", "packaging#*"]
  trust:
    names: [trust, brand reputation, company and claims, credibility]
    description: the firm and whether its claims hold
    covers: ["seller#*", "label#*", "*#accuracy"]
  quality:
    names: [product quality, QA, freshness and ingredients, standards]
    description: the state of the product and what goes into it
    covers: ["product#condition", "ingredients#*"]
themes:
  too_sweet: {side: complaint, point: too sweet, names: [too sweet, Oversweetened, sweetness level, sickly taste]}
  salty: {side: complaint, point: too much salt, names: [too salty, Salt level, high sodium]}
  bland: {side: complaint, point: weak or no flavour, names: [bland, Lack of flavour, weak taste, flavour strength]}
  off_taste: {side: complaint, point: artificial taste or aftertaste, names: [chemical taste, Aftertaste, off-notes, tastes artificial]}
  stale: {side: complaint, point: stale or spoiled food, names: [stale product, Spoilage, not fresh, gone off]}
  expired: {side: complaint, point: expired or short dated, names: [out of date, short shelf life on arrival, BBE issues, Expiry]}
  crushed: {side: complaint, point: arrived broken or dented, names: [damaged in transit, Breakages, crushed and dented, transit damage]}
  melted: {side: complaint, point: arrived melted or thawed, names: [melted on arrival, cold chain failure, Heat damage]}
  leak: {side: complaint, point: container leaked, names: [leaking containers, Leakers, spills in the box]}
  hard_open: {side: complaint, point: pack is hard to open, names: [hard to open, Openability, stubborn lids and wrappers]}
  reseal: {side: complaint, point: pack does not reseal, names: [won't reseal, Zip closure, resealable pack wanted]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, Price too high, poor VFM, cost]}
  small: {side: complaint, point: too little in the pack, names: [small portions, Underfilled packs, slack fill, not enough product]}
  recipe: {side: complaint, point: recipe changed for the worse, names: [recipe change, Reformulation, bring back the original, new recipe backlash]}
  skimpy: {side: complaint, point: too little of key ingredient, names: [skimpy on the good stuff, Low inclusions, mostly filler]}
  mislead: {side: complaint, point: misleading label or listing, names: [misleading claims, Label accuracy, not as advertised]}
  wrong: {side: complaint, point: wrong item sent, names: [wrong item, Mispicks, sent another variety]}
  late: {side: complaint, point: late delivery, names: [late orders, Shipping delays, missed ETA]}
  no_effect: {side: complaint, point: no noticeable effect, names: [does not work, No results, lack of efficacy]}
  unwell: {side: complaint, point: caused side effects, names: [side effects, made me ill, Adverse reactions, AE reports]}
  foreign: {side: complaint, point: foreign object in food, names: [foreign bodies, Contamination, found something in it, FM complaints]}
  tough: {side: complaint, point: too hard or tough, names: [hard to chew, Toughness, rock hard texture]}
  tasty: {side: praise, point: tastes good, names: [great taste, Delicious, flavour praise]}
  fresh: {side: praise, point: fresh product, names: [freshness, Arrived fresh, nice and fresh]}
  texture: {side: praise, point: good texture, names: [great texture, Mouthfeel, crunch and creaminess]}
  value: {side: praise, point: good value, names: [good price, Value for money, bargain]}
  works: {side: praise, point: noticeable health benefit, names: [it works, Felt results, efficacy]}
  quick: {side: praise, point: quick and easy to prepare, names: [easy prep, Ready in minutes, no-fuss cooking]}
  clean: {side: praise, point: clean ingredients, names: [simple ingredients, Clean label, no additives]}
  fast_ship: {side: praise, point: prompt delivery, names: [fast shipping, On-time delivery, came quickly]}
