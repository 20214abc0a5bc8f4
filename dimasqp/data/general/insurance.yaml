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
themes:
  premium_rise: {side: complaint, point: premium went up, names: [renewal price hike, rate increases, price walking, Premium jump]}
  denied: {side: complaint, point: claim denied, names: [claim rejected, denials, declinature, Refused to pay]}
  slow_claim: {side: complaint, point: slow claim handling, names: [claim delays, settlement cycle time, Waiting for payout]}
  low_payout: {side: complaint, point: payout too low, names: [lowball settlement, undervaluation, Underpaid claim]}
  no_updates: {side: complaint, point: no updates or callbacks, names: [lack of claim updates, having to chase, No callback]}
  paperwork: {side: complaint, point: too much paperwork, names: [repeated document requests, evidence burden, Red tape]}
  hold: {side: complaint, point: cannot reach customer service, names: [hold times, can't get through, Call wait]}
  rude: {side: complaint, point: rude staff, names: [rude agents, lack of empathy, Staff attitude]}
  auto_renew: {side: complaint, point: renewed without consent, names: [unwanted auto-renewal, rolled over without notice, Auto-renew]}
  cancel: {side: complaint, point: hard to cancel, names: [difficult cancellation, phone-only cancelling, Can't leave]}
  fees: {side: complaint, point: high admin fees, names: [admin charges, cancellation fee, MTA fees]}
  excess: {side: complaint, point: high excess, names: [high deductible, excess too high, Out-of-pocket cost]}
  gaps: {side: complaint, point: gaps in cover, names: [exclusions, low limits, Not covered]}
  wording: {side: complaint, point: confusing policy wording, names: [unclear terms, jargon, Small print]}
  portal: {side: complaint, point: app or website fails, names: [portal errors, login trouble, App bugs]}
  repair: {side: complaint, point: poor or slow repairs, names: [approved repairer problems, supplier quality, Botched repair]}
  roadside: {side: complaint, point: long wait for assistance, names: [slow breakdown response, tow ETA, Left stranded]}
  billing: {side: complaint, point: wrong payment taken, names: [billing errors, double charge, Direct debit mistakes]}
  dropped: {side: complaint, point: policy cancelled by insurer, names: [non-renewal, dropped by insurer, Policy voided]}
  cheap: {side: praise, point: low premium, names: [competitive price, cheap quote, Savings]}
  easy_buy: {side: praise, point: easy to buy, names: [quick quote, simple sign-up, Quote and buy journey]}
  paid: {side: praise, point: claim paid promptly, names: [fast payout, smooth claim, Quick settlement]}
  kind: {side: praise, point: kind helpful staff, names: [caring staff, helpful call handlers, Empathy]}
  adviser: {side: praise, point: good advice from agent, names: [trusted broker, helpful agent, Good advice]}
  cover: {side: praise, point: broad cover, names: [comprehensive coverage, good benefits, Level of cover]}
  rescue: {side: praise, point: quick emergency help, names: [fast roadside assistance, emergency response, Help arrived fast]}
