corpora: [eng_restaurant, eng_laptop]
subtasks: [1]
minutes: 60
settings:
  preset: accurate
  model_name_or_path: FacebookAI/roberta-large
  frozen_share: 0.5
  num_train_epochs: 1
  save_strategy: steps
  save_steps: 130
members:
  large: {}
refit: {}
