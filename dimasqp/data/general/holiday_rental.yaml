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
