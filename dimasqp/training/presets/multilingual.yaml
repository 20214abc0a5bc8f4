# Other languages. Half of a large encoder trains, and is slow to learn; the last epoch is kept, as in `accurate`.
model_name_or_path: FacebookAI/xlm-roberta-large
frozen_share: 0.5
learning_rate: 5e-5
head_learning_rate: 1e-3
num_train_epochs: 8
eval_strategy: no
match_validation: true
