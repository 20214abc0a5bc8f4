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
