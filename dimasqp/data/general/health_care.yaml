things:
  provider:
    names: [practice, hospital, clinic, provider, health centre]
    description: the hospital, clinic or practice as a whole
  doctors:
    names: [doctors, physicians, clinicians, consultants and dentists]
    description: doctors, surgeons, dentists and therapists
  nurses:
    names: [nurses, nursing staff, care team, midwives and assistants]
    description: nurses, midwives, technicians and care assistants
  reception:
    names: [reception, front desk, office staff, admin team]
    description: receptionists and office staff
  appointments:
    names: [appointments, booking, scheduling, referrals and visits]
    description: getting an appointment and being seen
  treatment:
    names: [treatment, procedures, medical care, therapy and surgery]
    description: the care given and its results
  tests:
    names: [tests, diagnostics, labs and scans, results]
    description: tests, scans and their results
  pharmacy:
    names: [pharmacy, prescriptions, medication, refills]
    description: prescribing and dispensing medicine
  facilities:
    names: [facilities, building, wards and waiting rooms, environment, amenities]
    description: rooms, equipment, parking and meals
  billing:
    names: [billing, bills, payments and insurance, accounts office]
    description: charges, invoices and insurance paperwork
qualities:
  general:
    names: [general, overall, patient satisfaction, overall experience]
    description: plain liking or disliking, with no particular respect named
  compassion:
    names: [compassion, bedside manner, kindness, dignity and respect]
    description: whether patients are heard and treated kindly
  competence:
    names: [competence, skill, professionalism, thoroughness and accuracy]
    description: whether work is done skilfully and without mistakes
  effectiveness:
    names: [effectiveness, outcome, results, did it help]
    description: whether the patient got better
  waiting:
    names: [waiting time, delays, punctuality, speed]
    description: how long things take
  communication:
    names: [communication, explanations, information, being kept informed]
    description: how clearly and reliably patients are told things
  access:
    names: [access, availability, convenience, ease of getting care]
    description: how easy it is to reach, book or obtain
  cleanliness:
    names: [cleanliness, hygiene, infection control, sanitation]
    description: how clean it is
  comfort:
    names: [comfort, pain and ease, physical comfort, rest and privacy]
    description: pain, noise, privacy and bodily ease
  cost:
    names: [cost, price, affordability, charges]
    description: what the patient pays
topics:
  staff:
    names: [staff, people, personnel, our team]
    description: everyone who deals with patients
    covers: ["doctors#*", "nurses#*", "reception#*"]
  clinical:
    names: [clinical quality, quality of care, medical standards, patient safety]
    description: whether the medicine is good
    covers: ["treatment#*", "*#competence", "*#effectiveness"]
  access:
    names: [access to care, patient flow, getting seen, waits and booking]
    description: getting care in good time
    covers: ["appointments#*", "*#waiting", "*#access"]
  relationship:
    names: [patient relations, human side, empathy and information, interpersonal care]
    description: how patients are spoken to and listened to
    covers: ["*#compassion", "*#communication"]
  environment:
    names: [environment, premises, estates, surroundings]
    description: the physical setting
    covers: ["facilities#*", "*#cleanliness"]
  money:
    names: [money, finance, fees, cost of care]
    description: prices and bills
    covers: ["billing#*", "*#cost"]
