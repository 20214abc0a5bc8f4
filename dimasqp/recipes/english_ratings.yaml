# Subtask 3's validation splits were rated like subtask 1's, and unlike the training splits, so the refit takes both.
corpora: [eng_restaurant, eng_laptop]
subtasks: [1]
minutes: 90
settings:
  preset: accurate
  model_name_or_path: FacebookAI/roberta-large
  frozen_share: 0.5
  learning_rate: 5e-5
  num_train_epochs: 2
  save_strategy: steps
  save_steps: 200
members:
  large: {}
refit:
  refit_on_quads: true
  refit_epochs: 2
