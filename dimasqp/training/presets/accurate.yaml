# The best English scores. Freezing half of the encoder halves the time, and a small split picks epochs badly.
model_name_or_path: FacebookAI/roberta-large
frozen_share: 0.5
learning_rate: 5e-5
head_learning_rate: 1e-3
num_train_epochs: 4
load_best_model_at_end: false
match_validation: true
