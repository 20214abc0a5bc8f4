things:
  site:
    names: [campsite, site, holiday park, campground, the stay]
    description: the campsite or the stay as a whole
  pitches:
    names: [pitches, plots, camping spots, pitch and hook-up]
    description: pitches for tents, caravans and motorhomes, with power and water
  lodging:
    names: [rental units, cabins and caravans, glamping, on-site accommodation]
    description: pods, mobile homes, cabins and ready tents for hire
  washrooms:
    names: [toilets and showers, wash block, sanitary facilities, ablutions, bathhouse]
    description: toilets, showers, washing up and laundry
  staff:
    names: [staff, wardens, owners and team, management]
    description: the people who run the site
  leisure:
    names: [leisure facilities, activities, pool and play, recreation]
    description: pools, playgrounds, entertainment and things to do on site
  services:
    names: [on-site services, shop and bar, amenities, food and supplies]
    description: shop, bar, takeaway, wifi, bins and other services
  location:
    names: [location, surroundings, setting, local area]
    description: where the site is and what is around it
  booking:
    names: [booking, reservations and arrival, check-in, booking terms]
    description: booking, arriving, leaving and refunds
qualities:
  general:
    names: [general, overall, overall impression, happiness]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, value, fees, cost per night]
    description: what it costs and whether it is worth it
  cleanliness:
    names: [cleanliness, hygiene, tidiness, dirt and litter]
    description: how clean and tidy it is
  peace:
    names: [peace, noise, tranquillity, quiet]
    description: how quiet and relaxed it is
  comfort:
    names: [comfort, space and shelter, roominess, privacy and warmth]
    description: room, level ground, shade, warmth and privacy
  upkeep:
    names: [upkeep, condition, maintenance, quality]
    description: whether things work and are of a good standard
  provision:
    names: [provision, availability, capacity, range]
    description: whether there is enough of it and it is open
  friendliness:
    names: [friendliness, welcome, helpfulness, attitude and rules]
    description: how campers are treated
  convenience:
    names: [convenience, access, ease, proximity]
    description: how near or easy things are
  scenery:
    names: [scenery, views, natural beauty, looks]
    description: views, nature and appearance
  safety:
    names: [safety, security, feeling safe, hazards]
    description: whether people and belongings are safe
topics:
  facilities:
    names: [facilities, amenities, infrastructure, shared facilities]
    description: everything campers share
    covers: ["washrooms#*", "services#*", "leisure#*"]
  sleeping:
    names: [where you sleep, pitches and units, accommodation, your spot]
    description: pitches and hired units
    covers: ["pitches#*", "lodging#*"]
  service:
    names: [service, hospitality, customer care, how it is run]
    description: staff and booking
    covers: ["staff#*", "booking#*"]
  atmosphere:
    names: [atmosphere, ambience, nature and calm, feel of the place]
    description: quiet and scenery
    covers: ["*#peace", "*#scenery"]
  value:
    names: [value for money, pricing, charges, budget]
    description: what it all costs
    covers: ["*#price"]
  standards:
    names: [standards, cleaning and maintenance, housekeeping, site care]
    description: cleanliness and repair
    covers: ["*#cleanliness", "*#upkeep"]
themes:
  dirty: {side: complaint, point: dirty toilets and showers, names: [wash block cleanliness, filthy toilets, Sanitary hygiene]}
  coldshower: {side: complaint, point: cold or weak showers, names: [no hot water, shower temperature, Poor showers]}
  queue: {side: complaint, point: too few showers or toilets, names: [wash block queues, sanitary capacity, Not enough facilities]}
  noise: {side: complaint, point: noisy campers at night, names: [late night noise, quiet hours not enforced, Rowdy groups]}
  road: {side: complaint, point: road or site noise, names: [traffic noise, background noise, Trains and machinery]}
  slope: {side: complaint, point: uneven or hard pitch, names: [sloping pitches, unlevel ground, Stony ground]}
  mud: {side: complaint, point: waterlogged pitch, names: [mud and flooding, poor drainage, Boggy field]}
  cramped: {side: complaint, point: pitches too close together, names: [cramped pitches, overcrowded site, No privacy]}
  power: {side: complaint, point: electric hook-up fails, names: [power trips, EHU faults, Electric supply]}
  unitdirty: {side: complaint, point: dirty rental unit, names: [unclean caravan or cabin, changeover cleaning, Dirty accommodation]}
  unitworn: {side: complaint, point: rental unit in poor repair, names: [tired caravans, leaks and breakages, Unit maintenance]}
  rude: {side: complaint, point: rude staff, names: [warden attitude, unfriendly reception, Officious owners]}
  price: {side: complaint, point: overpriced, names: [high pitch fees, poor value, Price rises]}
  extras: {side: complaint, point: extras cost more, names: [add-on charges, shower tokens and dog fees, Hidden extras]}
  closed: {side: complaint, point: facilities closed, names: [amenities shut, pool or bar not open, Closures]}
  wifi: {side: complaint, point: poor wifi or signal, names: [wifi coverage, connectivity, No signal]}
  litter: {side: complaint, point: litter and dog mess, names: [overflowing bins, grounds upkeep, Rubbish on pitches]}
  booking: {side: complaint, point: booking not honoured, names: [wrong pitch allocated, double booking, Allocation errors]}
  refund: {side: complaint, point: refund refused, names: [no refunds, cancellation policy, Money kept]}
  checkin: {side: complaint, point: slow check-in, names: [arrival queues, check-in wait, Reception delays]}
  clean: {side: praise, point: clean toilets and showers, names: [spotless facilities, wash block praise, Clean sanitary]}
  quiet: {side: praise, point: peaceful site, names: [peace and quiet, tranquillity, Quiet nights]}
  kind: {side: praise, point: friendly helpful staff, names: [welcoming owners, helpful wardens, Warm welcome]}
  pitch: {side: praise, point: spacious level pitches, names: [good pitches, pitch size, Plenty of room]}
  view: {side: praise, point: beautiful setting, names: [views, scenery, Natural surroundings]}
  kids: {side: praise, point: great for children, names: [family friendly, kids' activities, Children loved it]}
  near: {side: praise, point: handy location, names: [close to beach and walks, good base, Location]}
  value: {side: praise, point: good value, names: [fair prices, cheap pitches, Value for money]}
