# Aspect terms, with the BiDTree tagger.
model_type: bidtree
model_name_or_path: FacebookAI/roberta-base
tree_size: 100
learning_rate: 4e-5
head_learning_rate: 2e-3
num_train_epochs: 3
fgm_epsilon: 1.0
