encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
languages: {en: 0.45, es: 1.0, fr: 1.0, de: 1.0, pt: 1.0, it: 1.0}  # the share of each one's texts that an epoch takes
rank: 48
frozen_layers: 2
epochs: 4
learning_rate: 1.0e-3
head_learning_rate: 1.5e-3
seed: 42
config: {passage_tokens: 64, scoring: opinion, threshold: 0.4, implicit_opinions: false}
# What `dimasqp train --model_name_or_path general-multilingual` starts with.
further_training: {learning_rate: 1.0e-4, head_learning_rate: 3.0e-4, layer_decay: 0.9, frozen_share: 0.25}
