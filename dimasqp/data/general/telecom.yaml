things:
  provider:
    names: [provider, company, carrier, operator, ISP]
    description: the phone or internet company as a whole
  broadband:
    names: [broadband, home internet, fibre, fixed line]
    description: the home internet connection and landline
  mobile:
    names: [mobile network, signal, cell service, calls and data]
    description: mobile calls, texts, data and roaming
  plan:
    names: [plan, contract, tariff, package, deal]
    description: what is signed up for, and joining or leaving it
  billing:
    names: [billing, bills, invoices and refunds, payments]
    description: bills, charges and refunds
  support:
    names: [customer service, support, call centre, agents and shop staff]
    description: help by phone, chat or in a shop
  installation:
    names: [installation, engineers, technician visits, setup and activation]
    description: getting connected and repair visits
  equipment:
    names: [equipment, router, hardware, devices, CPE]
    description: routers, boxes, handsets and SIM cards
  tv:
    names: [TV, television service, channels, cable and streaming]
    description: the television service
  app:
    names: [app, website, online account, self-care portal]
    description: managing the account online
qualities:
  general:
    names: [general, overall, satisfaction, overall opinion]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, value for money, charges]
    description: what it costs and what is included for it
  speed:
    names: [speed, bandwidth, performance, throughput and lag]
    description: how fast data and devices are
  reliability:
    names: [reliability, stability, uptime, faults and errors]
    description: whether it keeps working correctly
  coverage:
    names: [coverage, reach, reception, range]
    description: where it can be received
  responsiveness:
    names: [responsiveness, waiting time, punctuality, turnaround]
    description: how long the customer waits for people and deliveries
  helpfulness:
    names: [helpfulness, attitude, courtesy and skill, problem solving]
    description: whether people are kind and sort things out
  honesty:
    names: [honesty, transparency, fair dealing, keeping promises]
    description: whether customers are told the truth and treated fairly
  ease:
    names: [ease, simplicity, flexibility, hassle]
    description: how easy it is to use, change or leave
topics:
  network:
    names: [network, connectivity, network quality, the connection]
    description: how well the connection works
    covers: ["broadband#speed", "broadband#reliability", "broadband#general", "mobile#speed", "mobile#reliability", "mobile#general", "*#coverage"]
  money:
    names: [pricing and billing, money, value, spend]
    description: prices and bills
    covers: ["billing#*", "*#price"]
  care:
    names: [customer care, service, people, getting help]
    description: dealings with staff
    covers: ["support#*", "*#helpfulness", "*#responsiveness"]
  onboarding:
    names: [getting connected, field service and kit, provisioning, home setup]
    description: installation and equipment
    covers: ["installation#*", "equipment#*"]
  terms:
    names: [terms and trust, commercial practices, contracts, small print]
    description: contracts and fair dealing
    covers: ["plan#*", "*#honesty"]
  digital:
    names: [digital services, apps and entertainment, add-on services, screens]
    description: television and the app
    covers: ["tv#*", "app#*"]
