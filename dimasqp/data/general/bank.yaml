things:
  bank:
    names: [bank, company, provider, institution, the brand]
    description: the bank as a whole
  account:
    names: [account, current and savings accounts, deposit products, everyday banking]
    description: checking and savings accounts, opening and closing them
  card:
    names: [card, debit and credit cards, plastic, card services]
    description: payment cards, their limits and their use
  app:
    names: [app, online banking, digital channels, website and mobile]
    description: the mobile app and the website
  support:
    names: [customer service, call centre, helpline, phone and chat agents]
    description: help given by phone, chat or email
  staff:
    names: [branch staff, tellers, employees, advisers, bankers]
    description: the people met in a branch
  branch:
    names: [branch, locations, branches and ATMs, premises]
    description: the buildings and the cash machines
  loans:
    names: [loans, lending, mortgages and credit, borrowing]
    description: mortgages, loans and overdrafts
  payments:
    names: [payments, transfers, transactions, moving money]
    description: sending, receiving and depositing money
qualities:
  general:
    names: [general, overall, overall impression, satisfaction]
    description: plain liking or disliking, with no particular respect named
  fees:
    names: [fees, charges, cost, pricing]
    description: what the customer is charged
  rates:
    names: [rates, interest and rewards, returns, APR and perks]
    description: interest paid or earned, exchange rates and cashback
  speed:
    names: [speed, waiting time, turnaround, promptness]
    description: how long things take
  ease:
    names: [ease of use, convenience, simplicity, customer effort]
    description: how easy it is to get something done
  reliability:
    names: [reliability, errors and outages, dependability, works as it should]
    description: whether things work without faults or mistakes
  security:
    names: [security, fraud protection, safety, account protection]
    description: how money and data are protected, including blocks and checks
  helpfulness:
    names: [helpfulness, attitude, courtesy and competence, care]
    description: how willing, kind and able people are
  transparency:
    names: [transparency, communication, honesty, clear information]
    description: whether customers are told the truth clearly and in time
  availability:
    names: [availability, access, choice and opening hours, what is offered]
    description: whether a service or feature is there when and where it is wanted
topics:
  people:
    names: [service, customer care, people, human contact]
    description: how customers are treated
    covers: ["support#*", "staff#*", "*#helpfulness"]
  money:
    names: [value, fees and rates, costs and returns, competitiveness]
    description: what banking here costs and earns
    covers: ["*#fees", "*#rates"]
  digital:
    names: [digital, technology, online experience, self service]
    description: banking by app or website
    covers: ["app#*"]
  trust:
    names: [trust, integrity, confidence, safety and openness]
    description: whether the bank is safe and honest
    covers: ["*#security", "*#transparency"]
  products:
    names: [products, financial products, offering, accounts cards and loans]
    description: the products the bank sells
    covers: ["account#*", "card#*", "loans#*"]
  efficiency:
    names: [efficiency, processes, friction, time and effort]
    description: how quickly and easily things get done
    covers: ["*#speed", "*#ease"]
themes:
  hold_time: {side: complaint, point: long wait on the phone, names: [long hold times, call wait, ASA, Phone queue]}
  no_human: {side: complaint, point: chatbot blocks reaching a person, names: [can't reach a human, bot loop, Chatbot, no live agent]}
  runaround: {side: complaint, point: passed between departments, names: [passed around, transfers between teams, Runaround, repeat contacts / FCR]}
  frozen: {side: complaint, point: account frozen without explanation, names: [frozen accounts, account restriction, AML holds, Locked funds]}
  declined: {side: complaint, point: card wrongly declined, names: [false declines, card blocked, Declined at checkout, fraud false positives]}
  fraud_refund: {side: complaint, point: fraud losses not refunded, names: [scam refund refused, fraud claims, Disputes denied, no reimbursement]}
  monthly_fee: {side: complaint, point: monthly account fee, names: [monthly fee, maintenance charge, Account fees, service charge]}
  overdraft_fee: {side: complaint, point: high overdraft charges, names: [overdraft fees, NSF charges, OD cost, Going overdrawn]}
  abroad_fee: {side: complaint, point: high foreign transaction costs, names: [foreign fees, FX charges, Overseas costs, international markup]}
  low_interest: {side: complaint, point: low savings interest, names: [poor savings rate, low APY, Interest on savings, rate cuts]}
  loan_rate: {side: complaint, point: high borrowing rate, names: [high APR, loan rates, Cost of borrowing]}
  outage: {side: complaint, point: online banking is down, names: [outages, app downtime, System unavailable, service down]}
  login: {side: complaint, point: trouble logging in, names: [login problems, locked out, Sign-in failures, authentication]}
  slow_transfer: {side: complaint, point: payments take too long, names: [delayed transfers, clearing time, Funds not arrived, payment delays]}
  branch_closed: {side: complaint, point: local branch closed down, names: [branch closures, no local branch, Shrinking network]}
  hours: {side: complaint, point: short branch opening hours, names: [opening hours, closes early, No weekend opening, branch hrs]}
  queue: {side: complaint, point: long queue in branch, names: [branch queues, teller wait, Lines at the counter, too few tills]}
  atm: {side: complaint, point: cash machine not working, names: [ATM faults, out of service machines, Cashpoint down, ATM uptime]}
  card_late: {side: complaint, point: new card slow to arrive, names: [card not received, card delivery, Replacement delay, late card]}
  rude: {side: complaint, point: rude staff, names: [rude staff, Staff attitude, discourtesy, spoken down to]}
  slow_loan: {side: complaint, point: loan application takes too long, names: [slow mortgage processing, underwriting delays, Time to offer, loan TAT]}
  kind_staff: {side: praise, point: kind and friendly staff, names: [friendly staff, warm service, Staff kindness, empathy]}
  easy_app: {side: praise, point: app is easy to use, names: [easy app, intuitive mobile banking, App usability]}
  quick_answer: {side: praise, point: support answers quickly, names: [quick to answer, no hold time, Fast support, responsiveness]}
  fast_pay: {side: praise, point: fast transfers, names: [instant payments, transfer speed, Quick transfers]}
  no_fees: {side: praise, point: low or no fees, names: [fee-free, no charges, Low cost banking]}
  good_rate: {side: praise, point: good interest rate, names: [competitive rates, good interest, Rates, best-buy rate]}
  fraud_caught: {side: praise, point: fraud stopped quickly, names: [fraud protection, scam caught, Proactive alerts, fraud detection]}
  easy_open: {side: praise, point: opening an account is easy, names: [easy sign-up, smooth onboarding, Account opening, painless switch]}
