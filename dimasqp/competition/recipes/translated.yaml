# These are translations of one corpus, so an epoch sees each review three times. The official splits keep a text's
# translations together. LaBSE was pretrained on Tatar, and XLM-R was not.
corpora: [rus_restaurant, ukr_restaurant, tat_restaurant]
subtasks: [2, 3]
minutes: 135
settings:
  preset: multilingual
  num_train_epochs: 7
  save_strategy: steps
  save_steps: 400
members:
  large: {}
  base:
    model_name_or_path: sentence-transformers/LaBSE
    frozen_share: 0.34
    learning_rate: 8e-5
    num_train_epochs: 6
  short:
    num_train_epochs: 4
refit:
  refit_epochs: 3
