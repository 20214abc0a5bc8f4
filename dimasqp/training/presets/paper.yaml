# The settings that "Opinion as Prior" reports.
model_name_or_path: microsoft/deberta-v3-base
extractor: one_asqp
max_tokens: 128
learning_rate: 1e-5
head_learning_rate: 3e-5
per_device_train_batch_size: 4
gradient_accumulation_steps: 8
train_sampling_strategy: random
weight_decay: 0.01
adam_epsilon: 1e-8
max_grad_norm: 1.0
warmup_steps: 0
lr_scheduler_type: reduce_lr_on_plateau
lr_scheduler_kwargs: {mode: max, factor: 0.9, patience: 2, min_lr: 1e-5}
num_train_epochs: 200
early_stopping_patience: 20
fgm_epsilon: 1.0
freeze_embeddings: false
bf16: false
