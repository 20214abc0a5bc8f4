corpora: [jpn_hotel, jpn_finance]
subtasks: [1]
minutes: 20
start: jpn_hotel
settings:
  preset: multilingual
  num_train_epochs: 1
  save_strategy: steps
  save_steps: 50
members:
  large: {}
refit:
  refit_epochs: 1
