things:
  item:
    names: [item, garment, clothing or shoes, product, apparel]
    description: the garment or pair of shoes as a whole
  fabric:
    names: [fabric, material, cloth and leather, textile]
    description: what it is made of, including the lining
  cut:
    names: [cut, shape, silhouette, sleeves waist and length, tailoring]
    description: its shape and parts such as sleeves, waist, neckline and toe box
  colour:
    names: [colour, color and print, shade, pattern]
    description: its colour, print or pattern
  details:
    names: [details, trims, zips buttons and pockets, fastenings and features, hardware]
    description: zips, buttons, pockets, straps, laces, hoods and tags
  stitching:
    names: [stitching, seams, workmanship, construction]
    description: how it is sewn or glued together
  sole:
    names: [sole, soles and heels, footbed, cushioning and tread]
    description: the sole, heel and insole of a shoe
  sizing:
    names: [sizing, size chart, sizes, size guide and range]
    description: the sizes offered and how they run
  seller:
    names: [seller, retailer, brand, shipping and returns, store]
    description: the firm, its delivery, packing and returns
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  fit:
    names: [fit, size, how it fits, tight or loose]
    description: how well it fits the body
  comfort:
    names: [comfort, feel, softness, wearability]
    description: how it feels to wear
  look:
    names: [look, style, appearance, aesthetics, how flattering]
    description: how it looks
  quality:
    names: [quality, build, finish, how well made]
    description: how well made it is when new
  durability:
    names: [durability, wear and tear, longevity, holding up]
    description: how it lasts with wear
  care:
    names: [care, washing, laundry, upkeep]
    description: how it washes, dries and creases
  function:
    names: [function, performance, practicality, warmth grip and support, usefulness]
    description: whether it does its job
  price:
    names: [price, cost, value for money, affordability]
    description: what it costs and whether it is worth it
  accuracy:
    names: [accuracy, as described, true to the listing, matching the photo]
    description: whether it is what was shown and ordered
topics:
  fitting:
    names: [size and fit, fit, getting the right size, measurements]
    description: sizes and how things fit
    covers: ["*#fit", "sizing#*"]
  design:
    names: [design, style, fashion, looks]
    description: how it looks
    covers: ["*#look", "colour#*"]
  make:
    names: [product quality, craftsmanship, materials and make, how it holds up]
    description: how well it is made and lasts
    covers: ["*#quality", "*#durability", "*#care", "stitching#*"]
  wearing:
    names: [wearing it, comfort and function, in use, everyday wear]
    description: what it is like to wear
    covers: ["*#comfort", "*#function"]
  value:
    names: [value, pricing, money, worth]
    description: what it costs
    covers: ["*#price"]
  shopping:
    names: [shopping experience, buying, order and service, retail]
    description: the seller and whether the listing is true
    covers: ["seller#*", "*#accuracy"]
