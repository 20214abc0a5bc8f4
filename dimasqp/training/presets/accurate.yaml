# The best English scores.
model_name_or_path: FacebookAI/roberta-base
learning_rate: 4e-5
head_learning_rate: 5e-4
num_train_epochs: 6
