# One epoch sees each review in three languages. With 56 validation texts, the lines are all that they are used for.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [1]
minutes: 50
settings:
  preset: multilingual
  num_train_epochs: 1
  save_strategy: steps
  save_steps: 100
members:
  large: {}
