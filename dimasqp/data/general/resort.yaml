things:
  hotel:
    names: [hotel, resort, the stay, alojamiento, établissement, Hotelanlage, hospedagem, struttura]
    description: "the holiday hotel and the stay as a whole"
  room:
    names: [room, guest rooms, accommodation units, habitación, chambre, Zimmer, quarto, camera]
    description: "the bedroom with its bed, balcony and equipment"
  bath:
    names: [bathroom, shower and toilet, en suite, baño, salle de bain, Badezimmer, casa de banho, bagno]
    description: "the bathroom with its water, towels and toiletries"
  food:
    names: [food and drink, catering, meals and bars, comida, restauration, Verpflegung, refeições, ristorazione]
    description: "breakfast, buffet, restaurants, bars and drinks"
  staff:
    names: [staff, employees, reception and service team, personal, équipe, Mitarbeiter, funcionários, personale]
    description: "the people who work there, and check-in"
  pool:
    names: [pool and beach, swimming areas, sunbathing, piscina y playa, piscine et plage, Pool und Strand, piscina e praia, piscina e spiaggia]
    description: "pools, the beach and sun loungers"
  fun:
    names: [entertainment, activities, shows and kids club, animación, animations, Unterhaltung, recreação, animazione]
    description: "shows, sports, excursions and children's clubs"
  site:
    names: [location, surroundings, neighbourhood, ubicación, emplacement, Lage, localização, posizione]
    description: "where the hotel lies and what is near it"
  facil:
    names: [facilities, amenities, shared areas, instalaciones, équipements, Einrichtungen, infraestrutura, servizi comuni]
    description: "wifi, parking, lifts, spa, gym, gardens and the shuttle"
qualities:
  general:
    names: [general, overall, overall impression, valoración global, avis général, Gesamteindruck, impressão geral, giudizio complessivo]
    description: "plain liking or disliking, with no particular respect named"
  price:
    names: [price, value for money, charges, precio, rapport qualité-prix, Preis-Leistung, custo-benefício, prezzo]
    description: "what it costs, extra charges and whether it is worth it"
  clean:
    names: [cleanliness, hygiene, housekeeping, limpieza, propreté, Sauberkeit, limpeza, pulizia]
    description: "dirt, smells, pests and cleaning"
  comfort:
    names: [comfort, space and temperature, cosiness, comodidad, confort, Bequemlichkeit, conforto, comodità]
    description: "size, softness, temperature and physical ease"
  noise:
    names: [noise, peace and quiet, soundproofing, ruido, calme, Lärm, barulho, rumore]
    description: "how quiet or loud it is"
  quality:
    names: [quality, condition, standard, calidad, état, Qualität, qualidade, qualità]
    description: "how well made, cooked or kept up it is and whether it works"
  choice:
    names: [choice, availability, range on offer, variedad, choix, Auswahl, disponibilidade, scelta]
    description: "what is provided or missing, its variety and opening hours"
  manner:
    names: [friendliness, attitude, helpfulness, trato, amabilité, Freundlichkeit, simpatia, cortesia]
    description: "how guests are treated and helped"
  speed:
    names: [waiting time, efficiency, organisation, esperas, attente, Wartezeit, rapidez, tempi di attesa]
    description: "queues, delays and how smoothly things run"
  look:
    names: [appearance, views and decor, atmosphere, estética, cadre, Optik, beleza, estetica]
    description: "how it looks, its views and its mood"
  access:
    names: [accessibility, distance, convenience, cercanía, accès, Erreichbarkeit, acesso, vicinanza]
    description: "how near and how easy to reach things are"
topics:
  service:
    names: [customer service, hospitality, guest care, atención al cliente, accueil, Gästebetreuung, atendimento, accoglienza]
    description: "how guests are looked after"
    covers: ["staff#*", "*#manner", "*#speed"]
  lodging:
    names: [rooms, sleeping quarters, in-room experience, habitaciones, hébergement, Unterkunft, acomodações, alloggio]
    description: "the bedroom and the bathroom"
    covers: ["room#*", "bath#*"]
  dining:
    names: [dining, F&B, board, gastronomía, repas, Essen und Trinken, alimentação, cucina]
    description: "everything eaten and drunk"
    covers: ["food#*"]
  leisure:
    names: [leisure, recreation, things to do, ocio, loisirs, Freizeit, lazer, svago]
    description: "swimming and entertainment"
    covers: ["pool#*", "fun#*"]
  money:
    names: [value, pricing, budget, relación calidad-precio, tarifs, Kosten, preços, costi]
    description: "everything about money"
    covers: ["*#price"]
  hygiene:
    names: [hygiene, cleaning standards, tidiness, higiene, hygiène, Reinigung, asseio, igiene]
    description: "how clean everything is"
    covers: ["*#clean"]
  setting:
    names: [setting, area, getting around, entorno, situation, Umgebung, arredores, dintorni]
    description: "the area and the distances"
    covers: ["site#*", "*#access"]
themes:
  loungers: {side: complaint, point: no free sun loungers, names: [sunbed shortage, towels on loungers, Lounger availability]}
  walls: {side: complaint, point: poor soundproofing, names: [thin walls, noise from neighbours, Soundproofing]}
  music: {side: complaint, point: loud music, names: [loud music, disco noise, Entertainment volume]}
  outside: {side: complaint, point: noise from outside, names: [traffic and building noise, External noise, street noise]}
  dirty: {side: complaint, point: dirty room, names: [room not clean, Room cleanliness, hair and stains]}
  maid: {side: complaint, point: room not serviced, names: [no housekeeping, missed HK service, Linen change]}
  mould: {side: complaint, point: mould and damp, names: [mould, musty smell, Damp]}
  pests: {side: complaint, point: insects in the hotel, names: [bugs, Pest control, cockroaches and ants]}
  worn: {side: complaint, point: dated worn rooms, names: [tired rooms, needs refurb, Wear and tear]}
  bed: {side: complaint, point: uncomfortable bed, names: [bad beds, Mattress and pillows, bed comfort]}
  ac: {side: complaint, point: air conditioning not working, names: [broken air con, A/C faults, HVAC]}
  water: {side: complaint, point: no steady hot water, names: [cold showers, Hot water, shower temperature]}
  wifi: {side: complaint, point: poor wifi, names: [bad wifi, Internet signal, connectivity]}
  same: {side: complaint, point: little variety of food, names: [repetitive buffet, same food daily, Menu rotation]}
  refill: {side: complaint, point: buffet not refilled, names: [empty trays, Buffet replenishment, food runs out]}
  queue: {side: complaint, point: queues for food and drink, names: [restaurant queues, wait at the bar, F&B lines]}
  checkin: {side: complaint, point: long wait at check-in, names: [slow check-in, room not ready, Arrival wait]}
  fees: {side: complaint, point: extra charges, names: [hidden fees, paid extras, Surcharges]}
  dear: {side: complaint, point: overpriced stay, names: [too expensive, Poor value, room rates]}
  rude: {side: complaint, point: rude or indifferent staff, names: [unhelpful staff, Staff attitude, front desk manners]}
  closed: {side: complaint, point: facilities closed, names: [closed facilities, Out of service, amenities shut]}
  far: {side: complaint, point: far from everything, names: [remote location, Distance, long way to beach or town]}
  photos: {side: complaint, point: not as advertised, names: [misleading photos, Listing accuracy, not as described]}
  key: {side: complaint, point: key card stops working, names: [key card faults, Room keys, locked out]}
  kind: {side: praise, point: friendly helpful staff, names: [friendly staff, Hospitality, helpful team]}
  clean: {side: praise, point: clean rooms, names: [spotless, Cleanliness, good housekeeping]}
  tasty: {side: praise, point: good food, names: [tasty food, Great meals, F&B quality]}
  near: {side: praise, point: convenient location, names: [great location, close to everything, Walkability]}
  view: {side: praise, point: beautiful view, names: [views, Sea view, scenery]}
  sleep: {side: praise, point: comfortable bed, names: [comfy beds, Bed comfort, good mattress]}
  quiet: {side: praise, point: peace and quiet, names: [quiet, Tranquillity, peaceful setting]}
  kids: {side: praise, point: fun for children, names: [kids loved it, Kids club, children's activities]}
  roomy: {side: praise, point: spacious room, names: [big rooms, Room size, plenty of space]}
  value: {side: praise, point: good value for money, names: [good value, Fair price, VFM]}
