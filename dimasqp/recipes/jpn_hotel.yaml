# One member: a second, whether XLM-R large or LaBSE, adds nothing to subtask 3's validation score.
corpora: [jpn_hotel]
subtasks: [2, 3]
minutes: 35
settings:
  preset: multilingual
members:
  large: {}
refit:
  refit_epochs: 3
