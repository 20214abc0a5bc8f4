corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 40
settings:
  preset: multilingual
members:
  large: {}
  base:
    model_name_or_path: sentence-transformers/LaBSE
    frozen_share: 0.34
    learning_rate: 8e-5
refit:
  refit_epochs: 3
