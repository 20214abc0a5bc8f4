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
themes:
  outdated: {side: complaint, point: content is out of date, names: [outdated content, old software version, Needs update, stale material]}
  too_fast: {side: complaint, point: goes too fast for beginners, names: [pace too fast, difficulty jump, Steep curve, beginners left behind]}
  shallow: {side: complaint, point: content is too basic, names: [too basic, lacks depth, Surface level, nothing new]}
  padding: {side: complaint, point: too much filler and repetition, names: [filler, repetitive lessons, Waffle, padded runtime]}
  dull: {side: complaint, point: boring delivery, names: [monotone instructor, reads the slides, Boring, low engagement]}
  unclear: {side: complaint, point: poor explanations, names: [unclear explanations, skipped steps, Confusing teaching, not explained]}
  no_practice: {side: complaint, point: not enough practice, names: [too few exercises, all theory, No hands-on, practice gap]}
  bad_audio: {side: complaint, point: poor audio, names: [poor audio, low volume or echo, Mic quality, sound issues]}
  captions: {side: complaint, point: bad or missing subtitles, names: [subtitle problems, auto captions, CC, missing captions]}
  bad_quiz: {side: complaint, point: faulty quiz questions, names: [quiz errors, wrong answer key, Bad questions, test item quality]}
  peer_grading: {side: complaint, point: unfair peer grading, names: [peer review, unfair peer marks, Peer grading, marked by classmates]}
  no_reply: {side: complaint, point: questions go unanswered, names: [no response, unanswered Q&A, Support silence, ignored tickets]}
  dead_files: {side: complaint, point: course files are missing, names: [broken links, missing downloads, Dead resources, 404s]}
  lost_progress: {side: complaint, point: progress is not saved, names: [lost progress, completion not tracked, Progress sync, modules reset]}
  playback: {side: complaint, point: videos do not play properly, names: [buffering, playback errors, Video player, streaming problems]}
  charged: {side: complaint, point: charged without warning, names: [unexpected charge, auto-renewal, Billed after cancelling, trial billing]}
  no_refund: {side: complaint, point: refund refused, names: [refund denied, no money back, Refunds, refund policy]}
  cert_late: {side: complaint, point: certificate has not arrived, names: [missing certificate, certificate delay, Cert not issued, waiting for diploma]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, poor value, Price, cost too high]}
  upsell: {side: complaint, point: lessons are sales pitches, names: [upselling, self-promotion, Sales pitch, ads in lessons]}
  clear: {side: praise, point: clear explanations, names: [clear explanations, easy to follow, Clarity, well explained]}
  lively: {side: praise, point: engaging instructor, names: [engaging teacher, enthusiasm, Instructor energy, fun to watch]}
  applied: {side: praise, point: useful in real work, names: [practical value, applied at work, Job relevance, real-world use]}
  projects: {side: praise, point: good hands-on exercises, names: [good exercises, hands-on projects, Labs, learning by doing]}
  helpful: {side: praise, point: quick helpful support, names: [responsive support, mentor help, Fast answers, Q&A turnaround]}
  flexible: {side: praise, point: can study at own pace, names: [self-paced, fits my schedule, Flexibility, study any time]}
  exam_ready: {side: praise, point: prepares well for the exam, names: [exam prep, passed the exam, Realistic mocks, pass rate]}
  value: {side: praise, point: good value for money, names: [good value, affordable, Worth the fee, VFM]}
