# The English word lists of themes.py. Model-written.

determiners:
  - a an the my our your their his her its this that these those some any all each every both whole entire overall
prepositions:
  - of in on at from for with by near inside outside during
take a particle: [check log sign plug add drop walk built opt dine eat turn]

# Nouns that add nothing to the word before them, or that point to the word after "of". In the singular.
vague nouns:
  - quality size area situation experience option choice selection variety range level amount number lack issue problem
  - process procedure system unit facility setup arrangement itself availability condition state type kind member

negations:
  - not no never nobody noone nothing none cannot cant couldnt didnt doesnt dont hadnt hasnt havent isnt arent wasnt
  - werent wont wouldnt shouldnt
absences: [lack lacks lacked without]
fillers:
  - a an the i we you they he she it me us them him her my our your their this that here there one anyone ever yet still
  - am is are was were be been being do does did have has had will would can could should ill id im ive weve to at for
  - very really so too quite rather pretty fairly extremely incredibly absolutely totally completely utterly truly super
  - definitely certainly highly just simply even bit little slightly somewhat all always already such much most way and

# Each line is one theme. Only wordings that mean the same in any trade belong on a line: "mobile" and "phone" do, but
# not "server" and "waiter". A wording on a line of its own is a compound that must not join its last word.
aspects:
  # People and service
  - staff, employee, personnel, worker, team, crew, staff member, team member, member of staff
  - waiter, waitress, wait staff, waiting staff
  - reception, front desk, receptionist, reception desk, reception staff, front desk staff, desk staff, desk clerk
  - manager, management
  - customer service, customer support, customer care, support, support team, help desk, helpline, tech support
  - bartender, barman, barmaid, bar staff
  - housekeeping, housekeeper, cleaning staff, maid, maid service, cleaning service, room cleaning, housekeeping service
  - cashier, checkout staff, till staff
  - salesperson, salesman, saleswoman, sales assistant, shop assistant, sales rep
  - teacher, instructor, tutor, lecturer, professor
  - doctor, physician, gp, dr
  - technician, repairman, engineer
  - courier, delivery driver, delivery man, delivery guy
  - queue, queuing, queueing, wait, waiting, wait time, waiting time
  - booking, reservation
  - check in, checking in, check in time
  - check out, checking out, check out time
  - opening hours, opening times, business hours
  - reply, response, response time
  - email, mail
  - room service
  # Money and orders
  - price, cost, pricing, price tag, price point
  - value, value for money
  - fee, surcharge, extra charge, additional charge, hidden charge, extra fee, additional fee, hidden fee
  - bill, invoice, billing
  - refund, reimbursement, money back
  - discount, coupon, voucher, promo code, discount code
  - warranty, guarantee
  - delivery, shipping, shipment, postage, delivery time, shipping time, delivery service
  - parcel, package
  - packaging, packing, wrapping
  - subscription, membership
  - product, item
  - instructions, manual, user manual, user guide, instruction manual, documentation, docs
  # Buildings and travel
  - wifi, internet, wireless, wlan, broadband, wifi connection, internet connection, wifi signal, internet access,
    wifi access, wifi speed, internet speed, wifi service, internet service, wireless internet, wifi network
  - air conditioning, air conditioner, air con, ac, air condition, ac unit, hvac, climate control
  - heating, heater, radiator
  - lift, elevator
  - toilet, restroom, washroom, loo, lavatory, wc
  - bathroom, en suite, shower room
  - bathtub, tub, bath
  - tap, faucet
  - sink, basin, wash basin
  - parking, car park, parking lot, parking garage, parking space, parking spot, car parking
  - valet, valet parking, valet service
  - room, bedroom, hotel room, guest room
  - bed, mattress
  - sheets, bedding, linen, bed sheets, bed linen
  - duvet, comforter, quilt
  - sofa, couch, settee
  - curtains, drapes, blinds
  - wardrobe, closet
  - carpet, carpeting, rug
  - corridor, hallway
  - lobby, foyer
  - terrace, patio, outdoor seating, outside seating
  - seat, seating, chair
  - pool, swimming pool
  - gym, fitness center, fitness centre, fitness room
  - fridge, refrigerator, mini fridge
  - coffee machine, coffee maker
  - tv, television, telly
  - socket, outlet, power outlet, plug socket, power socket, electrical outlet
  - lighting, lights
  - key card, room key, card key
  - toiletries, bath products
  - rubbish, trash, garbage, litter
  - bin, trash can, garbage can, waste basket
  - smell, odour, odor, stench, stink
  - mould, mold, mildew
  - cockroach, roach
  - mouse, mice
  - noise, racket
  - soundproofing, sound insulation, noise insulation
  - atmosphere, ambience, ambiance, vibe
  - decor, decoration, interior, interior design
  - cleanliness, hygiene, cleanness
  - neighbourhood, neighborhood, surroundings
  - shop, store
  - luggage, baggage, suitcase
  - taxi, cab
  - subway, metro
  - shuttle, shuttle bus, shuttle service, airport shuttle
  - plane, aircraft, airplane, aeroplane
  - leg room, leg space
  - hot water, warm water
  - water pressure, shower pressure
  - bed bug
  - hot tub, jacuzzi
  - waiting room
  - changing room, locker room, fitting room
  # Food
  - food, meal, cuisine
  - portion, serving, helping
  - starter, appetizer, appetiser
  - main course, entree
  - dessert, pudding
  - drink, beverage
  - fries, french fries
  - burger, hamburger
  - prawn, shrimp
  - vegetables, veg, veggies
  - doughnut, donut
  - taste, flavour, flavor
  - takeaway, takeout
  - cutlery, silverware, utensils
  - breakfast, breakfast buffet
  - ice cream, gelato
  # Things and software
  - app, application, mobile app
  - website, web page
  - interface, ui, user interface
  - login, sign in, logging in, signing in
  - ad, advert, advertisement, advertising, commercials
  - update, upgrade
  - battery, battery life
  - screen, display
  - touchpad, trackpad
  - sound, audio
  - microphone, mic
  - cable, cord
  - charger, power adapter, power supply
  - headphones, earphones, earbuds, headset
  - phone, smartphone, mobile, mobile phone, cell phone, telephone
  - photo, photograph, pic
  - hard drive, hard disk, hdd
  - remote, remote control
  - installation, install
  - colour, color
  - zip, zipper
  - fabric, material, cloth
  - trousers, pants
  - tyre, tire
  - film, movie
  - plot, story, storyline
  - lesson, lecture
  - assignment, homework, coursework
  - exam, quiz, quizzes
  - child, children, kid

opinions:
  - never again, not come back, not coming again, not go back, not be back, not return, not stay again, not buy again,
    not use again, not order again, not visit again, last time, not go again, not shop again, not book again
  - come back, be back, go back, return, come again, stay again, buy again, use again, order again, visit again,
    go again, book again
  - not recommend, avoid, stay away, steer clear, not bother, not buy, go elsewhere, look elsewhere
  - recommend, recommendation
  - never rang back, never called back, no call back, no reply, no response, never responded, never answered,
    never got back, never heard back, not hear back, not get back, no answer, never phoned back, unanswered,
    never returned call, not ring back, not pick up, not picked up
  - never arrived, never came, not arrive, never received, never delivered, never showed up, never turned up, not show up
  - stopped working, not work, broke, broken, died, quit working, broke down, faulty, defective, fell apart
  - works well, works great, works perfectly, works fine, works
  - expensive, overpriced, pricey, pricy, costly, rip off
  - waste of money, not worth, not worth money, not worth price, save money, wasted money
  - good value, great value, worth, worth money, worth every penny, bargain, affordable, reasonably priced
  - slow, took ages, took forever, took long, waited ages, waited forever, waited, long wait, kept waiting
  - late, delayed, arrived late
  - fast, quick, speedy, prompt
  - rude, impolite, unfriendly, not friendly, disrespectful, discourteous
  - friendly, welcoming, polite, courteous
  - unhelpful, not helpful, no help
  - dirty, filthy, unclean, not clean, grubby, grimy
  - clean, spotless, immaculate
  - noisy, loud, not quiet
  - small, tiny, cramped
  - uncomfortable, not comfortable, uncomfy
  - comfortable, comfy
  - terrible, awful, horrible, dreadful, bad, worst, poor, appalling, horrendous, not good, rubbish, sucks
  - disappointed, disappointment, let down, not impressed, underwhelming, expected better, expected more
  - great, excellent, amazing, fantastic, wonderful, awesome, brilliant, superb, outstanding, perfect, fabulous
  - good, nice, lovely, pleasant
  - happy, pleased, satisfied, delighted
  - okay, ok, alright, average, fine
  - charged twice, double charged, overcharged, billed twice
  - crashes, keeps crashing, freezes, keeps freezing
  - delicious, tasty, yummy
  - bland, tasteless, flavourless, flavorless, no flavour, no flavor, no taste
  - easy, simple, easy to use, user friendly, straightforward
