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
