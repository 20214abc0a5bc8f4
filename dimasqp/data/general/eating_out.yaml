things:
  place:
    names: [restaurant, venue, the place, restaurante, établissement, Lokal, casa, ristorante]
    description: "the restaurant, bar or cafe as a whole"
  food:
    names: [food, dishes, cooking, comida, plats, Essen, pratos, cibo]
    description: "savoury dishes and the food in general"
  sweet:
    names: [desserts, sweets, puddings and cakes, postres, douceurs, Nachtisch, sobremesas, dolci]
    description: "desserts, cakes and ice cream"
  drink:
    names: [drinks, beverages, wine and coffee, bebidas, boissons, Getränke, vinhos e bebidas, bevande]
    description: "wine, beer, coffee and other drinks"
  staff:
    names: [service, waiters, front of house, camareros, serveurs, Bedienung, atendimento, personale]
    description: "the people who serve and how they do it"
  room:
    names: [premises, dining room, interior and terrace, comedor, salle, Gastraum, espaço, ambiente]
    description: "the dining room, terrace, tables and toilets"
  menu:
    names: [menu, bill of fare, set menus, carta, formules, Speisekarte, cardápio, menù]
    description: "the list of dishes and the set menus"
  book:
    names: [booking and payment, reservations, table and bill, reserva y cuenta, réservation et addition, Reservierung und Rechnung, reserva e conta, prenotazione e conto]
    description: "reserving a table and settling the bill"
  site:
    names: [location, whereabouts, area and parking, ubicación, emplacement, Lage, localização, posizione]
    description: "where it is and parking nearby"
qualities:
  general:
    names: [general, overall, overall impression, valoración global, avis général, Gesamteindruck, impressão geral, giudizio complessivo]
    description: "plain liking or disliking, with no particular respect named"
  taste:
    names: [taste, flavour and freshness, culinary quality, sabor, goût, Geschmack, tempero, gusto]
    description: "flavour, freshness, temperature and cooking"
  price:
    names: [price, value for money, cost, precio, tarifs, Preis-Leistung, preço, prezzo]
    description: "what it costs and whether it is worth it"
  size:
    names: [portion size, quantity, helpings, cantidad, quantité, Portionsgröße, tamanho das doses, porzioni]
    description: "how much is served"
  speed:
    names: [speed, waiting time, promptness, rapidez, attente, Wartezeit, demora, attesa]
    description: "how long things take"
  manner:
    names: [friendliness, courtesy, attentiveness, trato, amabilité, Freundlichkeit, simpatia, gentilezza]
    description: "how guests are treated"
  clean:
    names: [cleanliness, hygiene, tidiness, limpieza, propreté, Sauberkeit, limpeza, pulizia]
    description: "dirt and hygiene"
  mood:
    names: [atmosphere, comfort and looks, vibe, ambiente, ambiance, Atmosphäre, aconchego, atmosfera]
    description: "noise, comfort, decor and presentation"
  choice:
    names: [choice, options, availability, variedad, choix, Auswahl, opções, scelta]
    description: "the range offered and what is missing"
  right:
    names: [accuracy, reliability, getting it right, fiabilidad, exactitude, Zuverlässigkeit, rigor, precisione]
    description: "whether orders, bookings and bills are right"
topics:
  kitchen:
    names: [kitchen, cuisine, what we ate, cocina, assiette, Küche, cozinha, cucina]
    description: "all that is eaten"
    covers: ["food#*", "sweet#*", "menu#choice"]
  service:
    names: [hospitality, customer care, guest handling, servicio, accueil, Gastfreundschaft, serviço, servizio]
    description: "how guests are looked after"
    covers: ["staff#*", "*#manner", "*#speed", "book#right"]
  money:
    names: [value, pricing, spend, relación calidad-precio, rapport qualité-prix, Kosten, custo-benefício, qualità-prezzo]
    description: "everything about money"
    covers: ["*#price"]
  setting:
    names: [setting, surroundings, look and feel, entorno, cadre, Ambiente, envolvente, locale]
    description: "the premises and where they are"
    covers: ["room#*", "site#*", "place#mood"]
  bar:
    names: [bar, cellar, drinks list, bodega, cave, Ausschank, garrafeira, cantina]
    description: "all that is drunk"
    covers: ["drink#*"]
  hygiene:
    names: [hygiene, food safety, sanitation, higiene, hygiène, Reinlichkeit, asseio, igiene]
    description: "how clean everything is"
    covers: ["*#clean"]
themes:
  slow: {side: complaint, point: long wait for food, names: [slow kitchen, Ticket times, food delays, wait for mains]}
  seat: {side: complaint, point: long wait for a table, names: [wait to be seated, Door queue, table not ready]}
  ignored: {side: complaint, point: staff ignore guests, names: [inattentive service, can't get a waiter, Table checks, being ignored]}
  rude: {side: complaint, point: rude staff, names: [rude staff, Staff attitude, FOH manners]}
  rushed: {side: complaint, point: rushed to leave the table, names: [rushed out, Table turning, time limit on tables]}
  cold: {side: complaint, point: food served cold, names: [cold food, Food temp, lukewarm dishes]}
  overdone: {side: complaint, point: overcooked food, names: [overcooked, dry or burnt food, Doneness]}
  bland: {side: complaint, point: bland food, names: [no flavour, Under-seasoned, tasteless dishes]}
  greasy: {side: complaint, point: greasy food, names: [greasy food, too much oil, Oiliness]}
  stale: {side: complaint, point: food not fresh, names: [not fresh, frozen or ready-made food, Freshness issues]}
  small: {side: complaint, point: small portions, names: [small portions, left hungry, Portioning]}
  dear: {side: complaint, point: high prices, names: [overpriced, Too expensive, poor VFM]}
  extras: {side: complaint, point: unexpected extra charges, names: [hidden charges, cover and service fees, Surcharges]}
  bill: {side: complaint, point: mistakes on the bill, names: [wrong bill, Billing errors, charged for items not ordered]}
  wrong: {side: complaint, point: order came wrong, names: [wrong dish, Order accuracy, special requests missed]}
  booking: {side: complaint, point: reservation not honoured, names: [lost booking, Reso errors, table given away]}
  loud: {side: complaint, point: too noisy to talk, names: [noise, loud dining room, Acoustics]}
  dirty: {side: complaint, point: dirty tables and tableware, names: [dirty tables, unwashed glasses and cutlery, Table hygiene]}
  wc: {side: complaint, point: dirty toilets, names: [dirty toilets, Restroom checks, state of the WC]}
  diet: {side: complaint, point: few options for special diets, names: [no veggie options, Dietary needs, V/VG/GF choice]}
  soldout: {side: complaint, point: dishes sold out, names: [sold out, 86'd items, Menu availability]}
  card: {side: complaint, point: cards not accepted, names: [cash only, no card payment, Payment methods]}
  tasty: {side: praise, point: tasty food, names: [delicious food, Great flavour, good cooking]}
  fresh: {side: praise, point: fresh ingredients, names: [fresh produce, Freshness, made from scratch]}
  dessert: {side: praise, point: delicious desserts, names: [great desserts, Cakes and puddings, sweets praised]}
  big: {side: praise, point: generous portions, names: [big portions, plenty to eat, Generous helpings]}
  kind: {side: praise, point: friendly attentive staff, names: [friendly staff, Warm welcome, attentive FOH]}
  quick: {side: praise, point: quick service, names: [fast service, no waiting, Speed of service]}
  value: {side: praise, point: fair prices, names: [good value, Affordable, VFM]}
  cosy: {side: praise, point: pleasant atmosphere, names: [nice atmosphere, Ambience, cosy setting]}
  treat: {side: praise, point: something on the house, names: [on the house, Comps, free treats]}
