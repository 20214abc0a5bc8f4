corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 70
settings:
  preset: multilingual
  num_train_epochs: 4
members:
  large: {}
  large-again: {}
refit:
  refit_epochs: 3
