things:
  book:
    names: [book, novel, the read, title, work as a whole]
    description: the novel or its series as a whole
  plot:
    names: [plot, story, storyline, narrative, events and twists]
    description: what happens in the story, including its twists, romance and ending
  characters:
    names: [characters, cast, protagonists, people in the story, characterisation]
    description: the heroes, villains and others in the story
  writing:
    names: [writing, prose, language, text, narration and dialogue]
    description: the words on the page, including dialogue, translation and editing
  setting:
    names: [setting, world building, time and place, backdrop]
    description: the world, place and period of the story
  author:
    names: [author, writer, novelist, storyteller]
    description: the person who wrote it
  edition:
    names: [edition, copy, print and binding, format, physical book or ebook]
    description: the cover, paper, print, illustrations or ebook file
  audio:
    names: [audiobook, narrator, audio version, recording]
    description: the recorded version and the person reading it
  seller:
    names: [seller, delivery, bookshop, shipping and order, vendor]
    description: the shop and how the order was handled
qualities:
  general:
    names: [general, overall, overall impression, enjoyment, verdict]
    description: plain liking or disliking, with no particular respect named
  pace:
    names: [pace, length, pacing, tempo, speed and timing]
    description: how fast or slow, long or short it is
  engagement:
    names: [engagement, suspense, page-turning power, interest, grip]
    description: whether it holds attention or bores
  originality:
    names: [originality, freshness, predictability, novelty, creativity]
    description: whether it is new and surprising or has been done before
  believability:
    names: [believability, realism, plausibility, authenticity, depth and credibility]
    description: whether it feels real, accurate and fully developed
  emotion:
    names: [emotional impact, feeling, mood, humour and heart]
    description: whether it moves, amuses or frightens the reader
  clarity:
    names: [clarity, readability, ease of following, comprehensibility]
    description: how easy it is to read, hear and follow
  quality:
    names: [quality, craft, workmanship, execution, polish and condition]
    description: how well it is written, edited or made, and its condition
  suitability:
    names: [suitability, appropriateness, content warnings, audience fit]
    description: whether the language, sex, violence or level suits the reader
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
topics:
  storytelling:
    names: [storytelling, story and world, content, the tale]
    description: the story, its people and its world
    covers: ["plot#*", "characters#*", "setting#*"]
  style:
    names: [style, authorship, literary merit, writing skill]
    description: the author and how the book is written
    covers: ["writing#*", "author#*", "book#quality"]
  experience:
    names: [reading experience, immersion, entertainment, reader response]
    description: how gripping and moving it is to read
    covers: ["*#engagement", "*#emotion", "*#pace"]
  production:
    names: [production, formats, publishing, presentation]
    description: the printed, digital and audio editions
    covers: ["edition#*", "audio#*"]
  purchase:
    names: [purchase, buying, price and delivery, retail]
    description: paying for the book and getting it
    covers: ["seller#*", "*#price"]
  audience:
    names: [audience, accessibility, who it is for, reader fit]
    description: whether it is suitable and easy to follow
    covers: ["*#suitability", "*#clarity"]
