# Added to `bidtree` with --word_vectors: the paper's batches and clipping, and more epochs.
per_device_train_batch_size: 20
max_grad_norm: 5.0
head_learning_rate: 2e-3
num_train_epochs: 10
