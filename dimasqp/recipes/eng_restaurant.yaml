# The validation and test splits were labelled apart from the training split, so the refit tells the two apart.
corpora: [eng_restaurant]
subtasks: [2, 3]
minutes: 90
settings:
  preset: accurate
members:
  large:
    model_name_or_path: FacebookAI/roberta-large
    frozen_share: 0.5
    learning_rate: 5e-5
    head_learning_rate: 1e-3
    num_train_epochs: 3
  base: {}
  base-again: {}
refit:
  tag_splits: true
