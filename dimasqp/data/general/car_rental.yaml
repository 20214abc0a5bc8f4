things:
  company:
    names: [company, rental firm, hire company, rental experience]
    description: the company or the rental as a whole
  car:
    names: [car, vehicle, hire car, fleet]
    description: the car or van itself
  staff:
    names: [staff, desk agents, counter staff, branch team]
    description: the people at the branch
  pickup:
    names: [pick-up, collection, getting the car, branch and shuttle]
    description: reaching the branch and collecting the vehicle
  return:
    names: [return, drop-off, handing back, final inspection]
    description: giving the vehicle back and the damage check
  booking:
    names: [booking, reservation, website and app, booking terms]
    description: reserving, changing and cancelling
  insurance:
    names: [insurance, cover, excess and waivers, protection]
    description: insurance and how it is sold
  billing:
    names: [billing, charges and deposit, payments, final bill]
    description: deposits, fuel, damage and admin charges
  extras:
    names: [extras, add-ons, optional equipment, accessories]
    description: child seats, sat nav, extra drivers and the like
  support:
    names: [customer support, helpline, roadside assistance and complaints, after-sales]
    description: help during and after the rental
qualities:
  general:
    names: [general, overall, overall experience, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, cost, rates, value for money]
    description: what it costs and whether it is worth it
  honesty:
    names: [honesty, transparency, fairness, trustworthiness]
    description: clear terms and fair dealing, without tricks or pressure
  speed:
    names: [speed, waiting time, promptness, efficiency]
    description: how long things take
  ease:
    names: [ease, convenience, simplicity, flexibility]
    description: how simple and convenient it is
  courtesy:
    names: [courtesy, attitude, helpfulness, friendliness]
    description: how customers are treated
  condition:
    names: [condition, maintenance, roadworthiness, age and state]
    description: whether it is new, sound and safe
  cleanliness:
    names: [cleanliness, valeting, hygiene, dirt and smell]
    description: how clean it is
  performance:
    names: [performance, comfort and drive, practicality, how it drives]
    description: space, comfort, power and economy
  availability:
    names: [availability, getting what was booked, choice, stock]
    description: whether what was wanted or reserved is there
topics:
  money:
    names: [money, pricing and fees, costs, charges]
    description: rates, deposits and extra charges
    covers: ["*#price", "billing#*"]
  trust:
    names: [trust, fair dealing, sales ethics, integrity]
    description: whether the firm deals straight
    covers: ["*#honesty"]
  vehicle:
    names: [vehicle, the product, fleet quality, cars and equipment]
    description: the car and what comes with it
    covers: ["car#*", "extras#condition", "extras#cleanliness"]
  service:
    names: [customer service, service, people, customer care]
    description: how staff treat customers
    covers: ["staff#*", "support#*"]
  handover:
    names: [handover, collection and return, branch process, turnaround]
    description: collecting and returning the car
    covers: ["pickup#*", "return#*"]
  before:
    names: [before the trip, reservations, sales, booking and cover]
    description: booking and choosing cover
    covers: ["booking#*", "insurance#*"]
themes:
  queue: {side: complaint, point: long wait at pick-up, names: [counter queues, desk wait time, Slow collection]}
  sell: {side: complaint, point: pressured to buy insurance, names: [insurance hard sell, CDW upselling, Forced cover]}
  added: {side: complaint, point: extras added without consent, names: [unauthorised add-ons, contract packing, Charged for declined extras]}
  damage: {side: complaint, point: unfair damage charge, names: [bogus damage claims, damage recharge disputes, Billed for old scratches]}
  deposit: {side: complaint, point: deposit not returned, names: [late deposit refund, pre-auth not released, Deposit outstanding]}
  hold: {side: complaint, point: deposit too high, names: [large security hold, deposit size, Huge pre-auth]}
  fuel: {side: complaint, point: unfair fuel charge, names: [refuelling fees, fuel policy, Charged for a full tank]}
  fees: {side: complaint, point: high extra fees, names: [hidden fees, admin charges and surcharges, Junk fees]}
  nocar: {side: complaint, point: no car despite booking, names: [reservation not honoured, overbooking, Out of cars]}
  wrongcar: {side: complaint, point: not the car booked, names: [wrong vehicle class, downgrade, Or similar substitution]}
  card: {side: complaint, point: payment card or documents refused, names: [refused at the desk, debit card declined, Rental denied on terms]}
  dirty: {side: complaint, point: dirty car, names: [car not cleaned, valeting standards, Smoke smell and litter]}
  fault: {side: complaint, point: car faulty or broke down, names: [mechanical problems, breakdowns, Vehicle defects, poor maintenance]}
  old: {side: complaint, point: old worn car, names: [ageing fleet, high mileage cars, Tired vehicles]}
  rude: {side: complaint, point: rude staff, names: [agent attitude, rude counter staff, Discourtesy]}
  contact: {side: complaint, point: cannot reach customer service, names: [no answer, hold times, Emails ignored]}
  roadside: {side: complaint, point: poor roadside assistance, names: [slow breakdown recovery, RSA failure, Left at the roadside]}
  shuttle: {side: complaint, point: long wait for shuttle, names: [shuttle delays, courtesy bus frequency, No transfer bus]}
  find: {side: complaint, point: branch hard to find, names: [poor directions, returns signage, Wayfinding]}
  closed: {side: complaint, point: nobody there at return, names: [unattended drop-off, branch closed, No check-in agent]}
  seat: {side: complaint, point: child seat bad or missing, names: [child seat problems, baby seat not supplied, Car seats]}
  quick: {side: praise, point: quick pick-up, names: [fast collection, no queue, Counter bypass]}
  kind: {side: praise, point: friendly helpful staff, names: [helpful agents, staff praise, Great service]}
  car: {side: praise, point: good car, names: [nice vehicle, new comfortable car, Fleet quality]}
  clean: {side: praise, point: clean car, names: [spotless vehicle, well valeted, Cleanliness]}
  value: {side: praise, point: good price, names: [low rates, value for money, Cheap]}
  honest: {side: praise, point: no hidden charges or pressure, names: [transparent pricing, no upsell, Straight dealing]}
  back: {side: praise, point: easy return, names: [quick drop-off, smooth return, Hassle-free handback]}
  upgrade: {side: praise, point: free upgrade, names: [complimentary upgrade, bumped up a class, Upgraded]}
