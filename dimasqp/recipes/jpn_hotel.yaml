# One member: a second of the same kind doubles the time, and adds nothing to the validation score.
corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 35
settings:
  preset: multilingual
members:
  large: {}
refit:
  refit_epochs: 3
