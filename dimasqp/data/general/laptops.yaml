things:
  laptop:
    names: [laptop, computer, notebook, machine, the unit]
    description: the laptop as a whole
  display:
    names: [display, screen, monitor, panel]
    description: the built-in screen
  input:
    names: [keyboard and trackpad, input devices, keys and mouse, controls]
    description: keyboard, trackpad, pen and fingerprint reader
  power:
    names: [battery, power, battery and charger, power supply]
    description: the battery and the charger
  internals:
    names: [internals, processor and memory, specs, computing hardware, CPU and cooling]
    description: processor, graphics, memory, storage, motherboard and fans
  chassis:
    names: [chassis, case, body and hinges, exterior]
    description: the case, lid and hinges
  connections:
    names: [connectivity, ports and wireless, I/O, connections]
    description: ports, wifi and Bluetooth
  media:
    names: [speakers and webcam, multimedia, audio and camera, AV]
    description: speakers, microphone and webcam
  software:
    names: [software, operating system, programs, OS and drivers]
    description: the system, drivers and installed programs
  seller:
    names: [seller, support and shipping, vendor, customer care, manufacturer]
    description: the seller or maker, with their delivery, support and warranty
qualities:
  general:
    names: [general, overall, verdict, general sentiment]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value, value for money]
    description: what it costs and whether it is worth it
  performance:
    names: [performance, speed and results, operation, how well it works]
    description: how well and how fast it does its job
  reliability:
    names: [reliability, build quality, durability, stability, defects]
    description: whether it is well made and keeps working
  looks:
    names: [looks, style, appearance, aesthetics]
    description: how it looks
  portability:
    names: [portability, size and weight, mobility, bulk]
    description: how easy it is to carry
  usability:
    names: [usability, ease of use, ergonomics, comfort and convenience]
    description: how easy and comfortable it is to set up and use
  features:
    names: [features, equipment, capacity and options, configuration]
    description: what it has or lacks and what can be added
  heat_noise:
    names: [heat and noise, thermals, temperature and loudness, running cool and quiet]
    description: how hot and loud it runs
  honesty:
    names: [honesty, as advertised, accuracy of the listing, fair dealing]
    description: whether buyers get what was promised
topics:
  value:
    names: [value for money, pricing, budget, spend]
    description: what buyers get for what they pay
    covers: ["*#price"]
  horsepower:
    names: [horsepower, computing power, under the hood, speed and cooling]
    description: how it copes with work and games
    covers: ["internals#*", "laptop#performance", "*#heat_noise"]
  travel:
    names: [travel, working on the go, mobile use, away from the desk]
    description: weight and battery
    covers: ["*#portability", "power#*"]
  quality:
    names: [product quality, failures, QC, lifespan]
    description: things breaking or holding up
    covers: ["*#reliability"]
  service:
    names: [service, purchase and after-sales, customer experience, retailer issues]
    description: the listing, delivery and support
    covers: ["seller#*", "*#honesty"]
  interaction:
    names: [user experience, interface, hands-on feel, daily use]
    description: what people see, hear and touch
    covers: ["display#*", "input#*", "media#*", "*#usability"]
themes:
  battery: {side: complaint, point: short battery life, names: [battery drain, runtime below claim, Battery life]}
  fan: {side: complaint, point: loud fans, names: [fan noise, acoustics, Jet engine fans]}
  hot: {side: complaint, point: runs hot, names: [overheating, thermal throttling, Heat]}
  slow: {side: complaint, point: slow performance, names: [sluggishness, lag, Underpowered]}
  crash: {side: complaint, point: system crashes, names: [blue screens, BSOD, Random freezes]}
  dead: {side: complaint, point: will not turn on, names: [dead machine, no POST, mainboard failure]}
  hinge: {side: complaint, point: hinge broke, names: [hinge failure, cracked hinge mount, Broken lid]}
  keys: {side: complaint, point: keys stop working, names: [dead keys, keyboard failure, Missed keystrokes]}
  pad: {side: complaint, point: erratic trackpad, names: [jumpy cursor, palm rejection, Touchpad faults]}
  dim: {side: complaint, point: dim washed-out screen, names: [dull display, low nits, Poor panel]}
  flicker: {side: complaint, point: screen flickers or fails, names: [display defects, flickering, Panel faults]}
  wifi: {side: complaint, point: wifi keeps dropping, names: [wifi dropouts, WLAN card issues, Loses internet]}
  ports: {side: complaint, point: too few ports, names: [lack of ports, dongle life, Limited I/O]}
  bloat: {side: complaint, point: preinstalled junk and ads, names: [bloatware, trialware popups, Unwanted software]}
  speakers: {side: complaint, point: weak speakers, names: [tinny speakers, low volume, Poor audio]}
  storage: {side: complaint, point: not enough storage, names: [drive full, small SSD, Disk space]}
  heavy: {side: complaint, point: too heavy, names: [weight, hard to carry, Bulky]}
  repair: {side: complaint, point: slow or failed repair, names: [repair delays, RMA turnaround, Depot service]}
  fast: {side: praise, point: fast performance, names: [speed, handles heavy work, Snappy]}
  long: {side: praise, point: long battery life, names: [all-day battery, endurance, Unplugged time]}
  screen: {side: praise, point: great screen, names: [display quality, sharp bright panel, Screen]}
  typing: {side: praise, point: comfortable keyboard, names: [typing feel, key travel, Good keyboard]}
  light: {side: praise, point: light and portable, names: [portability, thin and light, Easy to carry]}
  cool: {side: praise, point: runs cool and quiet, names: [silent running, good thermals, No fan noise]}
  value: {side: praise, point: good value, names: [value for money, bargain, Price]}
