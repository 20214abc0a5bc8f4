things:
  item:
    names: [product, item, appliance, producto, article, Gerät, produto, prodotto]
    description: "the household product or gadget as a whole"
  part:
    names: [parts and accessories, components, attachments, piezas, accessoires, Zubehör, peças, componenti]
    description: "lids, handles, filters, screws, materials and other parts"
  power:
    names: [battery and power, charging, power supply, batería, alimentation, Akku, bateria, batteria]
    description: "the battery, charger and power cable"
  ctrl:
    names: [controls, app and display, interface, mandos, commandes, Steuerung, painel e aplicativo, comandi]
    description: "buttons, display, remote and companion app"
  manual:
    names: [instructions, manual, documentation, instrucciones, notice, Anleitung, manual de instruções, istruzioni]
    description: "the instructions for assembly and use"
  ship:
    names: [delivery, shipping, courier, envío, livraison, Versand, entrega, spedizione]
    description: "getting the order to the door"
  pack:
    names: [packaging, box, wrapping, embalaje, emballage, Verpackung, embalagem, imballaggio]
    description: "the box and the protection inside it"
  seller:
    names: [seller, customer support, returns and warranty, vendedor, service après-vente, Kundendienst, loja, assistenza]
    description: "the shop or maker, with its support and refunds"
qualities:
  general:
    names: [general, overall, overall impression, valoración global, avis général, Gesamteindruck, impressão geral, giudizio complessivo]
    description: "plain liking or disliking, with no particular respect named"
  price:
    names: [price, value for money, cost, precio, rapport qualité-prix, Preis-Leistung, custo-benefício, prezzo]
    description: "what it costs and whether it is worth it"
  work:
    names: [performance, effectiveness, does the job, funcionamiento, efficacité, Leistung, desempenho, prestazioni]
    description: "how well it does what it is for"
  build:
    names: [build quality, durability, sturdiness, resistencia, solidité, Verarbeitung, durabilidade, robustezza]
    description: "how well it is made, damage and how long it lasts"
  ease:
    names: [ease of use, usability, handling, facilidad de uso, praticité, Handhabung, praticidade, facilità d'uso]
    description: "how easy it is to set up, use, understand and clean"
  look:
    names: [design, looks, style, diseño, esthétique, Optik, aparência, estetica]
    description: "colour, shape and appearance"
  size:
    names: [size, dimensions and weight, capacity, tamaño, taille, Größe, tamanho, dimensioni]
    description: "size, weight, length and capacity"
  feel:
    names: [comfort, noise and smell, pleasantness, ruido y confort, agrément, Geräusch und Komfort, conforto, comodità]
    description: "how it sounds, smells and feels"
  speed:
    names: [timeliness, turnaround, punctuality, rapidez, délai, Pünktlichkeit, prazo, puntualità]
    description: "how soon deliveries, answers and refunds come"
  match:
    names: [as described, completeness, order accuracy, fidelidad al anuncio, conformité, Vollständigkeit, conforme o anúncio, corrispondenza]
    description: "whether what came is complete and matches the listing"
  care:
    names: [helpfulness, courtesy, customer treatment, trato, serviabilité, Kulanz, atendimento, disponibilità]
    description: "how the customer is treated and helped"
topics:
  logistics:
    names: [logistics, fulfilment, order arrival, logística, expédition, Lieferung, transporte, consegna]
    description: "delivery and packaging"
    covers: ["ship#*", "pack#*"]
  support:
    names: [after-sales, customer service, help, posventa, SAV, Kundenservice, pós-venda, servizio clienti]
    description: "help from the seller"
    covers: ["seller#*", "*#care"]
  quality:
    names: [quality, reliability, defects, calidad, fiabilité, Qualität, qualidade, affidabilità]
    description: "whether it works and lasts"
    covers: ["*#build", "*#work"]
  use:
    names: [everyday use, user experience, convenience, uso diario, utilisation, Alltagstauglichkeit, usabilidade, utilizzo]
    description: "what it is like to live with"
    covers: ["*#ease", "*#feel", "manual#*", "ctrl#*"]
  money:
    names: [value, pricing, affordability, calidad-precio, prix, Kosten, preço, convenienza]
    description: "everything about money"
    covers: ["*#price"]
  form:
    names: [form factor, physical design, looks and size, aspecto, format, Gestaltung, formato, aspetto]
    description: "appearance and dimensions"
    covers: ["*#look", "*#size"]
themes:
  died: {side: complaint, point: stopped working early, names: [early failure, Dead unit, stopped working]}
  snap: {side: complaint, point: part broke in use, names: [broken parts, Breakage, handle or lid snapped]}
  weak: {side: complaint, point: does its job poorly, names: [poor performance, Ineffective, doesn't do the job]}
  flimsy: {side: complaint, point: cheap flimsy materials, names: [flimsy, Cheap materials, feels cheap]}
  coat: {side: complaint, point: non-stick coating fails, names: [coating peels, food sticks, Non-stick wear]}
  leak: {side: complaint, point: product leaks, names: [leaks, Dripping, seal failure]}
  loud: {side: complaint, point: too loud, names: [noisy, Noise level, dB complaints]}
  smell: {side: complaint, point: chemical or plastic smell, names: [bad smell, Odour, off-gassing]}
  hot: {side: complaint, point: gets too hot, names: [overheating, Runs hot, thermal issues]}
  batt: {side: complaint, point: short battery life, names: [battery drains, Runtime, poor battery]}
  cord: {side: complaint, point: cord too short, names: [short cord, Cable length, doesn't reach socket]}
  wash: {side: complaint, point: hard to clean, names: [hard to clean, Cleaning effort, fiddly washing up]}
  app: {side: complaint, point: app connection fails, names: [app disconnects, Pairing, wifi setup problems]}
  manual: {side: complaint, point: unclear instructions, names: [bad manual, Instructions, IFU unclear]}
  missing: {side: complaint, point: parts missing, names: [missing parts, Incomplete order, short shipment]}
  damaged: {side: complaint, point: arrived damaged, names: [broken on arrival, Transit damage, damaged goods]}
  unlike: {side: complaint, point: not as pictured or described, names: [not as described, SNAD, Listing mismatch]}
  wrong: {side: complaint, point: wrong item sent, names: [wrong item, Mispick, wrong colour or size sent]}
  late: {side: complaint, point: late delivery, names: [late delivery, Shipping delays, WISMO]}
  drop: {side: complaint, point: not delivered to the door, names: [parcel dumped, Failed doorstep delivery, courier didn't ring]}
  refund: {side: complaint, point: refund not received, names: [slow refund, Refund delays, waiting for money back]}
  mute: {side: complaint, point: support does not respond, names: [no reply from seller, Unresponsive CS, canned answers]}
  spares: {side: complaint, point: expensive refills, names: [cost of filters, Consumables price, running costs]}
  works: {side: praise, point: does its job well, names: [works well, Performance, effective]}
  sturdy: {side: praise, point: sturdy and durable, names: [well made, Durability, built to last]}
  easy: {side: praise, point: easy to use, names: [easy to use, Intuitive, simple controls]}
  setup: {side: praise, point: easy to assemble, names: [easy assembly, Quick setup, simple install]}
  quiet: {side: praise, point: runs quietly, names: [quiet, Low noise, silent running]}
  looks: {side: praise, point: looks good, names: [nice design, Looks, stylish]}
  value: {side: praise, point: good value for money, names: [good value, Bargain, VFM]}
  fast: {side: praise, point: fast delivery, names: [fast shipping, arrived early, Delivery speed]}
  swap: {side: praise, point: hassle-free replacement, names: [easy exchange, Quick replacement, smooth RMA]}
