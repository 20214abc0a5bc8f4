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
