# Added to `fast` with --subtask 1. A rater reads each text once for each aspect, and so needs fewer epochs.
num_train_epochs: 3
eval_strategy: no
refit_epochs: 3
bf16_predict: true
