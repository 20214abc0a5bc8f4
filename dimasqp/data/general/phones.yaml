things:
  phone:
    names: [phone, handset, device, smartphone, mobile]
    description: the phone as a whole
  screen:
    names: [screen, display, touchscreen, panel]
    description: the display and its glass
  battery:
    names: [battery, power, battery and charging, charger and cell]
    description: the battery, the charger and charging
  camera:
    names: [camera, photos and video, imaging, lenses]
    description: the cameras and the pictures they take
  software:
    names: [software, operating system, apps and updates, UI, firmware]
    description: the system, its apps and updates
  connection:
    names: [connectivity, signal, network, reception and wireless]
    description: mobile signal, SIM, wifi, Bluetooth and GPS
  sound:
    names: [sound, speakers and mic, call audio, audio]
    description: speakers, microphone and how calls sound
  hardware:
    names: [hardware, body and buttons, components, internals and sensors]
    description: the body, buttons, ports, sensors, processor and storage
  seller:
    names: [seller, customer support, vendor, warranty service]
    description: the seller or maker and how they deal with buyers
  delivery:
    names: [delivery, shipping, packaging and postage, dispatch]
    description: how the order was packed and delivered
qualities:
  general:
    names: [general, overall, overall opinion, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, bang for the buck]
    description: what it costs and whether it is worth it
  performance:
    names: [performance, how well it works, capability, output quality]
    description: how well it does its job
  speed:
    names: [speed, responsiveness, quickness, lag and waiting]
    description: how fast or slow it is
  reliability:
    names: [reliability, durability, faults, dependability, build quality]
    description: whether it is well made and keeps working
  design:
    names: [design, look and feel, form factor, styling]
    description: looks, size and weight
  ease:
    names: [ease of use, usability, user experience, convenience]
    description: how easy and pleasant it is to set up and use
  features:
    names: [features, specs, what is included, options]
    description: what it has or lacks
  honesty:
    names: [as described, listing accuracy, honesty, trust]
    description: whether buyers get what was promised and are dealt with fairly
topics:
  value:
    names: [value, pricing, money, affordability]
    description: what buyers get for what they pay
    covers: ["*#price"]
  media:
    names: [multimedia, picture and sound, media experience, audiovisual]
    description: screen, camera and sound
    covers: ["screen#*", "camera#*", "sound#*"]
  defects:
    names: [defects, quality control, failures, longevity]
    description: things breaking or holding up
    covers: ["*#reliability"]
  buying:
    names: [buying experience, service, orders and returns, retail]
    description: the listing, the delivery and the support
    covers: ["seller#*", "delivery#*", "*#honesty"]
  daily:
    names: [everyday use, smoothness, day-to-day experience, UX]
    description: how smooth and simple it is to use
    covers: ["software#*", "*#ease", "phone#speed", "hardware#speed"]
  mobility:
    names: [staying connected, power and signal, essentials, on the go]
    description: keeping charged and in touch
    covers: ["battery#*", "connection#*"]
themes:
  drain: {side: complaint, point: battery drains fast, names: [battery drain, poor SOT, Short battery life]}
  slow_charge: {side: complaint, point: charges slowly, names: [slow charging, charge time, Trickle charge]}
  port: {side: complaint, point: charging port faulty, names: [loose charging port, USB-C failure, Cable won't stay in]}
  no_charger: {side: complaint, point: no charger included, names: [missing charger, no brick in box, In-box accessories]}
  hot: {side: complaint, point: overheats, names: [overheating, thermals, Runs hot]}
  lag: {side: complaint, point: slow and laggy, names: [lag, sluggish performance, UI jank]}
  freeze: {side: complaint, point: freezes or restarts, names: [freezes and crashes, random reboots, System stability]}
  bloat: {side: complaint, point: unwanted apps and ads, names: [bloatware, preinstalled junk, Ads in the OS]}
  signal: {side: complaint, point: weak signal, names: [poor reception, dropped calls, Modem issues]}
  locked: {side: complaint, point: phone is locked, names: [not really unlocked, carrier or activation lock, SIM lock]}
  blur: {side: complaint, point: poor photos, names: [blurry pictures, image quality, Bad camera]}
  dim: {side: complaint, point: screen too dim, names: [dim display, sunlight legibility, Low nits]}
  crack: {side: complaint, point: glass breaks easily, names: [cracked screens, drop damage, Fragile glass]}
  finger: {side: complaint, point: fingerprint reader unreliable, names: [fingerprint failures, biometric unlock, FP sensor]}
  call: {side: complaint, point: poor call audio, names: [muffled calls, mic and earpiece faults, Call quality]}
  storage: {side: complaint, point: not enough storage, names: [storage full, low capacity, Out of space]}
  worn: {side: complaint, point: worse condition than listed, names: [refurb grading, arrived scratched, Cosmetic condition]}
  support: {side: complaint, point: unhelpful support, names: [support runaround, warranty refusals, Poor after-sales]}
  battery: {side: praise, point: long battery life, names: [all-day battery, endurance, Battery life]}
  camera: {side: praise, point: great photos, names: [camera quality, good pictures, Imaging]}
  screen: {side: praise, point: great screen, names: [display quality, bright vivid screen, Panel]}
  fast: {side: praise, point: fast and smooth, names: [snappy performance, no lag, Speed]}
  value: {side: praise, point: good value, names: [value for money, bargain, Price]}
  setup: {side: praise, point: easy setup, names: [simple data transfer, OOBE, Quick switch]}
  tough: {side: praise, point: survives drops and water, names: [ruggedness, durability, Takes a beating]}
  ship: {side: praise, point: fast delivery, names: [quick shipping, arrived early, Delivery speed]}
