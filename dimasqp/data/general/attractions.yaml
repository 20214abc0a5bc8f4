things:
  attraction:
    names: [attraction, the visit, venue, day out, experience]
    description: the museum, park, sight or tour as a whole
  exhibits:
    names: [exhibits, displays, collection, things to see]
    description: exhibitions, artworks, animals, sights and their labels
  activities:
    names: [rides and activities, things to do, shows and rides, entertainment]
    description: rides, shows, play areas, workshops and the stops on a tour
  guide:
    names: [guide, tour leader, commentary, guiding]
    description: tour guides, audio guides and what they tell
  staff:
    names: [staff, employees, attendants and volunteers, team]
    description: people who work there, other than guides
  tickets:
    names: [tickets, admission, entry and booking, ticketing]
    description: booking, entry fees, passes, refunds and getting in
  grounds:
    names: [grounds, site, buildings and gardens, setting]
    description: the buildings, gardens, paths and scenery
  food:
    names: [food and shops, cafe and gift shop, refreshments and souvenirs, concessions]
    description: cafes, meals, kiosks and shops
  facilities:
    names: [facilities, visitor amenities, toilets parking and transport, practical services]
    description: toilets, seating, lockers, parking and tour vehicles
qualities:
  general:
    names: [general, overall, overall impression, enjoyment]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, value for money, cost, charges]
    description: what it costs and whether it is worth it
  interest:
    names: [interest, engagement, fun and learning, how absorbing]
    description: how exciting, moving or informative it is
  beauty:
    names: [beauty, atmosphere, looks, visual appeal]
    description: how it looks and feels
  crowds:
    names: [crowds, queues, waiting and crowding, busyness]
    description: how busy it is and how long the waits are
  organisation:
    names: [organisation, planning, pace and information, logistics]
    description: timing, signs, pace and whether things go as promised
  condition:
    names: [condition, quality, upkeep, standard]
    description: whether things are clean, working, well made and well cared for
  range:
    names: [range, variety, amount on offer, availability]
    description: how much there is and whether it is open
  friendliness:
    names: [friendliness, attitude, helpfulness, welcome]
    description: how visitors are treated
  accessibility:
    names: [accessibility, suitability, ease and safety, comfort for all]
    description: how easy, safe and comfortable it is for all ages and abilities
topics:
  content:
    names: [content, the offer, what to see and do, programme]
    description: what visitors come for
    covers: ["exhibits#*", "activities#*", "*#interest"]
  people:
    names: [people, customer service, guides and staff, hosting]
    description: guides and staff
    covers: ["guide#*", "staff#*"]
  value:
    names: [value, pricing, spend, affordability]
    description: what the day costs
    covers: ["*#price"]
  flow:
    names: [visitor flow, operations, crowd management, smooth running]
    description: queues, crowds and organisation
    covers: ["*#crowds", "*#organisation"]
  amenities:
    names: [amenities, visitor services, catering and facilities, comforts]
    description: food, shops, toilets and parking
    covers: ["food#*", "facilities#*"]
  inclusion:
    names: [inclusion, access, family and disabled access, suitability for all]
    description: whether everyone can take part
    covers: ["*#accessibility"]
themes:
  entry: {side: complaint, point: long queue to get in, names: [entry queues, wait at the gate, Slow admission]}
  rideq: {side: complaint, point: long queues for rides, names: [ride wait times, queueing all day, Ride lines]}
  crowd: {side: complaint, point: overcrowded, names: [overcrowding, too many visitors, Capacity management]}
  closed: {side: complaint, point: rides or areas closed, names: [closures, ride downtime, Galleries shut]}
  price: {side: complaint, point: tickets overpriced, names: [admission price, poor value, Too expensive]}
  extras: {side: complaint, point: extras cost more, names: [paid add-ons, upcharges, Parking and extra fees]}
  foodprice: {side: complaint, point: food and drink overpriced, names: [cafe prices, F&B pricing, Expensive snacks]}
  food: {side: complaint, point: poor food, names: [cafe quality, bad catering, Cold or stale food]}
  little: {side: complaint, point: little to see, names: [not much there, short visit, Thin content]}
  tired: {side: complaint, point: run down exhibits, names: [dated displays, broken interactives, Needs refurbishment]}
  labels: {side: complaint, point: exhibits poorly explained, names: [poor interpretation, missing labels, No translations]}
  signs: {side: complaint, point: hard to find the way, names: [wayfinding, poor signs and maps, Got lost]}
  guide: {side: complaint, point: poor guide, names: [bad tour guide, guiding quality, Could not hear commentary]}
  rushed: {side: complaint, point: visit felt rushed, names: [rushed tour, too little time at stops, Hurried along]}
  rude: {side: complaint, point: rude staff, names: [staff attitude, unfriendly security, Rudeness]}
  toilets: {side: complaint, point: dirty toilets, names: [toilet cleanliness, restroom conditions, WC hygiene]}
  access: {side: complaint, point: poor disabled or buggy access, names: [accessibility barriers, not step-free, Wheelchair access]}
  rest: {side: complaint, point: nowhere to sit or shelter, names: [lack of seating, no shade, Benches]}
  booking: {side: complaint, point: online booking fails, names: [ticketing site problems, booking errors, E-ticket trouble]}
  refund: {side: complaint, point: refund refused, names: [no refunds, refund policy, Money not returned]}
  welfare: {side: complaint, point: animals poorly kept, names: [animal welfare concerns, small enclosures, Distressed animals]}
  guided: {side: praise, point: great guide, names: [knowledgeable guide, guide praise, Entertaining commentary]}
  exhibits: {side: praise, point: fascinating exhibits, names: [great displays, collection quality, Lots to learn]}
  kids: {side: praise, point: great for children, names: [family friendly, kids loved it, Child appeal]}
  beauty: {side: praise, point: beautiful setting, names: [scenery and views, lovely grounds, Stunning architecture]}
  kind: {side: praise, point: friendly helpful staff, names: [helpful staff, welcoming volunteers, Staff praise]}
  value: {side: praise, point: good value, names: [worth the money, free or cheap entry, Value]}
  noq: {side: praise, point: no queues or crowds, names: [short waits, uncrowded, Walked straight in]}
  fun: {side: praise, point: fun rides and shows, names: [thrilling rides, great shows, Activities enjoyed]}
