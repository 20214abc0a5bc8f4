things:
  firm:
    names: [company, contractor, firm, business, outfit]
    description: the firm or sole trader as a whole
  workers:
    names: [tradespeople, crew, technicians, workmen, fitters]
    description: the people who come and do the work
  job:
    names: [job, work done, repair, installation, finished result]
    description: the work and what it leaves behind
  quote:
    names: [quote, estimate and invoice, bill, pricing and payment]
    description: estimates, deposits and the final bill
  scheduling:
    names: [scheduling, appointments, call-outs, booking and timetable]
    description: when they come and how long they take
  materials:
    names: [materials, parts, products fitted, supplies]
    description: the parts and materials used
  site:
    names: [work site, property, the customer's home, work area]
    description: how the home is treated and left
  office:
    names: [office, customer service, dispatch, admin staff]
    description: the people who take calls and do the paperwork
  aftercare:
    names: [aftercare, guarantee, warranty, follow-up and snagging]
    description: putting things right afterwards
qualities:
  general:
    names: [general, overall, satisfaction, recommendation]
    description: plain liking or disliking, with no particular respect named
  workmanship:
    names: [workmanship, quality, skill, standard of work]
    description: how well it is done and whether it lasts
  price:
    names: [price, cost, value for money, rates]
    description: what it costs and whether it is worth it
  timeliness:
    names: [timeliness, punctuality, speed, turning up]
    description: whether they come and finish when they should
  tidiness:
    names: [tidiness, cleanliness, care of property, mess and damage]
    description: dirt, rubbish and damage
  communication:
    names: [communication, explanations, keeping in touch, advice]
    description: whether the customer is answered and informed
  honesty:
    names: [honesty, trustworthiness, integrity, straight dealing]
    description: whether they tell the truth and keep their word
  manner:
    names: [manner, courtesy, friendliness, attitude]
    description: how pleasant and obliging they are
  safety:
    names: [safety, compliance, regulations, safe working]
    description: whether the work is safe and legal
topics:
  results:
    names: [results, quality of work, craftsmanship, technical quality]
    description: how good the work is
    covers: ["job#*", "materials#*", "*#workmanship", "*#safety"]
  money:
    names: [money, pricing, costs, budget]
    description: quotes and charges
    covers: ["quote#*", "*#price"]
  time:
    names: [time keeping, reliability, deadlines, availability]
    description: turning up and finishing
    covers: ["scheduling#*", "*#timeliness"]
  conduct:
    names: [conduct, professionalism, behaviour on site, respect]
    description: how they behave in the home
    covers: ["site#*", "*#manner", "*#tidiness"]
  relations:
    names: [customer relations, contact, client care, service]
    description: keeping in touch before and after
    covers: ["office#*", "aftercare#*", "*#communication"]
  trust:
    names: [trust, reputation, ethics, credibility]
    description: whether they can be believed
    covers: ["*#honesty"]
themes:
  no_show: {side: complaint, point: did not turn up, names: [no-shows, missed appointment, Failed to attend]}
  late: {side: complaint, point: arrived late, names: [late arrival, missed time window, Punctuality]}
  overrun: {side: complaint, point: job took too long, names: [project overrun, schedule slippage, Dragged on]}
  unfinished: {side: complaint, point: job left unfinished, names: [incomplete work, abandoned job, open punch list]}
  finish: {side: complaint, point: sloppy workmanship, names: [poor finish, shoddy work, Bodged job]}
  not_fixed: {side: complaint, point: fault not fixed, names: [problem came back, repeat visits, first-time fix failure]}
  mess: {side: complaint, point: left a mess, names: [mess left behind, no clean-up, Debris and dust]}
  damage: {side: complaint, point: damaged the property, names: [property damage, breakages by crew, Collateral damage]}
  over_quote: {side: complaint, point: bill higher than quoted, names: [cost overrun, hidden extras, Quote not honoured]}
  pricey: {side: complaint, point: high price, names: [overpriced, expensive call-out, Rates]}
  upsell: {side: complaint, point: pushy upselling, names: [high-pressure sales, unnecessary work, Scare tactics]}
  no_reply: {side: complaint, point: calls and messages unanswered, names: [unresponsive, ghosted, Poor contact]}
  deposit: {side: complaint, point: deposit taken and not returned, names: [deposit lost, took money and vanished, Deposit dispute]}
  warranty: {side: complaint, point: guarantee not honoured, names: [warranty refused, won't come back to fix, Aftercare failure]}
  rude: {side: complaint, point: rude behaviour, names: [rude workers, disrespectful conduct, Attitude]}
  unsafe: {side: complaint, point: unsafe work, names: [safety hazards, code violations, Non-compliant work]}
  materials: {side: complaint, point: wrong or poor materials, names: [substandard materials, wrong parts, Spec substitution]}
  certs: {side: complaint, point: paperwork not provided, names: [missing certificates, no receipt, Permits and sign-off]}
  fast: {side: praise, point: came out quickly, names: [fast response, same-day call-out, Emergency attendance]}
  punctual: {side: praise, point: on time, names: [punctual, finished on schedule, Timekeeping]}
  quality: {side: praise, point: good workmanship, names: [quality work, great finish, Craftsmanship]}
  tidy: {side: praise, point: left it clean and tidy, names: [cleaned up after, tidy workers, No mess]}
  fair: {side: praise, point: fair price, names: [reasonable price, stuck to quote, Value]}
  honest: {side: praise, point: honest advice, names: [honesty, no upselling, Trustworthy]}
  polite: {side: praise, point: friendly polite workers, names: [courteous crew, friendly tradesman, Manner]}
  informed: {side: praise, point: explained and kept informed, names: [good communication, clear explanations, Regular updates]}
