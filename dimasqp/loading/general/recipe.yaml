encoder: sentence-transformers/all-mpnet-base-v2
languages: {en: 1.0}  # the share of each language's texts that an epoch takes
rank: 32
frozen_layers: 4
epochs: 3
teacher:
  recipe: {encoder: sentence-transformers/all-roberta-large-v1, frozen_layers: 8, epochs: 2, learning_rate: 4.0e-4}
  passes: 3
  states_weight: 0.1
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
  threshold: 0.3
  implicit_opinions: false
  boxes: {complaint: "cons:", praise: "pros:"}
# What `dimasqp train --model_name_or_path general` starts with.
further_training: {learning_rate: 3.0e-5, head_learning_rate: 2.0e-4, layer_decay: 0.9, frozen_share: 0.5}
