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
themes:
  short: {side: complaint, point: cut too short, names: [too much taken off, Over-cutting, lost length]}
  uneven: {side: complaint, point: uneven cut, names: [wonky cut, Uneven, crooked fringe]}
  deaf: {side: complaint, point: stylist did not listen, names: [didn't listen, Poor consultation, wishes ignored]}
  shade: {side: complaint, point: wrong colour result, names: [wrong shade, Brassy, colour correction needed]}
  fade: {side: complaint, point: colour faded quickly, names: [colour washed out, Fading, greys back]}
  drop: {side: complaint, point: style did not last, names: [style fell out, No hold, curls dropped]}
  damage: {side: complaint, point: hair damaged, names: [fried hair, Breakage, over-processing]}
  pain: {side: complaint, point: painful treatment, names: [it hurt, Scalp burn or pulling, rough handling]}
  wait: {side: complaint, point: kept waiting despite appointment, names: [running late, Wait time, left waiting]}
  slots: {side: complaint, point: hard to get an appointment, names: [no free slots, Availability, booked out]}
  cancel: {side: complaint, point: appointment cancelled at short notice, names: [late cancellation, Salon cancelled, dropped appts]}
  phone: {side: complaint, point: phone not answered, names: [can't get through, Missed calls, no answer]}
  extras: {side: complaint, point: surprise charges, names: [hidden extras, Add-on fees, more than quoted]}
  dear: {side: complaint, point: high prices, names: [overpriced, Too expensive, poor value]}
  sell: {side: complaint, point: pushy selling, names: [hard sell, Upselling, product pushing]}
  rude: {side: complaint, point: rude staff, names: [rudeness, Attitude, unfriendly stylist]}
  distract: {side: complaint, point: distracted stylist, names: [on the phone, Inattention, chatting with colleagues]}
  dirty: {side: complaint, point: dirty tools and towels, names: [unclean tools, Hygiene, used towels]}
  redo: {side: complaint, point: no free correction, names: [redo refused, Fix-up policy, charged for correction]}
  music: {side: complaint, point: music too loud, names: [loud music, Volume, noise]}
  cut: {side: praise, point: great haircut, names: [great cut, Cut quality, sharp fade]}
  colour: {side: praise, point: beautiful colour, names: [lovely colour, Natural highlights, colour result]}
  advice: {side: praise, point: listens and advises well, names: [good advice, Consultation, understood what I wanted]}
  kind: {side: praise, point: friendly staff, names: [friendly team, Warm welcome, patient stylist]}
  massage: {side: praise, point: relaxing head massage, names: [head massage, Backwash experience, relaxing wash]}
  ontime: {side: praise, point: seen on time, names: [punctual, No waiting, runs to time]}
  value: {side: praise, point: fair prices, names: [good value, Affordable, reasonable prices]}
  lasts: {side: praise, point: result lasts well, names: [long-lasting, Holds up, grows out well]}
