# The encoder knows the restaurant and laptop reviews already, so part of an epoch is enough. The validation texts are
# long, and a refit on them would double the time.
corpora: [zho_restaurant, zho_laptop, zho_finance]
subtasks: [1]
minutes: 45
start: chinese
settings:
  preset: multilingual
  num_train_epochs: 0.3
  save_strategy: steps
  save_steps: 100
members:
  large: {}
