# These are translations of one corpus, so an epoch sees each review three times. The official splits keep a text's
# translations together.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [2, 3]
minutes: 50
settings:
  preset: multilingual
  num_train_epochs: 4
  save_strategy: steps
  save_steps: 200
members:
  large: {}
refit:
  refit_epochs: 3
