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
