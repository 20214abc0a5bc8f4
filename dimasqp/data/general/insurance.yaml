things:
  insurer:
    names: [insurer, company, insurance provider, carrier]
    description: the insurance company as a whole
  policy:
    names: [policy, cover, plan, insurance product]
    description: the insurance bought, its terms and its premium
  claims:
    names: [claims, claim handling, payouts, settlement process]
    description: making a claim and getting paid
  support:
    names: [customer service, call centre, representatives, helpdesk]
    description: the people who answer calls, chats and emails
  agent:
    names: [agent, broker, adviser, sales team]
    description: the people who sell and advise on policies
  website:
    names: [website, app, online portal, digital tools]
    description: quoting and managing policies online
  renewal:
    names: [renewal, billing and cancellation, policy admin, account changes]
    description: renewing, paying for, changing and ending a policy
  assistance:
    names: [assistance, repair network, partners, roadside and emergency help]
    description: garages, recovery, hire cars and contractors that the insurer sends
qualities:
  general:
    names: [general, overall, sentiment, overall experience]
    description: plain liking or disliking, with no particular respect named
  price:
    names: [price, premiums, value for money, cost, affordability]
    description: what it costs, including fees and excess
  speed:
    names: [speed, delays, response time, timeliness]
    description: how long things take
  ease:
    names: [ease, simplicity, hassle, customer effort]
    description: how much work it takes to get something done
  coverage:
    names: [coverage, scope, benefits and exclusions, level of protection]
    description: what is and is not included
  fairness:
    names: [fairness, integrity, good faith, keeping promises]
    description: whether decisions and practices are just and honest
  communication:
    names: [communication, clarity, updates, information]
    description: whether customers are kept informed and can understand
  courtesy:
    names: [courtesy, empathy, manner, friendliness]
    description: how kindly people are treated
  competence:
    names: [competence, accuracy, expertise, getting it right]
    description: whether work is done properly and without errors
topics:
  moment_of_need:
    names: [claims experience, when things go wrong, after an incident, loss handling]
    description: what happens when the insurance is needed
    covers: ["claims#*", "assistance#*"]
  cost:
    names: [pricing, money, value, what we charge]
    description: premiums and fees
    covers: ["*#price"]
  people:
    names: [service, staff, people, customer care]
    description: dealings with employees and agents
    covers: ["support#*", "agent#*", "*#courtesy"]
  trust:
    names: [trust, openness, conduct, reputation]
    description: fair dealing and clear information
    covers: ["*#fairness", "*#communication"]
  product:
    names: [product, offering, terms, what is insured]
    description: the policy and what it covers
    covers: ["policy#*", "*#coverage"]
  admin:
    names: [administration, self service, processes, managing the policy]
    description: buying and running a policy
    covers: ["website#*", "renewal#*", "*#ease"]
