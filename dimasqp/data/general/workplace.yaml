things:
  company:
    names: [company, employer, organisation, the firm, place to work]
    description: the employer as a whole
  managers:
    names: [managers, supervisors, line management, bosses, team leads]
    description: direct and middle managers
  leadership:
    names: [leadership, senior management, executives, C-suite, owners]
    description: the people at the top and their decisions
  colleagues:
    names: [colleagues, coworkers, team, peers]
    description: the people one works beside
  pay:
    names: [pay, salary, compensation, wages and bonuses]
    description: wages, raises, bonuses and payroll
  benefits:
    names: [benefits, perks, package, insurance and leave]
    description: pension, health cover, holiday and extras
  hours:
    names: [hours, schedule, shifts, working pattern, rota and remote work]
    description: when and where people have to work
  work:
    names: [the work, job, role, daily tasks, duties]
    description: the work itself and its targets
  career:
    names: [career, training and promotion, development, progression]
    description: onboarding, learning and moving up
  workplace:
    names: [office, work environment, site and equipment, facilities and tools]
    description: buildings, location, equipment and systems
qualities:
  general:
    names: [general, overall, job satisfaction, overall feeling]
    description: plain liking or disliking, with no particular respect named
  generosity:
    names: [amount, generosity, competitiveness, how much is offered]
    description: whether enough is given
  fairness:
    names: [fairness, equity, equal treatment, ethics]
    description: whether people are treated justly and without favourites
  support:
    names: [supportiveness, respect, care and recognition, friendliness]
    description: whether people are helped, valued and treated kindly
  communication:
    names: [communication, transparency, openness, being heard]
    description: whether information flows up and down
  flexibility:
    names: [flexibility, autonomy, freedom, trust to decide]
    description: how much say people have over their time and work
  pressure:
    names: [workload, stress, pressure, work-life balance]
    description: how heavy the demands are
  competence:
    names: [competence, effectiveness, organisation, how well it runs]
    description: whether people, processes and tools do their job
  stability:
    names: [stability, job security, predictability, turnover]
    description: whether jobs and arrangements can be counted on
  growth:
    names: [growth, challenge, opportunity, interest and learning]
    description: whether it is stimulating and leads somewhere
  safety:
    names: [safety, health and safety, physical conditions, comfort]
    description: physical risk and comfort at work
topics:
  rewards:
    names: [total rewards, comp and benefits, remuneration, money and perks]
    description: what employees get for their work
    covers: ["pay#*", "benefits#*"]
  management:
    names: [management, how we are led, people in charge, leaders]
    description: managers at every level
    covers: ["managers#*", "leadership#*"]
  culture:
    names: [culture, values, atmosphere, climate, belonging]
    description: how people treat each other
    covers: ["colleagues#*", "*#support", "*#fairness", "*#communication"]
  balance:
    names: [work-life balance, wellbeing, burnout risk, time and load]
    description: how work fits with life
    covers: ["hours#*", "*#pressure"]
  future:
    names: [prospects, career outlook, future, advancement and security]
    description: whether there is a future here
    covers: ["career#*", "*#growth", "*#stability"]
  conditions:
    names: [working conditions, resources, enablement, physical setup]
    description: the place and the tools
    covers: ["workplace#*", "*#safety"]
themes:
  low_pay: {side: complaint, point: low pay, names: [low pay, below-market salary, comp not competitive, Underpaid]}
  no_raise: {side: complaint, point: little or no pay rise, names: [lack of raises, pay freeze, merit increases, Stagnant wages]}
  payroll: {side: complaint, point: pay late or wrong, names: [payroll errors, late wages, Incorrect paychecks]}
  unpaid_time: {side: complaint, point: unpaid extra hours, names: [unpaid overtime, working off the clock, OT not compensated]}
  no_promotion: {side: complaint, point: no chance of promotion, names: [lack of career progression, limited advancement, internal mobility, Dead end]}
  favouritism: {side: complaint, point: favouritism, names: [favouritism, nepotism, managers play favorites, Unequal treatment]}
  micromanage: {side: complaint, point: micromanagement, names: [micromanagement, over-monitoring, lack of autonomy, No trust]}
  bullying: {side: complaint, point: bullying by managers, names: [bullying, abusive bosses, hostile manager behaviour, Intimidation]}
  understaffed: {side: complaint, point: short staffed, names: [understaffing, staff shortages, headcount gaps, Not enough people]}
  long_hours: {side: complaint, point: long working hours, names: [long hours, poor work-life balance, WLB, Always on]}
  rota: {side: complaint, point: unpredictable schedule, names: [last-minute schedule changes, rota notice, Erratic shifts]}
  no_training: {side: complaint, point: too little training, names: [lack of training, poor onboarding, L&D gap, Sink or swim]}
  layoffs: {side: complaint, point: layoffs and job insecurity, names: [layoffs, redundancies, RIFs, Job insecurity]}
  poor_comms: {side: complaint, point: staff not kept informed, names: [poor internal communication, kept in the dark, top-down comms, No transparency]}
  not_heard: {side: complaint, point: staff feedback ignored, names: [not being listened to, employee voice, Feedback ignored]}
  unvalued: {side: complaint, point: staff not appreciated, names: [lack of recognition, feeling undervalued, Just a number]}
  rto: {side: complaint, point: required to work in office, names: [return-to-office mandate, RTO, no remote option, WFH removed]}
  old_tools: {side: complaint, point: outdated or faulty systems, names: [outdated technology, legacy systems, broken equipment, Poor tools]}
  targets: {side: complaint, point: unrealistic targets, names: [unrealistic targets, quota pressure, KPIs, Impossible goals]}
  time_off: {side: complaint, point: hard to take time off, names: [leave requests denied, PTO approval, Can't take holiday]}
  cliques: {side: complaint, point: cliques and gossip, names: [office politics, cliquey culture, gossip and backstabbing, Drama]}
  turnover: {side: complaint, point: high staff turnover, names: [high turnover, attrition, people keep leaving, Revolving door]}
  unsafe: {side: complaint, point: unsafe working conditions, names: [safety hazards, H&S breaches, Unsafe conditions]}
  weak_benefits: {side: complaint, point: poor benefits, names: [weak benefits package, costly health plan, few perks, Benefits gap]}
  good_team: {side: praise, point: good colleagues, names: [great coworkers, supportive team, camaraderie, The people]}
  good_boss: {side: praise, point: supportive manager, names: [supportive managers, good line manager, Boss has my back]}
  good_pay: {side: praise, point: good pay, names: [competitive pay, good salary, Strong comp]}
  benefits: {side: praise, point: good benefits, names: [good benefits, generous package, health cover and pension, Perks]}
  flexible: {side: praise, point: flexible working, names: [flexible hours, remote and hybrid work, WFH, Flexibility]}
  learning: {side: praise, point: good learning opportunities, names: [training and development, learning a lot, L&D]}
  promotion: {side: praise, point: good chances of promotion, names: [career progression, promotion from within, Room to grow]}
  balance: {side: praise, point: good work-life balance, names: [work-life balance, reasonable hours, WLB]}
  interesting: {side: praise, point: interesting work, names: [interesting projects, meaningful work, Variety]}
