things:
  product:
    names: [product, headphones or speaker, device, unit, audio gear]
    description: the headphones, earbuds or speaker as a whole
  sound:
    names: [sound, audio, playback, bass and treble, sonics]
    description: what comes out of it, with its tone and volume
  anc:
    names: [noise cancelling, ANC, isolation, noise blocking]
    description: keeping outside noise out or letting it through
  mic:
    names: [microphone, mic, calls, voice pickup]
    description: the microphone and phone calls
  battery:
    names: [battery, power, charging and case, playtime]
    description: the battery, charging and the charging case
  connection:
    names: [connection, Bluetooth and cables, pairing, connectivity]
    description: wireless links, cables and inputs
  controls:
    names: [controls, buttons and app, interface, settings and software]
    description: buttons, touch controls, remote, prompts and the app
  body:
    names: [body, pads and housing, physical parts, exterior]
    description: headband, pads, tips, cabinet, lights and accessories
  seller:
    names: [seller, support and delivery, company, customer service]
    description: the seller or maker, with their shipping and warranty
qualities:
  general:
    names: [general, overall, overall take, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
  performance:
    names: [performance, quality of results, effectiveness, how well it works]
    description: how well it does its job
  loudness:
    names: [loudness, volume, output level, power]
    description: how loud or quiet it goes
  comfort:
    names: [comfort, fit, wearability, ergonomics]
    description: how it feels to wear and whether it stays on
  reliability:
    names: [reliability, durability, build, longevity, faults]
    description: whether it is well made and keeps working
  ease:
    names: [ease of use, convenience, usability, simplicity]
    description: how easy it is to set up and operate
  design:
    names: [design, looks and size, style, form]
    description: looks, size and weight
  features:
    names: [features, extras, options, what is included]
    description: what it has or lacks
topics:
  listening:
    names: [listening experience, acoustics, audio performance, what you hear]
    description: sound and silence
    covers: ["sound#*", "anc#*", "*#loudness"]
  wearing:
    names: [wearing and carrying, physical design, fit and finish, industrial design]
    description: how it feels and looks
    covers: ["*#comfort", "*#design"]
  tech:
    names: [technology, electronics, smart functions, wireless and power]
    description: connections, battery, microphone and controls
    covers: ["connection#*", "battery#*", "controls#*", "mic#*"]
  quality:
    names: [quality control, breakages, defects, lifespan]
    description: things breaking or holding up
    covers: ["*#reliability"]
  value:
    names: [value, pricing, money, affordability]
    description: what buyers get for what they pay
    covers: ["*#price"]
  service:
    names: [service, after-sales, orders and returns, customer care]
    description: dealings with the seller
    covers: ["seller#*"]
themes:
  one_side: {side: complaint, point: one side stopped working, names: [dead earbud, single-channel failure, One side out]}
  drops: {side: complaint, point: connection cuts out, names: [Bluetooth dropouts, signal loss, BT stability]}
  pairing: {side: complaint, point: hard to pair, names: [pairing failures, won't connect, Device discovery]}
  lag: {side: complaint, point: audio lags behind video, names: [latency, lip-sync delay, Audio lag]}
  battery: {side: complaint, point: short battery life, names: [battery drain, playtime below spec, Battery life]}
  mic: {side: complaint, point: callers cannot hear me, names: [poor mic quality, muffled calls, Voice pickup]}
  anc: {side: complaint, point: weak noise cancelling, names: [ineffective ANC, noise gets through, Poor isolation]}
  fall: {side: complaint, point: earbuds fall out, names: [insecure fit, buds slip out, Retention]}
  hurt: {side: complaint, point: painful to wear, names: [ear pain, clamping force, Discomfort]}
  thin: {side: complaint, point: thin sound with little bass, names: [tinny sound, weak low end, No bass]}
  hiss: {side: complaint, point: background hiss, names: [hiss and static, noise floor, White noise]}
  low: {side: complaint, point: volume too low, names: [not loud enough, low max output, Quiet]}
  touch: {side: complaint, point: touch controls misfire, names: [accidental touches, oversensitive controls, False taps]}
  prompts: {side: complaint, point: intrusive voice prompts, names: [loud voice alerts, nagging announcements, Prompts]}
  snap: {side: complaint, point: headband or hinge broke, names: [snapped headband, hinge cracks, Breakage]}
  app: {side: complaint, point: app works badly, names: [buggy app, companion app faults, App issues]}
  support: {side: complaint, point: no help under warranty, names: [warranty runaround, canned support replies, RMA trouble]}
  leak: {side: complaint, point: sound leaks out, names: [sound leakage, audio bleed, Others can hear]}
  sound: {side: praise, point: good sound, names: [sound quality, clear rich audio, SQ]}
  comfy: {side: praise, point: comfortable to wear, names: [all-day comfort, good fit, Comfy]}
  long: {side: praise, point: long battery life, names: [battery endurance, long playtime, Rarely needs charging]}
  blocks: {side: praise, point: blocks noise well, names: [effective ANC, good isolation, Peace and quiet]}
  pairs: {side: praise, point: connects easily, names: [quick pairing, easy setup, Instant connection]}
  value: {side: praise, point: good value, names: [value for money, bargain, Price]}
  tough: {side: praise, point: durable, names: [ruggedness, survives abuse, Built to last]}
