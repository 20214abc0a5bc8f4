# These are translations of one corpus, so an epoch sees each review three times. The official splits keep a text's
# translations together.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [2, 3]
minutes: 65
settings:
  preset: multilingual
  num_train_epochs: 2
  save_strategy: steps
  save_steps: 80
members:
  large: {}
refit:
  refit_epochs: 3
