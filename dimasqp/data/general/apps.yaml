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
themes:
  crashes: {side: complaint, point: app crashes or freezes, names: [crashes, App freezing, force closes, ANR / crash]}
  wont_load: {side: complaint, point: stuck on loading screen, names: [won't open, blank screen, Launch failure, endless spinner]}
  slow: {side: complaint, point: app is slow, names: [slow performance, Lag, load times, sluggishness]}
  battery: {side: complaint, point: drains the battery, names: [battery drain, Power use, phone overheating, battery]}
  no_code: {side: complaint, point: verification code never arrives, names: [code not received, OTP failure, 2FA SMS missing, Verification code]}
  logged_out: {side: complaint, point: keeps logging me out, names: [random logouts, session expiry, Repeated sign-in, doesn't stay logged in]}
  data_lost: {side: complaint, point: saved data disappeared, names: [data loss, lost progress, Missing history, wiped content]}
  many_ads: {side: complaint, point: too many ads, names: [too many ads, ad load, Ad frequency, constant commercials]}
  ad_close: {side: complaint, point: ads are hard to close, names: [can't close ads, unskippable ads, Tiny X button, ad dismissal]}
  push_spam: {side: complaint, point: too many notifications, names: [notification spam, push frequency, Marketing pings, excessive alerts]}
  missed_alerts: {side: complaint, point: notifications late or missing, names: [missed notifications, push not delivered, Late alerts, silent reminders]}
  charged_after: {side: complaint, point: charged after cancelling, names: [billed after cancellation, post-cancel charges, Unwanted renewal, still being charged]}
  hard_cancel: {side: complaint, point: hard to cancel subscription, names: [can't cancel, cancellation flow, Unsubscribe friction, no cancel button]}
  paywall: {side: complaint, point: basic features behind paywall, names: [paywall, features locked, Free tier limits, gating]}
  pricey: {side: complaint, point: subscription too expensive, names: [too expensive, subscription price, Cost of premium, pricing]}
  redesign: {side: complaint, point: new layout is worse, names: [redesign backlash, new UI, Confusing new layout, things moved]}
  removed: {side: complaint, point: useful feature was removed, names: [removed features, bring it back, Deprecations, lost functionality]}
  bad_search: {side: complaint, point: search does not find things, names: [poor search, search relevance, No results, search]}
  permissions: {side: complaint, point: asks for needless personal data, names: [excessive permissions, data collection, Privacy concerns, intrusive access]}
  no_reply: {side: complaint, point: support does not reply, names: [no response from support, unanswered tickets, Ignored emails, support silence]}
  no_dark: {side: complaint, point: no dark mode, names: [dark mode request, night theme, No dark mode]}
  easy: {side: praise, point: easy to use, names: [easy to use, intuitive, Simplicity, UX praise]}
  stable: {side: praise, point: runs without faults, names: [stable, no crashes, Reliability, bug-free]}
  fast: {side: praise, point: app is fast, names: [fast, snappy performance, Quick loading, speed]}
  ad_free: {side: praise, point: no ads, names: [ad-free, no adverts, Absence of ads]}
  good_look: {side: praise, point: attractive design, names: [nice design, visual appeal, Looks good, clean UI]}
  good_sync: {side: praise, point: syncs well across devices, names: [seamless sync, cross-device, Syncing works]}
  quick_support: {side: praise, point: support responds quickly, names: [responsive support, fast replies, Dev responsiveness, quick fixes]}
  worth_it: {side: praise, point: good value for money, names: [worth the money, fair price, Value, VFM]}
