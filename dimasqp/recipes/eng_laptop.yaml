# The validation and test splits were labelled apart from the training split, so the refit tells the two apart.
corpora: [eng_laptop]
subtasks: [2, 3]
minutes: 65
settings:
  preset: accurate
  num_train_epochs: 4
members:
  base: {}
  base-again: {}
refit:
  tag_splits: true
