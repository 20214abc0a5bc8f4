things:
  course:
    names: [course, class, programme, training, bootcamp]
    description: the course as a whole
  instructor:
    names: [instructor, teacher, presenter, trainer, lecturer]
    description: the person who teaches it
  content:
    names: [content, curriculum, lessons, topics covered, syllabus]
    description: what is taught, with its explanations and examples
  videos:
    names: [videos, recordings, audio and picture, production, media]
    description: the recordings, their sound, picture and captions
  exercises:
    names: [exercises, assignments, projects and labs, practice, hands-on work]
    description: practical work for the learner to do
  assessment:
    names: [assessment, quizzes, tests and grading, exams, marking]
    description: quizzes, exams, grading and feedback on work
  materials:
    names: [materials, resources, downloads, handouts and files, readings]
    description: slides, notes, code and other supporting files
  platform:
    names: [platform, website, app and player, learning portal, LMS]
    description: the site or app, and its accounts and billing
  support:
    names: [support, mentors and community, Q&A, help, forums]
    description: help from staff, mentors and other learners
  certificate:
    names: [certificate, credential, qualification, diploma]
    description: the award at the end
qualities:
  general:
    names: [general, overall, satisfaction, overall impression]
    description: plain liking or disliking, with no particular respect named
  clarity:
    names: [clarity, understandability, explanation, ease of following]
    description: how easy it is to hear, see and understand
  depth:
    names: [depth, coverage, thoroughness, amount, level of detail]
    description: how much there is and how far it goes
  pace:
    names: [pace, difficulty, level, workload, length and speed]
    description: whether it is too fast, slow, long, hard or easy
  usefulness:
    names: [usefulness, practical value, relevance, outcomes, career benefit]
    description: whether it helps in work or life
  engagement:
    names: [engagement, interest, enjoyment, motivation]
    description: whether it holds attention or bores
  accuracy:
    names: [accuracy, currency, correctness, expertise, being up to date]
    description: whether it is right, knowledgeable and current
  structure:
    names: [structure, organisation, flexibility, ease of use]
    description: how well it is ordered and how convenient it is
  reliability:
    names: [reliability, technical quality, glitches, working order]
    description: whether things work technically
  responsiveness:
    names: [responsiveness, helpfulness, availability, turnaround]
    description: whether people reply and help in good time
  price:
    names: [price, cost, value for money, fees and billing]
    description: what it costs, how it is charged and whether it is worth it
topics:
  teaching:
    names: [teaching, instruction, delivery, pedagogy]
    description: the teacher and how things are explained
    covers: ["instructor#*", "*#clarity", "*#engagement"]
  curriculum:
    names: [curriculum, course design, subject matter, what is taught]
    description: the content and its supporting materials
    covers: ["content#*", "materials#*", "*#depth", "*#pace"]
  practice:
    names: [practice, learning by doing, coursework, tasks and tests]
    description: exercises and assessment
    covers: ["exercises#*", "assessment#*"]
  technology:
    names: [technology, technical side, tech and production, e-learning tools]
    description: the platform and the recordings
    covers: ["platform#*", "videos#*", "*#reliability"]
  service:
    names: [learner support, service, student care, getting help]
    description: help given to learners
    covers: ["support#*", "*#responsiveness"]
  return:
    names: [return on investment, payoff, value, cost and benefit]
    description: what learners pay and what they gain
    covers: ["certificate#*", "*#price", "*#usefulness"]
