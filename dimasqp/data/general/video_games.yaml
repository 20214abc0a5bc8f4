things:
  game:
    names: [game, title, the product, release]
    description: the game as a whole
  gameplay:
    names: [gameplay, mechanics, combat and puzzles, core loop, game systems]
    description: what the player does, including fighting, crafting and progression
  story:
    names: [story, narrative, plot and characters, writing, lore]
    description: the plot, characters and dialogue
  world:
    names: [world, levels, content, maps and missions, quests]
    description: the places, missions and modes there are to play
  graphics:
    names: [graphics, visuals, art style, look]
    description: how the game looks
  audio:
    names: [audio, sound, music, soundtrack and voices]
    description: music, effects and voice acting
  controls:
    names: [controls, interface, input and menus, UI, camera and handling]
    description: buttons, camera, menus, saving and settings
  multiplayer:
    names: [multiplayer, online play, servers and community, co-op, matchmaking]
    description: playing with others, the servers and the other players
  extras:
    names: [add-ons, microtransactions, DLC, in-game store, monetisation]
    description: things sold on top of the game
  developer:
    names: [developer, studio, devs, publisher, support and patches]
    description: the makers, their updates and their support
qualities:
  general:
    names: [general, overall, verdict, satisfaction]
    description: plain liking or disliking, with no particular respect named
  fun:
    names: [fun, enjoyment, engagement, addictiveness, immersion]
    description: whether it is absorbing and moving or dull
  difficulty:
    names: [difficulty, challenge, balance, fairness]
    description: whether it is too hard, too easy or unfair
  stability:
    names: [stability, bugs, reliability, technical state]
    description: crashes, glitches and lost connections
  performance:
    names: [performance, speed, frame rate, responsiveness, optimisation]
    description: how fast and smoothly things run or respond
  amount:
    names: [amount, length, variety, replay value, longevity]
    description: how much there is and how varied it is
  originality:
    names: [originality, innovation, freshness, creativity]
    description: whether it does anything new
  usability:
    names: [usability, ease of use, accessibility, clarity, learning curve]
    description: how easy it is to understand and operate
  craft:
    names: [craft, quality, polish, design]
    description: how well and how beautifully it is made
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
topics:
  play:
    names: [play, game design, playing experience, fun factor]
    description: how it is to play
    covers: ["gameplay#*", "*#fun", "*#difficulty"]
  presentation:
    names: [presentation, audiovisuals, art and sound, atmosphere]
    description: how it looks and sounds
    covers: ["graphics#*", "audio#*"]
  technical:
    names: [technical, engineering, bugs and performance, QA]
    description: whether it runs properly
    covers: ["*#stability", "*#performance"]
  content:
    names: [content, campaign, things to do, story and world]
    description: the story and how much there is to do
    covers: ["story#*", "world#*", "*#amount"]
  money:
    names: [money, business model, pricing, spending]
    description: the cost of the game and its add-ons
    covers: ["extras#*", "*#price"]
  live:
    names: [live service, community, online and support, after launch]
    description: online play and the studio's ongoing work
    covers: ["multiplayer#*", "developer#*"]
  access:
    names: [ease of play, user experience, approachability, quality of life]
    description: controls and how easy it is to get along with
    covers: ["controls#*", "*#usability"]
themes:
  crash: {side: complaint, point: game crashes, names: [crashes, CTDs, won't launch, Stability]}
  fps: {side: complaint, point: low frame rate, names: [frame drops, poor optimisation, Stutter]}
  bugs: {side: complaint, point: full of bugs, names: [glitches, broken quests, Jank]}
  save: {side: complaint, point: saved progress lost, names: [corrupted saves, progress wipe, Save loss]}
  servers: {side: complaint, point: servers lag or disconnect, names: [server outages, netcode, Disconnects]}
  cheat: {side: complaint, point: cheaters in matches, names: [hackers, weak anti-cheat, Cheating]}
  queue: {side: complaint, point: long wait for matches, names: [queue times, empty lobbies, Low player count]}
  match: {side: complaint, point: unbalanced matchmaking, names: [lopsided matches, MMR problems, Skill mismatch]}
  toxic: {side: complaint, point: toxic players, names: [toxic community, chat abuse, Griefing]}
  p2w: {side: complaint, point: pay to win, names: [P2W, paying for power, Progress paywall]}
  dlc: {side: complaint, point: content costs extra, names: [overpriced DLC, MTX greed, Nickel and diming]}
  grind: {side: complaint, point: repetitive grind, names: [grind, copy-paste missions, Repetition]}
  short: {side: complaint, point: too little content, names: [too short, thin endgame, Content drought]}
  tutorial: {side: complaint, point: mechanics not explained, names: [poor tutorial, onboarding, FTUE confusion]}
  clunky: {side: complaint, point: clunky controls, names: [awkward controls, input feel, Unresponsive handling]}
  camera: {side: complaint, point: camera gets in the way, names: [bad camera, camera clipping, Blocked view]}
  spike: {side: complaint, point: unfair difficulty spikes, names: [difficulty spikes, overtuned bosses, Difficulty curve]}
  writing: {side: complaint, point: poor writing, names: [weak story, cringe dialogue, Narrative quality]}
  drm: {side: complaint, point: forced account or connection, names: [always-online DRM, third-party launcher, Forced login]}
  abandon: {side: complaint, point: developers ignore the game, names: [abandoned by devs, broken roadmap, No patches]}
  story: {side: praise, point: great story and characters, names: [strong narrative, good writing, Story]}
  art: {side: praise, point: beautiful visuals, names: [art direction, great graphics, Looks stunning]}
  music: {side: praise, point: great soundtrack, names: [music, OST praise, Score]}
  combat: {side: praise, point: satisfying combat, names: [great combat, gunplay, Game feel]}
  hooked: {side: praise, point: hard to put down, names: [addictive loop, stickiness, One more run]}
  coop: {side: praise, point: fun with friends, names: [co-op fun, social play, Great together]}
  devs: {side: praise, point: developers support the game, names: [responsive devs, post-launch support, Free updates]}
  value: {side: praise, point: good value, names: [worth the price, hours per dollar, Bargain]}
  smooth: {side: praise, point: runs smoothly, names: [good optimisation, stable frame rate, No tech issues]}
