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
