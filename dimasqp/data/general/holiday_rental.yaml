things:
  property:
    names: [property, the place, accommodation, listing, stay]
    description: the flat, cottage, B&B or hostel as a whole
  host:
    names: [host, owners, landlord or staff, property manager]
    description: the people who run the place and deal with guests
  bedrooms:
    names: [bedrooms, beds, sleeping arrangements, rooms and dorms]
    description: bedrooms, dormitories, beds, bedding and lockers
  bathroom:
    names: [bathroom, showers and toilets, washing facilities, washrooms]
    description: bathrooms, hot water and towels
  kitchen:
    names: [kitchen, cooking facilities, kitchenette, self-catering equipment]
    description: the kitchen, its appliances and utensils
  amenities:
    names: [amenities, facilities, living areas and extras, features]
    description: lounge, garden, pool, hot tub, wifi, heating, laundry and parking
  location:
    names: [location, setting, neighbourhood, local area]
    description: where it is and what surrounds it
  food:
    names: [food, breakfast, meals and treats, catering]
    description: breakfast, meals and welcome packs
  booking:
    names: [booking and arrival, check-in and payment, reservation process, admin]
    description: booking, keys, check-in and check-out, fees and deposits
qualities:
  general:
    names: [general, overall, verdict, general feeling]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, value, fees and costs, affordability]
    description: what it costs and whether it is worth it
  cleanliness:
    names: [cleanliness, hygiene, tidiness, dirt]
    description: whether it is clean and smells fresh
  comfort:
    names: [comfort, space and warmth, liveability, ease of living]
    description: room, temperature, privacy and physical comfort
  atmosphere:
    names: [atmosphere, vibe, charm, look and feel, ambience]
    description: character, decor, views, peace or noise, and social life
  condition:
    names: [condition, quality, state of repair, standard]
    description: whether things work, are well kept and well made
  provision:
    names: [provision, supplies, completeness, what is included]
    description: whether what guests need is there
  hospitality:
    names: [hospitality, communication and care, responsiveness, welcome]
    description: how kindly and promptly guests are answered and treated
  accuracy:
    names: [accuracy, honesty, as advertised, fair dealing]
    description: whether it matches the listing and promises are kept
  convenience:
    names: [convenience, access, practicality, ease]
    description: how near or easy things are
  safety:
    names: [safety, security, feeling safe, hazards]
    description: whether people and belongings are safe
topics:
  hosting:
    names: [hosting, guest relations, service, personal touch]
    description: how guests are looked after
    covers: ["host#*", "*#hospitality"]
  housekeeping:
    names: [housekeeping, cleaning, changeover, hygiene standards]
    description: how clean the place is
    covers: ["*#cleanliness"]
  equipment:
    names: [equipment, fittings and supplies, inventory, home comforts]
    description: what the place is fitted out with
    covers: ["kitchen#*", "amenities#*", "*#provision"]
  money:
    names: [money, pricing, value for money, charges]
    description: rates, fees and value
    covers: ["*#price"]
  trust:
    names: [trust, trust and safety, guest confidence, risk]
    description: honesty of the listing and safety of the stay
    covers: ["*#accuracy", "*#safety"]
  sleep:
    names: [sleep, night's rest, sleeping, beds and bedrooms]
    description: where and how well guests sleep
    covers: ["bedrooms#*"]
  logistics:
    names: [logistics, getting there and in, arrival, practicalities]
    description: reaching the place, getting in and getting about
    covers: ["booking#convenience", "location#convenience"]
themes:
  dirty: {side: complaint, point: not clean on arrival, names: [poor cleaning, changeover standards, Dirty property, previous guests' mess]}
  pests: {side: complaint, point: insects or vermin, names: [pests, bed bugs and mice, Infestation]}
  damp: {side: complaint, point: damp or mould, names: [mould and damp, musty smell, Mildew]}
  entry: {side: complaint, point: could not get in, names: [check-in failure, lockbox and code problems, Locked out]}
  silent: {side: complaint, point: host does not respond, names: [unresponsive host, messages unanswered, Host comms]}
  rude: {side: complaint, point: rude host, names: [host attitude, unpleasant owner, Hostile staff]}
  privacy: {side: complaint, point: host intrudes on privacy, names: [privacy breach, host entering unannounced, Cameras and snooping]}
  listing: {side: complaint, point: not as advertised, names: [misleading listing, photos do not match, Listing accuracy]}
  cancel: {side: complaint, point: host cancelled the booking, names: [host cancellations, last-minute cancellation, Booking pulled]}
  deposit: {side: complaint, point: deposit withheld, names: [deposit disputes, false damage claims, Bond not returned]}
  fees: {side: complaint, point: high extra fees, names: [cleaning and service fees, hidden charges, Fee creep]}
  chores: {side: complaint, point: too many checkout chores, names: [checkout task list, guests made to clean, Chore list]}
  noise: {side: complaint, point: noisy at night, names: [noise disturbance, loud neighbours, Could not sleep for noise]}
  bed: {side: complaint, point: uncomfortable bed, names: [bed comfort, bad mattress, Sofa bed complaints]}
  hotwater: {side: complaint, point: not enough hot water, names: [cold showers, hot water runs out, Boiler capacity]}
  cold: {side: complaint, point: property too cold, names: [heating problems, cold house, No heat]}
  hot: {side: complaint, point: property too hot, names: [no air conditioning, overheated rooms, AC and fans]}
  wifi: {side: complaint, point: poor wifi, names: [wifi problems, connectivity, Internet down]}
  utensils: {side: complaint, point: poorly equipped kitchen, names: [missing cookware, kitchen inventory, Pans and knives]}
  appliance: {side: complaint, point: appliance not working, names: [broken appliances, white goods faults, Maintenance defects]}
  supplies: {side: complaint, point: basic supplies missing, names: [no essentials, consumables not stocked, Toilet roll and towels]}
  pool: {side: complaint, point: pool or hot tub unusable, names: [hot tub problems, pool upkeep, Cold or green water]}
  host: {side: praise, point: kind helpful host, names: [great host, hospitality, Warm welcome]}
  reply: {side: praise, point: host responds quickly, names: [responsive host, good communication, Fast replies]}
  clean: {side: praise, point: very clean, names: [cleanliness, spotless property, Housekeeping praise]}
  near: {side: praise, point: convenient location, names: [great location, walkability, Close to everything]}
  quiet: {side: praise, point: peaceful and quiet, names: [peace and quiet, tranquil setting, No noise]}
  comfy: {side: praise, point: comfortable beds, names: [bed comfort, slept well, Good mattress and linen]}
  equipped: {side: praise, point: well equipped, names: [has everything you need, good inventory, Home from home]}
  easy: {side: praise, point: easy check-in, names: [smooth arrival, self check-in, Clear access instructions]}
  charm: {side: praise, point: attractive place, names: [decor and character, stylish interior, Charm]}
