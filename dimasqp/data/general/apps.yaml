things:
  app:
    names: [app, application, software, the product]
    description: the app as a whole
  interface:
    names: [interface, UI, layout, screens and navigation, design]
    description: screens, menus, buttons and text
  features:
    names: [features, functions, tools, capabilities, functionality]
    description: the things the app lets you do, such as search, tracking or editing
  content:
    names: [content, library, information, feed and recommendations, catalogue]
    description: the media, listings and information shown in the app
  account:
    names: [account, login, sign-in and data, profile, sync and backup]
    description: signing up, logging in and the user's stored data
  notifications:
    names: [notifications, alerts, reminders, push messages]
    description: messages and prompts the app sends
  ads:
    names: [ads, advertising, commercials, pop-ups and promotions]
    description: advertising and upselling in the app
  subscription:
    names: [subscription, billing, premium plan, payments, in-app purchases]
    description: paid plans, charges and cancelling
  updates:
    names: [updates, new versions, releases, upgrades]
    description: changes from one version to the next
  support:
    names: [support, customer service, help desk, developers]
    description: the people behind the app and their help
qualities:
  general:
    names: [general, overall, satisfaction, overall impression]
    description: plain liking or disliking, with no particular respect named
  reliability:
    names: [reliability, stability, bugs, dependability]
    description: whether it works without crashes, faults or losses
  speed:
    names: [speed, performance, responsiveness, waiting time]
    description: how fast it loads, reacts or replies
  usability:
    names: [usability, ease of use, convenience, user friendliness, simplicity]
    description: how easy it is to understand and use
  usefulness:
    names: [usefulness, helpfulness, benefit, effectiveness]
    description: whether it helps the user get something done
  range:
    names: [range, choice, amount, options, completeness]
    description: whether there is enough or too much of something
  accuracy:
    names: [accuracy, correctness, precision, relevance]
    description: whether what it shows is right and current
  appearance:
    names: [appearance, look, aesthetics, visual style]
    description: how it looks
  trust:
    names: [trust, privacy and security, honesty, transparency]
    description: whether it is safe and straight with users and their data
  resources:
    names: [resource use, battery and storage, footprint, efficiency]
    description: how much battery, space and mobile data it takes
  price:
    names: [price, cost, value for money, fees]
    description: what it costs and whether it is worth it
topics:
  technical:
    names: [technical issues, engineering, app health, bugs and speed]
    description: whether the app runs properly
    covers: ["*#reliability", "*#speed", "*#resources"]
  experience:
    names: [user experience, UX, look and feel, design]
    description: how it looks and how easy it is to use
    covers: ["interface#*", "*#usability", "*#appearance"]
  money:
    names: [monetisation, money, pricing and ads, business model]
    description: charges and advertising
    covers: ["subscription#*", "ads#*", "*#price"]
  offering:
    names: [offering, product scope, what it does, features and content]
    description: the functions and content on offer
    covers: ["features#*", "content#*", "*#usefulness"]
  safety:
    names: [safety, data and access, security, account matters]
    description: accounts, privacy and honest dealing
    covers: ["account#*", "*#trust"]
  care:
    names: [customer care, maintenance, developer relations, aftercare]
    description: support and updates
    covers: ["support#*", "updates#*"]
  interruptions:
    names: [interruptions, messaging, prompts, attention]
    description: alerts and adverts that call for attention
    covers: ["notifications#*", "ads#*"]
