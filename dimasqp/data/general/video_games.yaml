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
