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
