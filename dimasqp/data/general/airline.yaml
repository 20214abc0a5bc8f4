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
themes:
  delay: {side: complaint, point: flight delayed, names: [flight delays, late departure, OTP, Delayed]}
  cancelled: {side: complaint, point: flight cancelled, names: [cancellations, flight cancelled, CXL flights]}
  no_updates: {side: complaint, point: no updates during disruption, names: [lack of updates, kept in the dark, IROPS comms, No information]}
  stranded: {side: complaint, point: no care when stranded, names: [left stranded, duty of care, no hotel or meal vouchers]}
  bag_lost: {side: complaint, point: bag did not arrive, names: [lost luggage, mishandled bags, Missing bag, bag not loaded]}
  bag_damaged: {side: complaint, point: bag damaged, names: [damaged baggage, broken suitcase, Bag damage]}
  bag_wait: {side: complaint, point: long wait for bags, names: [slow baggage delivery, carousel wait, Late bags, first-bag time]}
  bag_fees: {side: complaint, point: high bag fees, names: [baggage charges, gate bag fee, excess baggage cost]}
  legroom: {side: complaint, point: not enough legroom, names: [cramped seating, legroom, seat pitch, Tight seats]}
  rude_crew: {side: complaint, point: rude crew, names: [rude flight attendants, crew attitude, FA rudeness]}
  bad_food: {side: complaint, point: poor meal quality, names: [bad food, meal quality, Inedible meals]}
  special_meal: {side: complaint, point: special meal not provided, names: [missing special meal, SPML not loaded, dietary request missed]}
  screen_broken: {side: complaint, point: seat screen not working, names: [broken screens, IFE fault, Dead seatback TV]}
  wifi_bad: {side: complaint, point: wifi does not work, names: [wifi not working, inflight connectivity, Slow internet]}
  checkin_queue: {side: complaint, point: long check-in queue, names: [check-in queues, bag drop wait, understaffed desks]}
  boarding_chaos: {side: complaint, point: disorganised boarding, names: [chaotic boarding, gate scrum, Boarding process]}
  refund_wait: {side: complaint, point: refund or compensation not paid, names: [outstanding refunds, unpaid claims, refund backlog, Money owed]}
  unreachable: {side: complaint, point: cannot reach customer service, names: [can't get through, hold times, call centre wait, No human contact]}
  app_fails: {side: complaint, point: app or website fails, names: [app errors, website crashes, Digital bugs]}
  split_seats: {side: complaint, point: party seated apart, names: [families split up, not seated together, Split seating]}
  dirty_cabin: {side: complaint, point: dirty cabin, names: [dirty plane, cabin cleanliness, turnaround clean missed]}
  kind_crew: {side: praise, point: friendly crew, names: [friendly crew, warm service, Crew attitude]}
  on_time: {side: praise, point: flight on time, names: [punctuality, on-time arrival, No delays]}
  comfy_seat: {side: praise, point: comfortable roomy seat, names: [seat comfort, good legroom, Comfy seats]}
  good_food: {side: praise, point: good food, names: [tasty meals, good catering, Meal praise]}
  low_fare: {side: praise, point: low fares, names: [cheap tickets, good value fares, Price]}
  quick_checkin: {side: praise, point: quick check-in, names: [fast check-in, no queue at bag drop, Smooth check-in]}
  good_films: {side: praise, point: good film selection, names: [entertainment choice, IFE content, Lots of movies]}
  recovery: {side: praise, point: disruption handled well, names: [service recovery, proactive rebooking, looked after in disruption]}
