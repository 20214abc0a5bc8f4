corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 30
settings:
  preset: multilingual
members:
  large: {}
refit:
  refit_epochs: 3
