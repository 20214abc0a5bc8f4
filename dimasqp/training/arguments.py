"""What the Trainer is given for a run."""

import logging
from dataclasses import dataclass

import torch
from transformers import TrainingArguments

from ..system.hardware import has_fast_bf16
from .options import RunOptions

logger = logging.getLogger(__name__)

BEST_MODEL_METRICS = ("cf1", "cprecision", "crecall", "f1", "precision", "recall", "rmse_va", "loss")


@dataclass
class RunArguments(RunOptions, TrainingArguments):
    """`TrainingArguments` with the tuned path as its default, and a few more."""

    def __post_init__(self) -> None:
        if not self.do_train:
            raise ValueError(
                "--do_train cannot be off; to score a trained model, use dimasqp predict and dimasqp score"
            )
        if self.early_stopping_patience and self.eval_strategy == "no":
            raise ValueError("--early_stopping_patience needs an --eval_strategy")
        for name in ("per_device_train_batch_size", "per_device_eval_batch_size", "gradient_accumulation_steps"):
            if getattr(self, name) < 1:
                raise ValueError(f"--{name} must be at least 1")
        rates = ("learning_rate", "head_learning_rate", "layer_decay")
        for name in (*rates, "fgm_epsilon", "num_train_epochs", "general_batches"):
            if not getattr(self, name) >= 0:
                raise ValueError(f"--{name} must not be negative")
        if not self.refit_epochs > 0:
            raise ValueError("--refit_epochs must be more than 0")
        if not 0 <= self.frozen_share <= 1:
            raise ValueError("--frozen_share must be from 0 to 1")
        if str(self.metric_for_best_model).removeprefix("eval_") not in BEST_MODEL_METRICS:
            raise ValueError(f"--metric_for_best_model must be one of {', '.join(BEST_MODEL_METRICS)}")
        accelerator = torch.accelerator.current_accelerator(check_available=True)
        if self.use_cpu is None:
            self.use_cpu = accelerator is None
        if self.bf16 is None:
            self.bf16 = not self.fp16 and has_fast_bf16("cpu" if self.use_cpu or not accelerator else accelerator.type)
        if self.load_best_model_at_end is None:
            self.load_best_model_at_end = self.eval_strategy == self.save_strategy != "no"
            if not self.load_best_model_at_end and self.eval_strategy != "no":
                logger.warning(
                    "--eval_strategy and --save_strategy differ, so the last checkpoint is kept, not the best."
                )
        if self.use_cpu:
            self.dataloader_pin_memory = False
        self.remove_unused_columns = False
        super().__post_init__()

    @property
    def n_gpu(self) -> int:
        """A process uses one GPU, since FGM's hooks cannot follow `DataParallel`. For more, use `torchrun`."""
        return min(super().n_gpu, 1)
