things:
  airline:
    names: [airline, carrier, the company, flight experience]
    description: the airline or the trip as a whole
  flight:
    names: [flight, schedule, departures and arrivals, flight operations]
    description: the running of the flight, its timing, connections and piloting
  crew:
    names: [cabin crew, flight attendants, crew, onboard staff]
    description: the people who serve on board
  cabin:
    names: [seats, cabin, seating and aircraft, plane interior]
    description: seats, legroom, toilets and the aircraft itself
  catering:
    names: [catering, food and drink, meals, inflight dining]
    description: what is served or sold to eat and drink
  entertainment:
    names: [entertainment, IFE, screens and wifi, inflight media]
    description: films, screens, headphones, wifi and power
  baggage:
    names: [baggage, luggage, bags, luggage handling]
    description: hold and hand luggage, its rules and its handling
  ground:
    names: [ground service, check-in and boarding, airport experience, gate and lounge]
    description: check-in desks, gates, boarding, lounges and their staff
  booking:
    names: [booking, tickets, website and app, reservations]
    description: fares, tickets, the website, app and loyalty scheme
  support:
    names: [customer support, call centre, claims and refunds, aftercare]
    description: help lines, complaints, refunds and compensation
qualities:
  general:
    names: [general, overall, overall opinion, satisfaction]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, fares and fees, value for money, cost]
    description: what it costs and whether it is worth it
  timeliness:
    names: [timeliness, punctuality, speed, delays and waiting]
    description: whether things happen on time and without waits
  comfort:
    names: [comfort, space, legroom and ease, physical comfort]
    description: room, temperature, noise and smoothness
  courtesy:
    names: [courtesy, attitude, helpfulness, friendliness]
    description: how passengers are treated
  communication:
    names: [communication, information, updates, transparency]
    description: whether passengers are told things clearly and truthfully
  reliability:
    names: [reliability, dependability, delivering as promised, safety and trust]
    description: whether what was booked is delivered, safely and without loss
  quality:
    names: [quality, standard, condition, taste and upkeep]
    description: how good, fresh, clean or well kept something is
  choice:
    names: [choice, selection, availability, what is offered]
    description: whether things are offered, in enough range and quantity
  ease:
    names: [ease, convenience, simplicity, organisation]
    description: how simple, flexible and well organised it is
topics:
  onboard:
    names: [on board, inflight experience, in the air, cabin product]
    description: everything during the flight
    covers: ["cabin#*", "catering#*", "entertainment#*", "crew#*"]
  people:
    names: [customer service, staff, service, passenger care]
    description: how staff treat passengers
    covers: ["crew#*", "support#*", "*#courtesy"]
  operations:
    names: [operations, on-time performance, disruption, delays and cancellations]
    description: whether flights run as planned
    covers: ["flight#timeliness", "flight#reliability", "flight#communication"]
  money:
    names: [pricing, value, fees, money]
    description: fares and extra charges
    covers: ["*#price"]
  airport:
    names: [at the airport, ground handling, terminal, airport services]
    description: what happens before take-off and after landing
    covers: ["ground#*", "baggage#*"]
  information:
    names: [information, keeping customers informed, comms, clarity]
    description: what passengers are told
    covers: ["*#communication"]
