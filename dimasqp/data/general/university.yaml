things:
  course:
    names: [course, module, class, unit, subject]
    description: the course as a whole
  lecturer:
    names: [lecturer, professor, instructor, teacher, faculty]
    description: the person in charge of teaching
  lectures:
    names: [lectures, class sessions, teaching sessions, contact hours]
    description: the lectures and what is covered in them
  assistants:
    names: [teaching assistants, TAs, tutors, demonstrators]
    description: those who help teach and run small groups
  practicals:
    names: [labs and seminars, practicals, tutorials, small-group work, workshops]
    description: labs, seminars, discussions and field trips
  materials:
    names: [materials, readings, slides and textbook, learning resources]
    description: slides, notes, books, recordings and the course site
  assignments:
    names: [assignments, coursework, homework, projects and essays]
    description: work done outside class
  exams:
    names: [exams, tests, midterms and finals, quizzes]
    description: examinations and preparation for them
  marking:
    names: [marking, grading, feedback, grades and comments]
    description: how work is marked and commented on
  facilities:
    names: [facilities, rooms, classroom and equipment, timetable and venue]
    description: rooms, equipment and scheduling
qualities:
  general:
    names: [general, overall, satisfaction, overall rating]
    description: plain liking or disliking, with no particular respect named
  clarity:
    names: [clarity, explanation, comprehensibility, clear expectations]
    description: how easy it is to hear, read and understand
  interest:
    names: [interest, engagement, enthusiasm, stimulation]
    description: whether it inspires or bores
  usefulness:
    names: [usefulness, relevance, learning value, benefit]
    description: whether it helps students learn and is relevant
  workload:
    names: [workload, difficulty, pace, demands, level]
    description: how hard, fast or heavy it is
  fairness:
    names: [fairness, consistency, equity, impartiality]
    description: whether students are treated and assessed fairly
  support:
    names: [supportiveness, approachability, care, availability, respect]
    description: whether staff are kind, reachable and willing to help
  organisation:
    names: [organisation, planning, timeliness, structure, logistics]
    description: whether things are well ordered and on time
  expertise:
    names: [expertise, knowledge, competence, command of the subject]
    description: whether staff and materials get the subject right
  comfort:
    names: [comfort, condition, physical environment, working order]
    description: whether rooms and equipment are comfortable and work
  cost:
    names: [cost, price, expense, value for money]
    description: what students have to pay
topics:
  teaching:
    names: [teaching, instruction, teaching quality, delivery]
    description: the staff and their classes
    covers: ["lecturer#*", "lectures#*", "assistants#*", "practicals#*"]
  assessment:
    names: [assessment, assessment and feedback, evaluation, graded work]
    description: coursework, exams and marks
    covers: ["assignments#*", "exams#*", "marking#*"]
  resources:
    names: [resources, learning environment, infrastructure, provision]
    description: materials, rooms and their cost
    covers: ["materials#*", "facilities#*", "*#cost"]
  welfare:
    names: [student welfare, academic support, wellbeing, treatment of students]
    description: help, fairness and pressure
    covers: ["*#support", "*#fairness", "*#workload"]
  management:
    names: [course management, administration, organisation, coordination]
    description: how the course is run
    covers: ["*#organisation"]
  learning:
    names: [learning, outcomes, intellectual value, what students gain]
    description: how interesting and useful it is
    covers: ["*#usefulness", "*#interest"]
themes:
  slides: {side: complaint, point: lecturer just reads slides, names: [reading off slides, death by PowerPoint, Passive delivery]}
  fast: {side: complaint, point: pace too fast, names: [rushed lectures, pacing, Too fast]}
  hear: {side: complaint, point: cannot hear the lecturer, names: [inaudible lectures, mumbling, Audibility]}
  rude: {side: complaint, point: lecturer belittles students, names: [condescending staff, disrespect in class, Rudeness]}
  email: {side: complaint, point: staff hard to reach, names: [unanswered emails, staff availability, No office hours]}
  late: {side: complaint, point: marks returned late, names: [slow marking, feedback turnaround, Late grades]}
  thin: {side: complaint, point: feedback too thin, names: [unhelpful feedback, one-word comments, Feedback quality]}
  unfair: {side: complaint, point: inconsistent marking, names: [marker lottery, grading inconsistency, Moderation]}
  vague: {side: complaint, point: unclear assignment instructions, names: [vague briefs, unclear rubric, Assessment criteria]}
  load: {side: complaint, point: workload too heavy, names: [excessive workload, too much homework, Overload]}
  bunch: {side: complaint, point: deadlines bunched together, names: [deadline clashes, assessment bunching, All due at once]}
  mismatch: {side: complaint, point: exam does not match teaching, names: [untaught exam content, assessment alignment, Surprise questions]}
  time: {side: complaint, point: not enough exam time, names: [exam too long, time pressure in tests, Ran out of time]}
  group: {side: complaint, point: free riders in group work, names: [unequal group work, freeloading teammates, Group marks]}
  book: {side: complaint, point: expensive course materials, names: [textbook cost, access code fees, Hidden course costs]}
  rec: {side: complaint, point: recordings missing or faulty, names: [lecture capture problems, missing recordings, No replay]}
  cancel: {side: complaint, point: classes cancelled or moved, names: [last-minute cancellations, timetable changes, Lost contact hours]}
  room: {side: complaint, point: uncomfortable room, names: [cold or crowded rooms, teaching space, Room conditions]}
  kit: {side: complaint, point: equipment does not work, names: [broken equipment, lab and AV faults, Faulty kit]}
  old: {side: complaint, point: outdated content, names: [dated syllabus, curriculum currency, Old material]}
  site: {side: complaint, point: course site hard to use, names: [messy course page, VLE navigation, LMS layout]}
  clear: {side: praise, point: clear explanations, names: [explains well, clarity of teaching, Easy to follow]}
  engaging: {side: praise, point: engaging teaching, names: [enthusiastic lecturer, student engagement, Interesting classes]}
  caring: {side: praise, point: supportive lecturer, names: [caring staff, approachability, Pastoral support]}
  feedback: {side: praise, point: useful feedback, names: [detailed comments, constructive feedback, Feed-forward]}
  ta: {side: praise, point: helpful teaching assistants, names: [great TAs, tutor support, GTA praise]}
  real: {side: praise, point: useful for real work, names: [real-world relevance, employability, Practical skills]}
  org: {side: praise, point: well organised course, names: [good structure, course organisation, Well run]}
  notes: {side: praise, point: good course materials, names: [helpful notes and readings, learning resources, Good slides]}
