# These texts are long and have many aspects, so a base-sized encoder reads them once.
corpora: [zho_restaurant, zho_laptop, zho_finance]
subtasks: [1]
minutes: 35
settings:
  preset: multilingual
  model_name_or_path: google-bert/bert-base-chinese
  frozen_share: 0.34
  learning_rate: 8e-5
  num_train_epochs: 1
  save_strategy: steps
  save_steps: 200
members:
  base: {}
refit:
  refit_epochs: 1
