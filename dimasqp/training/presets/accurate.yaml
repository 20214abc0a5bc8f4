# The best English scores. The last epoch is kept, since a small validation split picks one badly.
model_name_or_path: FacebookAI/roberta-base
learning_rate: 4e-5
head_learning_rate: 5e-4
num_train_epochs: 5
eval_strategy: no
match_validation: true
