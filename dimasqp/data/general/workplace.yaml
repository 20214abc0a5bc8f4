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
