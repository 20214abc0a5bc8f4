corpora: [jpn_hotel, jpn_finance]
subtasks: [1]
minutes: 40
settings:
  preset: multilingual
  model_name_or_path: FacebookAI/xlm-roberta-base
  frozen_share: 0.25
  num_train_epochs: 3
members:
  base: {}
refit:
  refit_epochs: 2
