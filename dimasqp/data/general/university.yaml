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
