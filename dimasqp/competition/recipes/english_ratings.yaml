# The validation splits of subtasks 1 and 3 were labelled apart from the training splits, so the refit takes both.
corpora: [eng_restaurant, eng_laptop]
subtasks: [1]
minutes: 50
start: english
settings:
  preset: accurate
  num_train_epochs: 2
  save_strategy: steps
  save_steps: 200
members:
  large:
    frozen_share: 0.5
    learning_rate: 5e-5
    num_train_epochs: 1
  base:
    model_name_or_path: FacebookAI/roberta-base
  mpnet:
    model_name_or_path: sentence-transformers/all-mpnet-base-v2
refit:
  refit_on_quads: true
  refit_epochs: 2
