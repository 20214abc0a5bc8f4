# The large encoder knows these reviews already, and a third of an epoch holds each about once, in one of the three
# languages. LaBSE is for Tatar. With 56 validation texts, the lines are all that they are used for.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [1]
minutes: 15
start: translated
settings:
  preset: multilingual
  num_train_epochs: 0.35
  save_strategy: steps
  save_steps: 200
members:
  large: {}
  base:
    model_name_or_path: sentence-transformers/LaBSE
    frozen_share: 0.34
    learning_rate: 8e-5
    num_train_epochs: 1
