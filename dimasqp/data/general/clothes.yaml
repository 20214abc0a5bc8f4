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
themes:
  small: {side: complaint, point: runs small, names: [runs small, Too tight, size up needed, undersized]}
  big: {side: complaint, point: runs large, names: [too big, Runs large, oversized fit]}
  length: {side: complaint, point: wrong length, names: [too long or short, Length issues, hem and sleeve length]}
  varies: {side: complaint, point: inconsistent sizing, names: [sizes vary, Size consistency, grading errors]}
  range: {side: complaint, point: size not offered, names: [limited sizes, Size range, no petite tall or plus]}
  shrank: {side: complaint, point: shrank in the wash, names: [shrinkage, Shrunk after washing, dimensional stability]}
  sheer: {side: complaint, point: thin see-through fabric, names: [see-through, Sheerness, fabric too thin]}
  itchy: {side: complaint, point: itchy against the skin, names: [scratchy, Itch, irritating fabric or labels]}
  pills: {side: complaint, point: fabric pills, names: [pilling, Bobbling, goes fuzzy]}
  dye: {side: complaint, point: colour runs or fades, names: [colour fastness, Dye bleed and fading, loses colour]}
  seams: {side: complaint, point: stitching comes undone, names: [split seams, Loose threads, sewing faults]}
  zip: {side: complaint, point: zip sticks or breaks, names: [zip failure, Zipper problems, faulty zips]}
  sole: {side: complaint, point: sole comes apart, names: [sole separation, Soles falling off, delamination]}
  rubs: {side: complaint, point: shoes rub and hurt, names: [blisters, Rubbing, painful shoes]}
  wet: {side: complaint, point: not waterproof, names: [lets water in, Waterproofing, leaks in rain]}
  photo: {side: complaint, point: not as pictured, names: [different from photo, NAD, Misleading images]}
  pockets: {side: complaint, point: no usable pockets, names: [lack of pockets, Pockets, fake or tiny pockets]}
  shape: {side: complaint, point: unflattering cut, names: [unflattering, Odd shape, boxy fit]}
  sag: {side: complaint, point: stretches out of shape, names: [goes baggy, Poor recovery, loses shape]}
  returns: {side: complaint, point: returns are costly or difficult, names: [returns hassle, Return fees, RMA process]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, Price, poor value]}
  fit: {side: praise, point: fits well, names: [great fit, TTS, True to size]}
  comfy: {side: praise, point: comfortable to wear, names: [comfort, All-day comfy, easy to wear]}
  soft: {side: praise, point: lovely soft fabric, names: [soft fabric, Hand feel, nice material]}
  looks: {side: praise, point: looks great on, names: [flattering, Compliments, style]}
  lasts: {side: praise, point: well made and lasting, names: [durability, Hard wearing, quality construction]}
  washes: {side: praise, point: washes well, names: [easy care, Wash performance, no shrinking or fading]}
  warm: {side: praise, point: keeps the weather out, names: [warm and dry, Weather protection, warmth]}
  value: {side: praise, point: good value, names: [bargain, Value for money, good price]}
