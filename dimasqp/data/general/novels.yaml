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
themes:
  slow: {side: complaint, point: story drags, names: [slow pacing, nothing happens, Drags, saggy middle]}
  predictable: {side: complaint, point: predictable plot, names: [predictable, obvious twist, Guessed the ending, no surprises]}
  cliche: {side: complaint, point: unoriginal story, names: [formulaic, tired tropes, Clichés, same old story]}
  implausible: {side: complaint, point: implausible plot, names: [plot holes, far-fetched, Unrealistic, too many coincidences]}
  bad_ending: {side: complaint, point: unsatisfying ending, names: [weak ending, rushed finish, Ending, loose ends]}
  cliffhanger: {side: complaint, point: ends on a cliffhanger, names: [cliffhanger, half a story, Not standalone, must buy the sequel]}
  annoying: {side: complaint, point: unlikeable main character, names: [annoying protagonist, unlikeable lead, Whiny MC, irritating hero or heroine]}
  flat: {side: complaint, point: flat characters, names: [thin characters, no character development, Cardboard cast, characterisation]}
  confusing: {side: complaint, point: hard to follow, names: [confusing, too many names and timelines, Lost track, POV jumps]}
  romance: {side: complaint, point: unconvincing romance, names: [no chemistry, forced romance, Insta-love, weak love story]}
  clunky: {side: complaint, point: clumsy writing, names: [poor prose, wooden dialogue, Writing quality, amateurish style]}
  typos: {side: complaint, point: typos and editing errors, names: [typos, needs proofreading, Errata, copy-editing]}
  explicit: {side: complaint, point: too much explicit content, names: [graphic content, sex and swearing, Content warnings, too explicit]}
  research: {side: complaint, point: factual errors, names: [poor research, anachronisms, Inaccuracies, wrong details]}
  narrator: {side: complaint, point: poor audiobook narration, names: [bad narrator, flat reading, Narration, audio performance]}
  small_print: {side: complaint, point: print too small, names: [tiny print, font size, Small type, hard on the eyes]}
  damaged: {side: complaint, point: book arrived damaged, names: [damaged copy, torn or bent on arrival, Condition, transit damage]}
  wrong_item: {side: complaint, point: wrong edition sent, names: [wrong book, not the edition ordered, Mispick, wrong format or cover]}
  ebook: {side: complaint, point: faulty ebook formatting, names: [ebook formatting, broken file, Epub errors, digital layout]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, poor value, Price, ebook pricing]}
  gripping: {side: praise, point: gripping story, names: [page-turner, could not put it down, Gripping, unputdownable]}
  characters: {side: praise, point: great characters, names: [loved the characters, believable cast, Characters, strong lead]}
  twist: {side: praise, point: surprising twists, names: [good twist, kept me guessing, Twists, clever reveal]}
  moving: {side: praise, point: moving story, names: [emotional, made me cry, Tearjerker, touching]}
  funny: {side: praise, point: funny writing, names: [humour, made me laugh, Banter, witty]}
  prose: {side: praise, point: beautiful writing, names: [well written, lovely prose, Style, quality of writing]}
  world: {side: praise, point: vivid setting, names: [world building, sense of place, Atmosphere, immersive setting]}
  voice: {side: praise, point: great audiobook narration, names: [good narrator, great voices, Narration praise, audio performance]}
