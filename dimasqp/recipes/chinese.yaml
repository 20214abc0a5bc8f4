# The restaurant corpus trains on clauses, but its validation split has whole sentences, which the refit teaches.
corpora: [zho_restaurant, zho_laptop]
subtasks: [2, 3]
minutes: 125
settings:
  preset: multilingual
  num_train_epochs: 2
  save_strategy: steps
  save_steps: 150
members:
  large: {}
refit:
  refit_epochs: 2
