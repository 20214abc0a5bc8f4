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
