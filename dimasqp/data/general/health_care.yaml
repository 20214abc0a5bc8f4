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
themes:
  no_appt: {side: complaint, point: hard to get an appointment, names: [appointment availability, no slots, 8am scramble, Access]}
  phones: {side: complaint, point: phone not answered, names: [can't get through, phone queue, Unanswered calls]}
  wait_room: {side: complaint, point: long wait to be seen, names: [waiting room delays, clinic running late, door-to-doctor time]}
  wait_list: {side: complaint, point: long waiting list, names: [waiting lists, referral delay, RTT backlog]}
  cancelled: {side: complaint, point: appointment cancelled, names: [cancelled appointments, postponed surgery, Rescheduling]}
  dismissed: {side: complaint, point: doctor did not listen, names: [concerns dismissed, not taken seriously, Not listened to]}
  rushed: {side: complaint, point: rushed consultation, names: [rushed visit, too little time with doctor, Conveyor belt]}
  misdiagnosis: {side: complaint, point: missed or wrong diagnosis, names: [misdiagnosis, diagnostic error, Condition missed]}
  rude_desk: {side: complaint, point: rude reception staff, names: [rude receptionists, front desk attitude, Reception manner]}
  unexplained: {side: complaint, point: care not explained, names: [lack of explanation, unclear instructions, Patient information gap]}
  results: {side: complaint, point: test results delayed, names: [waiting for results, lab turnaround, Results not communicated]}
  rx: {side: complaint, point: prescription problems, names: [refill delays, prescription errors, Rx issues]}
  surprise_bill: {side: complaint, point: unexpected charges, names: [surprise bills, billing errors, Hidden costs]}
  dirty: {side: complaint, point: dirty premises, names: [poor cleanliness, hygiene lapses, Dirty ward]}
  noise: {side: complaint, point: cannot sleep on ward, names: [noise at night, disturbed sleep, Ward quietness]}
  food: {side: complaint, point: poor hospital food, names: [bad meals, catering quality, Food]}
  parking: {side: complaint, point: parking difficult or costly, names: [parking problems, car park charges, No spaces]}
  call_bell: {side: complaint, point: left waiting for nursing help, names: [call bell response, unanswered buzzer, Staff responsiveness]}
  privacy: {side: complaint, point: lack of privacy, names: [confidentiality lapses, overheard conversations, Privacy and dignity]}
  pain: {side: complaint, point: painful rough treatment, names: [rough handling, painful procedure, Pain control]}
  listens: {side: praise, point: doctor listens and cares, names: [attentive doctor, felt heard, Bedside manner]}
  nurses: {side: praise, point: caring nurses, names: [kind nursing staff, compassionate care, Nurse praise]}
  quick: {side: praise, point: seen quickly, names: [short wait, same-day appointment, On time]}
  explained: {side: praise, point: clear explanations, names: [well explained, kept informed, Clear information]}
  worked: {side: praise, point: treatment worked, names: [good outcome, symptoms improved, Successful treatment]}
  clean: {side: praise, point: clean premises, names: [cleanliness, spotless facility, Hygiene]}
  gentle: {side: praise, point: gentle painless treatment, names: [pain-free procedure, gentle touch, Didn't hurt]}
  desk: {side: praise, point: helpful reception staff, names: [friendly front desk, welcoming receptionists, Reception praise]}
