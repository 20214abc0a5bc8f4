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
