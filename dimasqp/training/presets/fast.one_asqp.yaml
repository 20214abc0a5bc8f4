# Added to `fast` with the paper's extractor, whose matrix is slow to learn. Its VA heads are judged unshifted.
head_learning_rate: 3e-3
layer_decay: 1.0
match_validation: false
