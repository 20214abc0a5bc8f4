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
