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
