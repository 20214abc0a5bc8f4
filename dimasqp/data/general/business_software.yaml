things:
  product:
    names: [product, software, platform, tool, solution]
    description: the software as a whole
  interface:
    names: [interface, UI, navigation, screens and layout, UX]
    description: screens, menus and search
  features:
    names: [features, functionality, modules, workflows and automation]
    description: the things it does
  reporting:
    names: [reporting, analytics, dashboards, reports and exports]
    description: getting figures and data out
  integrations:
    names: [integrations, API, connectors, sync with other tools]
    description: connections to other systems
  mobile:
    names: [mobile app, phone version, iOS and Android, on the go]
    description: using it on a phone or tablet
  support:
    names: [support, customer success, help desk, account management]
    description: the vendor's people
  onboarding:
    names: [onboarding, implementation, setup and training, documentation]
    description: getting started, migrating and learning materials
  subscription:
    names: [subscription, licensing, plans and billing, contract]
    description: plans, seats, invoices and renewals
  admin:
    names: [administration, user management, permissions and login, access control]
    description: managing users, rights and signing in
qualities:
  general:
    names: [general, overall, satisfaction, likelihood to recommend]
    description: plain liking or disliking, with no particular respect named
  usability:
    names: [ease of use, usability, learning curve, intuitiveness]
    description: how easy it is to learn and use
  capability:
    names: [capability, completeness, depth, meets requirements]
    description: whether it can do what is needed
  flexibility:
    names: [flexibility, customisation, configurability, adaptability]
    description: whether it can be fitted to the customer
  reliability:
    names: [reliability, bugs, stability, accuracy and uptime]
    description: whether it works without faults
  speed:
    names: [speed, performance, response time, waiting]
    description: how fast the software or the vendor responds
  price:
    names: [price, cost, value for money, affordability]
    description: what it costs and whether it is worth it
  productivity:
    names: [productivity, business impact, time saved, ROI]
    description: the difference it makes to the work
  helpfulness:
    names: [helpfulness, expertise, attentiveness, quality of help]
    description: whether people and guides really help
  trust:
    names: [trust, security and transparency, integrity, confidence in the vendor]
    description: data protection, openness and keeping promises
topics:
  experience:
    names: [user experience, design, day to day use, adoption]
    description: what it is like to use
    covers: ["interface#*", "mobile#*", "*#usability"]
  fit:
    names: [product fit, feature gaps, scope, what it can do]
    description: whether it does the job
    covers: ["features#*", "reporting#*", "*#capability", "*#flexibility"]
  technical:
    names: [technical quality, engineering, platform health, IT concerns]
    description: faults, connections and administration
    covers: ["*#reliability", "integrations#*", "admin#*", "product#speed", "interface#speed"]
  services:
    names: [customer success, services, vendor help, enablement]
    description: help from the vendor
    covers: ["support#*", "onboarding#*"]
  value:
    names: [value, commercials, business case, cost and benefit]
    description: what it costs and what it returns
    covers: ["subscription#*", "*#price", "*#productivity"]
  vendor:
    names: [vendor trust, risk, governance, credibility]
    description: whether the vendor can be relied on
    covers: ["*#trust"]
themes:
  slow: {side: complaint, point: software is slow, names: [slow performance, page load times, latency, Lag]}
  bugs: {side: complaint, point: bugs and crashes, names: [bugs, crashes, regressions after release, Glitchy]}
  outage: {side: complaint, point: service outages, names: [downtime, outages, Availability incidents]}
  lost_work: {side: complaint, point: work gets lost, names: [data loss, changes not saved, No autosave]}
  learning: {side: complaint, point: hard to learn, names: [steep learning curve, complexity, Not intuitive]}
  clicks: {side: complaint, point: clunky navigation, names: [too many clicks, confusing UI, Navigation friction]}
  dated: {side: complaint, point: dated look, names: [outdated interface, old-fashioned design, Legacy UI]}
  reports: {side: complaint, point: limited reporting, names: [weak reporting, custom report gaps, Analytics limits]}
  sync: {side: complaint, point: integration keeps failing, names: [sync errors, broken connectors, Unreliable integration]}
  no_integration: {side: complaint, point: missing integration, names: [integration gaps, no native connector, Doesn't connect]}
  mobile: {side: complaint, point: weak mobile app, names: [poor mobile app, mobile parity, No offline mode]}
  search: {side: complaint, point: poor search, names: [search doesn't find things, search relevance, Findability]}
  rigid: {side: complaint, point: cannot customise, names: [limited customisation, inflexible setup, Configurability]}
  slow_support: {side: complaint, point: slow support, names: [slow support response, ticket backlog, First reply time]}
  bad_support: {side: complaint, point: unhelpful support, names: [canned answers, agents lack product knowledge, Unresolved tickets]}
  price_rise: {side: complaint, point: price went up, names: [price increases, renewal uplift, Cost creep]}
  paywall: {side: complaint, point: features cost extra, names: [feature gating, paid add-ons, Tier upsell]}
  lock_in: {side: complaint, point: locked into contract, names: [auto-renewal terms, hard to cancel, Contract lock-in]}
  login: {side: complaint, point: login problems, names: [sign-in trouble, session timeouts, 2FA failures]}
  docs: {side: complaint, point: poor documentation, names: [outdated help articles, KB gaps, Docs]}
  rollout: {side: complaint, point: difficult implementation, names: [implementation overruns, painful migration, Delayed go-live]}
  notifications: {side: complaint, point: too many notifications, names: [notification overload, alert fatigue, Email noise]}
  easy: {side: praise, point: easy to use, names: [ease of use, intuitive interface, User friendly]}
  saves_time: {side: praise, point: saves time, names: [time savings, automation of manual work, Efficiency]}
  support: {side: praise, point: good support, names: [responsive support, great CSM, Helpful team]}
  integrates: {side: praise, point: good integrations, names: [connects with other tools, solid API, Integrations]}
  custom: {side: praise, point: highly customisable, names: [flexibility, configurable workflows, Customisation]}
  dashboards: {side: praise, point: good reporting, names: [useful dashboards, visibility of data, Reports]}
  value: {side: praise, point: good value, names: [fair pricing, affordable, ROI]}
