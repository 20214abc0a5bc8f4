things:
  salon:
    names: [salon, hairdresser's, barbershop, peluquería, salon de coiffure, Friseursalon, salão, parrucchiere]
    description: "the salon or barber's as a whole"
  cut:
    names: [haircut, cut and styling, hairdo, corte, coupe, Haarschnitt, corte e penteado, taglio]
    description: "cuts, blow-dries, hairdos and beard trims"
  dye:
    names: [colour, colouring, dye and highlights, tinte, coloration, Haarfarbe, coloração, colore]
    description: "tints, highlights and bleaching"
  care:
    names: [treatments, wash and care, hair products, tratamientos, soins, Pflege, tratamentos, trattamenti]
    description: "washing, massage, treatments and the products used"
  staff:
    names: [stylists, staff, team, peluqueros, coiffeurs, Mitarbeiter, profissionais, personale]
    description: "the people who work there"
  book:
    names: [appointments, booking, scheduling, citas, rendez-vous, Termine, marcação, appuntamenti]
    description: "getting and keeping an appointment"
  room:
    names: [premises, interior, shop floor, local, locaux, Räumlichkeiten, espaço, ambiente]
    description: "the room, its chairs, tools and towels"
qualities:
  general:
    names: [general, overall, overall impression, valoración global, avis général, Gesamteindruck, impressão geral, giudizio complessivo]
    description: "plain liking or disliking, with no particular respect named"
  price:
    names: [price, cost, value for money, precio, tarifs, Preis, preço, prezzo]
    description: "what it costs and whether it is worth it"
  result:
    names: [result, workmanship, skill, resultado, savoir-faire, Ergebnis, técnica, risultato]
    description: "how well the work is done and how it looks"
  listen:
    names: [consultation, listening, advice, asesoramiento, écoute, Beratung, aconselhamento, ascolto]
    description: "advice and doing what the client asked"
  manner:
    names: [friendliness, welcome, attitude, trato, accueil, Freundlichkeit, simpatia, gentilezza]
    description: "how clients are treated"
  time:
    names: [punctuality, waiting time, availability, puntualidad, attente, Wartezeit, pontualidade, puntualità]
    description: "waits, pace and free slots"
  clean:
    names: [cleanliness, hygiene, tidiness, limpieza, propreté, Sauberkeit, limpeza, pulizia]
    description: "how clean it is"
  comfort:
    names: [comfort, relaxation, atmosphere, comodidad, détente, Wohlfühlfaktor, conforto, relax]
    description: "ease, pain, noise and mood"
  last:
    names: [durability, staying power, hold, duración, tenue, Haltbarkeit, durabilidade, durata]
    description: "how long the result lasts"
topics:
  craft:
    names: [craft, hair work, technical services, trabajo, prestations, Handwerk, serviços, lavoro]
    description: "the work done on the hair"
    covers: ["cut#*", "dye#*", "care#*", "*#result"]
  service:
    names: [customer service, client care, people skills, atención, relation client, Kundenservice, atendimento, accoglienza]
    description: "how clients are treated and advised"
    covers: ["staff#*", "*#manner", "*#listen"]
  money:
    names: [value, pricing, charges, calidad-precio, prix, Kosten, custo-benefício, costi]
    description: "everything about money"
    covers: ["*#price"]
  timing:
    names: [time management, organisation, diary, organización, ponctualité, Terminplanung, agenda, organizzazione]
    description: "appointments and waits"
    covers: ["book#*", "*#time"]
  setting:
    names: [setting, environment, look and feel, ambiente, cadre, Ambiente, instalações, locale]
    description: "the premises and how it feels there"
    covers: ["room#*", "*#comfort", "*#clean"]
  loyalty:
    names: [loyalty, recommendation, overall verdict, fidelidad, recommandation, Weiterempfehlung, recomendação, fedeltà]
    description: "whether clients would return or recommend"
    covers: ["salon#general"]
