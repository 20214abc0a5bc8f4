# Added to `fast` with this extractor, whose matrix is slow to learn.
head_learning_rate: 3e-3
layer_decay: 1.0
