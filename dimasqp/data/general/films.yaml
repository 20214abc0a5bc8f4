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
