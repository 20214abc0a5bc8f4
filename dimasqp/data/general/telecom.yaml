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
themes:
  drops: {side: complaint, point: connection keeps dropping, names: [intermittent connection, dropouts, Unstable line]}
  outage: {side: complaint, point: service outage, names: [outages, total loss of service, downtime, No internet]}
  slow: {side: complaint, point: slow broadband, names: [slow speeds, below advertised speed, peak-time congestion, Buffering]}
  wifi_range: {side: complaint, point: weak wifi range, names: [wifi dead spots, in-home coverage, Router range]}
  no_signal: {side: complaint, point: poor mobile signal, names: [poor reception, coverage gaps, not-spots, No bars]}
  slow_data: {side: complaint, point: slow mobile data, names: [slow mobile data, throttling, 4G/5G speed]}
  call_drop: {side: complaint, point: calls drop or fail, names: [dropped calls, call failures, Voice quality]}
  price_rise: {side: complaint, point: price went up, names: [price increases, mid-contract rise, promo roll-off, Bill creep]}
  overbilled: {side: complaint, point: wrong charges on bill, names: [billing errors, overcharging, Incorrect bill]}
  roaming: {side: complaint, point: high roaming charges, names: [roaming fees, bill shock abroad, Roaming cost]}
  cancel: {side: complaint, point: hard to cancel, names: [difficulty cancelling, retention runaround, Can't leave]}
  exit_fee: {side: complaint, point: high exit fee, names: [early termination fee, ETF, Contract lock-in]}
  missold: {side: complaint, point: misled by sales, names: [mis-selling, deal not honoured, Sales promises broken]}
  hold: {side: complaint, point: cannot reach customer service, names: [hold times, can't get a human, call centre wait, IVR maze]}
  unhelpful: {side: complaint, point: unhelpful customer service, names: [unhelpful agents, passed around, poor FCR, Not resolved]}
  no_show: {side: complaint, point: engineer did not come, names: [missed appointments, technician no-show, Failed visit]}
  install_delay: {side: complaint, point: long wait for connection, names: [installation delays, late activation, provisioning backlog]}
  router: {side: complaint, point: faulty router, names: [router faults, modem needs rebooting, CPE failure]}
  app: {side: complaint, point: app or website fails, names: [app errors, online account problems, Self-care bugs]}
  tv_box: {side: complaint, point: tv box faults, names: [set-top box freezing, STB faults, Failed recordings]}
  porting: {side: complaint, point: number transfer failed, names: [porting problems, number transfer, MNP failure]}
  fast: {side: praise, point: fast internet, names: [fast speeds, speed as advertised, Throughput]}
  stable: {side: praise, point: reliable connection, names: [reliable service, no dropouts, Uptime]}
  coverage: {side: praise, point: good mobile coverage, names: [strong signal, good coverage, Reception]}
  value: {side: praise, point: good value plan, names: [low price, value for money, Cheap plan]}
  helpful: {side: praise, point: helpful customer service, names: [helpful agents, quick resolution, Great support]}
  installer: {side: praise, point: good installer, names: [professional engineer, tidy installation, Tech visit praise]}
  setup: {side: praise, point: easy setup, names: [easy switching, quick activation, Plug and play]}
