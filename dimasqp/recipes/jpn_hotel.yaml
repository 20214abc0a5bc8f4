corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 70
settings:
  preset: multilingual
members:
  large: {}
  large-again: {}
refit:
  refit_epochs: 3
