# The encoder knows these reviews already, and a third of an epoch holds each about once, in one of the three languages.
# With 56 validation texts, the lines are all that they are used for.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [1]
minutes: 20
start: translated
settings:
  preset: multilingual
  num_train_epochs: 0.35
  save_strategy: steps
  save_steps: 50
members:
  large: {}
