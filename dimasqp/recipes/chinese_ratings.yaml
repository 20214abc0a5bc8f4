corpora: [zho_restaurant, zho_laptop, zho_finance]
subtasks: [1]
minutes: 70
settings:
  preset: multilingual
  model_name_or_path: FacebookAI/xlm-roberta-base
  num_train_epochs: 2
  save_strategy: steps
  save_steps: 350
members:
  base: {}
refit:
  refit_epochs: 1
