# Added to `bidtree` with --word_vectors: the paper's width, batches and clipping, no adversarial training, and more epochs.
tree_size: 300
per_device_train_batch_size: 20
max_grad_norm: 5.0
fgm_epsilon: 0
num_train_epochs: 10
