things:
  firm:
    names: [provider, company, supplier, compañía, fournisseur, Anbieter, operadora, gestore]
    description: "the energy or internet provider as a whole"
  line:
    names: [connection and supply, network, broadband or power, suministro y conexión, réseau, Leitung, ligação, linea]
    description: "the internet connection or the supply of power and gas"
  bill:
    names: [billing, invoices, payments, facturas, facturation, Abrechnung, fatura, bollette]
    description: "bills, direct debits and refunds"
  plan:
    names: [contract, tariff, plan, tarifa, abonnement, Vertrag, plano, offerta]
    description: "the tariff and its terms, joining and leaving"
  help:
    names: [customer service, support, call centre, atención al cliente, service client, Kundenservice, atendimento, assistenza clienti]
    description: "help by phone, chat, mail or in a shop"
  tech:
    names: [installation, engineers, field service, técnicos, intervention, Techniker, instalação, attivazione]
    description: "connecting, repairs and those who do them"
  kit:
    names: [equipment, router or meter, hardware, equipos, matériel, Geräte, equipamento, apparati]
    description: "routers, meters and TV boxes"
  app:
    names: [app, online account, website, área de cliente, espace client, Kundenportal, aplicativo, area clienti]
    description: "the app and the website"
  sales:
    names: [sales, marketing, sales agents, comerciales, démarchage, Vertrieb, vendedores, venditori]
    description: "selling by phone, in shops and at the door"
qualities:
  general:
    names: [general, overall, overall impression, valoración global, avis général, Gesamteindruck, impressão geral, giudizio complessivo]
    description: "plain liking or disliking, with no particular respect named"
  price:
    names: [price, cost, rates, precio, prix, Kosten, preço, costi]
    description: "what it costs, rises and savings"
  stable:
    names: [reliability, stability, outages, fiabilidad, fiabilité, Zuverlässigkeit, estabilidade, affidabilità]
    description: "whether it works without faults or errors"
  perf:
    names: [performance, bandwidth, speed and coverage, velocidad, débit, Geschwindigkeit, desempenho, prestazioni]
    description: "data speed and signal range"
  wait:
    names: [waiting time, responsiveness, reachability, tiempo de espera, délais, Erreichbarkeit, demora, tempi di attesa]
    description: "how soon they answer, come or act"
  manner:
    names: [friendliness, courtesy, attitude, trato, amabilité, Freundlichkeit, simpatia, cortesia]
    description: "how customers are treated"
  skill:
    names: [competence, problem solving, expertise, eficacia, compétence, Kompetenz, resolução, competenza]
    description: "whether staff know their job and solve the problem"
  fair:
    names: [transparency, honesty, fairness, transparencia, honnêteté, Transparenz, clareza, correttezza]
    description: "clear information, kept promises and fair dealing"
  ease:
    names: [ease, simplicity, convenience, facilidad, simplicité, Einfachheit, facilidade, semplicità]
    description: "how little effort things take"
topics:
  care:
    names: [customer care, contact experience, helpdesk, servicio al cliente, relation client, Kundenbetreuung, apoio ao cliente, servizio clienti]
    description: "dealing with the provider's people"
    covers: ["help#*", "*#manner", "*#skill"]
  money:
    names: [money, charges, bills and prices, gastos, tarifs, Preise, cobranças, spese]
    description: "prices and bills"
    covers: ["*#price", "bill#*"]
  technical:
    names: [technical quality, infrastructure, service delivery, calidad técnica, technique, Netzqualität, qualidade técnica, qualità tecnica]
    description: "the supply, its equipment and its installation"
    covers: ["line#*", "kit#*", "tech#*"]
  trust:
    names: [trust, integrity, business practices, confianza, confiance, Seriosität, confiança, fiducia]
    description: "honest selling and dealing"
    covers: ["*#fair", "sales#*"]
  terms:
    names: [contracts, joining and leaving, subscription, contratación, contrat, Vertragswesen, contrato, contratto]
    description: "the contract from start to end"
    covers: ["plan#*"]
  digital:
    names: [digital services, self-service, online tools, canales digitales, services en ligne, Online-Dienste, serviços digitais, servizi online]
    description: "managing the account online"
    covers: ["app#*"]
themes:
  outage: {side: complaint, point: service outages, names: [outages, Supply interruptions, connection drops, downtime]}
  slow: {side: complaint, point: slow internet, names: [slow speeds, below advertised speed, Throughput]}
  range: {side: complaint, point: weak wifi range, names: [wifi dead spots, Coverage at home, weak signal]}
  box: {side: complaint, point: router or box keeps crashing, names: [router reboots, CPE faults, Box freezes]}
  hold: {side: complaint, point: long wait on hold, names: [hold times, Call queue, ASA, can't get through]}
  bot: {side: complaint, point: bot instead of a human, names: [useless chatbot, IVR loop, Can't reach a person]}
  runaround: {side: complaint, point: passed around without a solution, names: [runaround, Repeat contacts, low FCR]}
  noreply: {side: complaint, point: no reply or callback, names: [no callback, Unanswered complaints, no follow-up]}
  noshow: {side: complaint, point: technician did not come, names: [engineer no-show, Missed appointments, failed visit]}
  install: {side: complaint, point: long wait for connection, names: [activation delay, Provisioning time, late install]}
  botch: {side: complaint, point: sloppy installation, names: [botched install, Workmanship, loose cables]}
  rise: {side: complaint, point: price increase, names: [price hikes, Tariff increase, bill went up]}
  charge: {side: complaint, point: wrong charges on the bill, names: [billing errors, Overcharging, disputed charges]}
  guess: {side: complaint, point: bills based on wrong estimates, names: [estimated readings, Catch-up bills, meter not read]}
  unclear: {side: complaint, point: confusing bills, names: [confusing bill, Bill clarity, can't read invoice]}
  promo: {side: complaint, point: promised discount not given, names: [missing discount, Bonus not paid, promo not applied]}
  cancel: {side: complaint, point: hard to cancel, names: [can't cancel, Cancellation obstacles, contract lock-in]}
  after: {side: complaint, point: billed after cancelling, names: [charged after leaving, Post-termination billing, still being debited]}
  refund: {side: complaint, point: credit not refunded, names: [refund delay, Credit balance, money owed]}
  calls: {side: complaint, point: unwanted sales calls, names: [sales calls, Telemarketing, cold calling]}
  missell: {side: complaint, point: misleading sales tactics, names: [mis-selling, Doorstep tricks, signed up without consent]}
  portal: {side: complaint, point: app or website fails, names: [portal down, App errors, can't log in]}
  notice: {side: complaint, point: no advance notice, names: [not informed, Notifications, no warning]}
  stable: {side: praise, point: reliable service, names: [no outages, Reliability, uptime]}
  fast: {side: praise, point: fast internet, names: [great speeds, Fast fibre, bandwidth]}
  tech: {side: praise, point: good technician visit, names: [great engineer, Install experience, punctual tidy technician]}
  agent: {side: praise, point: friendly helpful agent, names: [helpful support, Agent praise, kind adviser]}
  answer: {side: praise, point: quick response, names: [quick answer, no waiting, Response time]}
  cheap: {side: praise, point: low price, names: [good price, Savings, cheap tariff]}
  switch: {side: praise, point: easy switch or sign-up, names: [smooth switch, Onboarding, easy sign-up]}
  app: {side: praise, point: clear handy app, names: [good app, Easy self-service, app UX]}
