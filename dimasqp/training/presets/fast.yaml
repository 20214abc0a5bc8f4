# English, in minutes on a CPU.
model_name_or_path: sentence-transformers/all-MiniLM-L6-v2
learning_rate: 2e-4
head_learning_rate: 1e-3
layer_decay: 0.8
num_train_epochs: 7
match_validation: true
