things:
  film:
    names: [film, movie or show, title, production, series]
    description: the film or series as a whole
  story:
    names: [story, plot, storyline, narrative, premise and ending]
    description: what happens, including twists and the ending
  characters:
    names: [characters, roles, protagonists, characterisation]
    description: the fictional people and their relationships
  acting:
    names: [acting, cast, performances, actors, stars]
    description: the performers and their work
  script:
    names: [script, dialogue, writing, screenplay, lines and jokes]
    description: the words spoken and how they are written
  direction:
    names: [direction, director, filmmaking, editing and staging]
    description: how it is directed and cut together
  visuals:
    names: [visuals, cinematography, effects, look, sets and action scenes]
    description: photography, animation, effects, costumes and stunts
  sound:
    names: [sound, music, soundtrack, audio, score and mix]
    description: the music, songs and sound mix
  release:
    names: [release, disc or stream, edition, format, home video]
    description: the disc, rental or stream, with its subtitles, dubbing and extras
qualities:
  general:
    names: [general, overall, enjoyment, verdict]
    description: plain liking or disliking, with no particular respect named
  pace:
    names: [pace, length, running time, tempo]
    description: how fast, slow, long or short it is
  engagement:
    names: [engagement, suspense, entertainment value, watchability]
    description: whether it grips or bores
  originality:
    names: [originality, freshness, predictability, creativity]
    description: whether it is new or has been seen before
  believability:
    names: [believability, realism, authenticity, faithfulness, credibility]
    description: whether it convinces and is true to life or to its source
  emotion:
    names: [emotional impact, feeling, laughs and scares, mood]
    description: whether it moves, amuses or frightens
  clarity:
    names: [clarity, intelligibility, ease of following, coherence]
    description: how easy it is to see, hear and understand
  craft:
    names: [craft, quality, execution, technical standard]
    description: how well it is made and whether it works
  suitability:
    names: [suitability, family friendliness, age rating, appropriateness]
    description: whether violence, sex or language suits the audience
  price:
    names: [price, cost, value for money, worth]
    description: what it costs and whether it is worth it
topics:
  storytelling:
    names: [storytelling, writing, story and script, content]
    description: the plot, characters and dialogue
    covers: ["story#*", "characters#*", "script#*"]
  talent:
    names: [talent, cast and crew, people, creative team]
    description: the actors and the director
    covers: ["acting#*", "direction#*"]
  spectacle:
    names: [spectacle, production values, sight and sound, technical side]
    description: how it looks and sounds
    covers: ["visuals#*", "sound#*"]
  experience:
    names: [viewing experience, entertainment, audience reaction, immersion]
    description: how gripping and moving it is
    covers: ["*#engagement", "*#emotion", "*#pace"]
  distribution:
    names: [distribution, purchase, formats and pricing, buying and renting]
    description: the edition and its cost
    covers: ["release#*", "*#price"]
  audience:
    names: [audience, accessibility, who can watch, viewer fit]
    description: whether it is suitable and easy to follow
    covers: ["*#suitability", "*#clarity"]
themes:
  slow: {side: complaint, point: slow and boring, names: [slow pacing, boring, Drags, nothing happens]}
  too_long: {side: complaint, point: too long, names: [overlong, running time, Needs cutting, bloated]}
  holes: {side: complaint, point: plot makes no sense, names: [plot holes, confusing story, Incoherent, logic gaps]}
  cliche: {side: complaint, point: predictable unoriginal story, names: [predictable, formulaic, Clichés, seen it before]}
  ending: {side: complaint, point: unsatisfying ending, names: [bad ending, weak finale, Ending, no resolution]}
  bad_acting: {side: complaint, point: poor acting, names: [wooden acting, miscast, Performances, bad casting]}
  dialogue: {side: complaint, point: bad dialogue, names: [cheesy lines, weak script, Dialogue, clunky writing]}
  unfunny: {side: complaint, point: not funny, names: [jokes fall flat, no laughs, Unfunny, weak humour]}
  thin: {side: complaint, point: weak characters, names: [flat characters, nobody to root for, Characterisation, underwritten roles]}
  cgi: {side: complaint, point: fake looking effects, names: [bad CGI, cheap effects, VFX, looks fake]}
  dark: {side: complaint, point: picture too dark, names: [too dark to see, murky picture, Lighting, dim scenes]}
  mix: {side: complaint, point: dialogue hard to hear, names: [sound mix, music drowns speech, Mumbling, audio levels]}
  unfaithful: {side: complaint, point: unfaithful to the source, names: [not like the book, changed the story, Adaptation, liberties taken]}
  explicit: {side: complaint, point: unsuitable content, names: [too graphic, not family friendly, Age rating, sex violence and swearing]}
  decline: {side: complaint, point: later instalments are worse, names: [gone downhill, weak sequel or season, Jumped the shark, series decline]}
  subs: {side: complaint, point: missing or bad subtitles, names: [no subtitles, caption problems, Subs, SDH]}
  disc: {side: complaint, point: disc does not play, names: [faulty disc, skips and freezes, Defective DVD, disc errors]}
  stream: {side: complaint, point: stream keeps buffering, names: [buffering, stream quality, Playback, drops out]}
  ads: {side: complaint, point: too many adverts, names: [ad breaks, commercials, Ad load, ads on paid plan]}
  pricey: {side: complaint, point: too expensive, names: [overpriced, rental price, Cost, poor value]}
  acting: {side: praise, point: great acting, names: [strong performances, great cast, Acting, standout lead]}
  gripping: {side: praise, point: gripping to watch, names: [suspense, edge of the seat, Bingeable, hooked]}
  funny: {side: praise, point: very funny, names: [laughs, great comedy, Humour, hilarious]}
  moving: {side: praise, point: moving story, names: [emotional, made me cry, Tearjerker, heartwarming]}
  visuals: {side: praise, point: beautiful visuals, names: [cinematography, looks stunning, Visuals, animation and scenery]}
  music: {side: praise, point: great music, names: [soundtrack, catchy songs, Score, OST]}
  action: {side: praise, point: exciting action scenes, names: [action, stunts and fights, Set pieces, choreography]}
  family: {side: praise, point: good for family viewing, names: [family friendly, kids loved it, All ages, clean viewing]}
