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
