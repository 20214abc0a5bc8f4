# The validation and test splits were labelled apart from the training splits, so the refit leaves training texts out.
corpora: [eng_restaurant, eng_laptop]
subtasks: [2, 3]
minutes: 80
settings:
  preset: accurate
  num_train_epochs: 4
  refit_epochs: 16
  save_strategy: steps
  save_steps: 400
members:
  large:
    model_name_or_path: FacebookAI/roberta-large
    frozen_share: 0.5
    learning_rate: 5e-5
    head_learning_rate: 1e-3
    num_train_epochs: 3
    refit_epochs: 8
  base: {}
  mpnet:
    model_name_or_path: sentence-transformers/all-mpnet-base-v2
refit:
  rehearse: false
