# The restaurant corpus trains on clauses, but its validation split has whole sentences, which the refit teaches.
corpora: [zho_restaurant, zho_laptop]
subtasks: [2, 3]
minutes: 110
settings:
  preset: multilingual
  num_train_epochs: 3
  save_strategy: steps
  save_steps: 400
members:
  large: {}
  base:
    model_name_or_path: google-bert/bert-base-chinese
    frozen_share: 0.34
    learning_rate: 8e-5
    num_train_epochs: 4
refit:
  refit_epochs: 2
