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
