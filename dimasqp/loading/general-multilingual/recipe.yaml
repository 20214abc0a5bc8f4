encoder: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
# The share of each language's texts that an epoch takes.
languages: {en: 0.45, es: 1, fr: 1, de: 1, pt: 1, it: 1, nl: 1, ru: 1, pl: 1, tr: 1, zh: 1, ja: 1}
also_reads: [uk]  # with no training text, as benchmarks/languages.py measures
rank: 32
frozen_layers: 4
epochs: 3
teacher: {name: general, passes: 1, states_weight: 0.1}
learning_rate: 6.0e-4
head_learning_rate: 1.0e-3
va_weight: 1.0  # of the valence-arousal loss; at the usual 0.2, mild complaints come out neutral
naming_steps: 1000  # of the category head alone, at the end
seed: 42
config:
  passage_tokens: 64
  scoring: opinion
  clear_side: 1.2
  opinionless_odds: 0.1
  threshold: 0.35
  implicit_opinions: false
  boxes: {complaint: "cons:", praise: "pros:"}
# What `dimasqp train --model_name_or_path general-multilingual` starts with.
further_training: {learning_rate: 3.0e-5, head_learning_rate: 2.0e-4, layer_decay: 0.9, frozen_share: 0.5}
