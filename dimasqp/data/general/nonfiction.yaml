things:
  book:
    names: [book, title, the read, publication]
    description: the book as a whole
  content:
    names: [content, information, subject matter, material, facts and arguments]
    description: the topics, facts, stories and arguments in it
  advice:
    names: [advice, tips, methods and recipes, how-to, exercises]
    description: the instructions, recipes, exercises and recommendations to act on
  writing:
    names: [writing, prose, style, tone of voice, language]
    description: how the text is worded and edited
  author:
    names: [author, writer, expert, person behind the book]
    description: the person who wrote or reads it
  pictures:
    names: [pictures, illustrations, photos and diagrams, figures, artwork]
    description: photographs, maps, charts and drawings
  references:
    names: [references, sources, index and notes, back matter, bibliography]
    description: citations, index, appendices and online extras
  edition:
    names: [edition, format, print and binding, copy]
    description: the paper, binding, type, ebook file or recording
  seller:
    names: [seller, delivery, shop, order fulfilment]
    description: the shop and the shipping
qualities:
  general:
    names: [general, overall, verdict, satisfaction]
    description: plain liking or disliking, with no particular respect named
  accuracy:
    names: [accuracy, reliability, correctness, rigour, credibility]
    description: whether it is correct, current and backed by evidence
  depth:
    names: [depth, coverage, thoroughness, level of detail, completeness]
    description: how much is covered and whether anything is new
  clarity:
    names: [clarity, readability, ease of understanding, organisation]
    description: how easy it is to read, follow and find things
  usefulness:
    names: [usefulness, practicality, applicability, real-life results]
    description: whether it helps and works in practice
  interest:
    names: [interest, engagement, entertainment, inspiration]
    description: whether it grips, moves or bores
  fairness:
    names: [fairness, bias, objectivity, balance and attitude]
    description: whether it is even-handed, honest and respectful
  length:
    names: [length, concision, padding, time taken]
    description: whether it is too long, repetitive or slow
  build:
    names: [physical quality, condition, production values, finish]
    description: how well it is printed, bound or packed
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
topics:
  substance:
    names: [substance, what it says, ideas, knowledge]
    description: the information and advice given
    covers: ["content#*", "advice#*", "*#depth"]
  trust:
    names: [trust, scholarship, authority, research standards]
    description: whether it can be believed
    covers: ["*#accuracy", "*#fairness", "references#*"]
  reading:
    names: [reading experience, communication, accessibility, how it reads]
    description: how clear and enjoyable it is to read
    covers: ["writing#*", "*#clarity", "*#interest", "*#length"]
  design:
    names: [design, production, presentation, look and feel]
    description: the book as an object
    covers: ["pictures#*", "edition#*", "*#build"]
  benefit:
    names: [benefit, impact, takeaways, practical value]
    description: what the reader gets out of it
    covers: ["*#usefulness"]
  purchase:
    names: [purchase, buying, price and shipping, retail]
    description: paying for it and receiving it
    covers: ["seller#*", "*#price"]
themes:
  padded: {side: complaint, point: repetitive and padded, names: [repetitive, padding, Could be a blog post, filler]}
  nothing_new: {side: complaint, point: nothing new in it, names: [common sense, too basic, Nothing new, rehashed material]}
  errors: {side: complaint, point: factual errors, names: [mistakes, wrong facts, Errata, inaccuracies]}
  outdated: {side: complaint, point: information is out of date, names: [outdated, needs a new edition, Stale info, currency]}
  unsourced: {side: complaint, point: claims lack evidence, names: [no sources, unsupported claims, Citations, weak evidence]}
  biased: {side: complaint, point: one-sided account, names: [bias, one-sided, Agenda, lack of balance]}
  preachy: {side: complaint, point: condescending tone, names: [preachy, talks down to readers, Tone, patronising]}
  ego: {side: complaint, point: author is self-absorbed, names: [bragging, all about the author, Ego, name dropping]}
  selling: {side: complaint, point: book is a sales pitch, names: [upselling, self-promotion, Infomercial, plugs for products]}
  dense: {side: complaint, point: too hard to understand, names: [jargon, too technical, Dense, over my head]}
  dry: {side: complaint, point: dry and boring, names: [boring, dry writing, Slog, tedious]}
  impractical: {side: complaint, point: advice is impractical, names: [unrealistic advice, not actionable, Impractical, hard to apply]}
  bad_steps: {side: complaint, point: instructions do not work, names: [faulty instructions, failed recipes, Untested, missing steps]}
  few_photos: {side: complaint, point: too few pictures, names: [no photos, needs more illustrations, Lack of pics, text only]}
  bad_figures: {side: complaint, point: unreadable maps and figures, names: [illegible figures, tiny maps, Image quality, blurry charts]}
  index: {side: complaint, point: poor or missing index, names: [bad index, cannot look things up, Index, no index]}
  binding: {side: complaint, point: binding falls apart, names: [weak binding, pages falling out, Spine, glue failure]}
  damaged: {side: complaint, point: book arrived damaged, names: [damaged copy, poor condition on arrival, Transit damage, not as graded]}
  code: {side: complaint, point: online extras cannot be accessed, names: [access code, companion site, Digital extras, dead download]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, poor value, Price, cost too high]}
  clear: {side: praise, point: clear explanations, names: [easy to understand, plain English, Clarity, well explained]}
  works: {side: praise, point: advice works in practice, names: [got results, practical advice, It works, actionable]}
  researched: {side: praise, point: well researched, names: [solid research, well sourced, Scholarship, rigour]}
  absorbing: {side: praise, point: absorbing read, names: [fascinating, page-turner, Storytelling, engaging]}
  moving: {side: praise, point: moving and inspiring, names: [inspiring, emotional, Uplifting, touched me]}
  photos: {side: praise, point: great pictures, names: [beautiful photos, helpful diagrams, Illustrations, visuals]}
  recipes: {side: praise, point: recipes turn out well, names: [tasty recipes, reliable recipes, Dishes, family favourites]}
  thorough: {side: praise, point: thorough coverage, names: [comprehensive, covers everything, Depth, complete guide]}
