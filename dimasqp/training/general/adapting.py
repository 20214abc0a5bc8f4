"""A shipped model's encoder with its adapter, and how it is trained."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.helpers import disable_input_dtype_casting
from transformers import PreTrainedTokenizerBase, set_seed
from transformers.trainer_utils import get_last_checkpoint

from ...model.modeling_dimasqp import DimASQPModel
from ..arguments import RunArguments
from ..features import LABEL_NAMES
from ..first_settings import decide_settings
from ..loop import WindowTrainer, show_progress
from ..tasks.base import load_start

Recipe = dict[str, Any]

CHECKPOINTS = 12  # in a run


def start(recipe: Recipe, **settings: Any) -> tuple[DimASQPModel, PreTrainedTokenizerBase, Any]:
    """The untrained model, its tokenizer, and the `PeftModel` around its encoder."""
    set_seed(recipe["seed"])
    model, tokenizer, _, _ = load_start(DimASQPModel, recipe["encoder"], recipe["config"] | settings)
    decide_settings(model.config, tokenizer, [])
    model.extractor.va_weight = recipe.get("va_weight", model.extractor.va_weight)
    _drop_dropout(model.encoder)
    model.encoder.set_attn_implementation("eager")  # on a CPU, the fused kernel's backward pass is slow in bf16
    return model, tokenizer, _add_adapter(model, recipe["rank"], recipe["frozen_layers"])


def _drop_dropout(encoder: torch.nn.Module) -> None:
    """A small adapter does not overfit in so few epochs, and drawing the masks takes up to a sixth of a CPU's time."""
    for module in encoder.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0


def _add_adapter(model: DimASQPModel, rank: int, frozen_layers: int) -> Any:
    """On every matrix above the lowest layers, where the backward pass can then stop."""
    layers = "|".join(map(str, range(frozen_layers, model.config.encoder_config.num_hidden_layers)))
    matrices = rf".*\.layer\.({layers})\..*\.(query|key|value|dense|q|k|v|o)"
    return get_peft_model(model.encoder, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=matrices))


def training_arguments(recipe: Recipe, work: Path) -> RunArguments:
    """An item of the data set is a whole batch, and the data set holds all epochs in order."""
    return RunArguments(
        output_dir=str(work),
        seed=recipe["seed"],
        learning_rate=recipe["learning_rate"],
        head_learning_rate=recipe["head_learning_rate"],
        warmup_steps=0.05,
        num_train_epochs=1,
        per_device_train_batch_size=1,
        train_sampling_strategy="sequential",
        label_names=LABEL_NAMES,
        eval_strategy="no",
        save_strategy="steps",
        save_steps=1 / CHECKPOINTS,
        save_total_limit=1,
        logging_strategy="steps",
        logging_steps=1 / CHECKPOINTS,
    )


def precision(args: RunArguments) -> AbstractContextManager:
    return torch.autocast(args.device.type, torch.bfloat16, enabled=bool(args.bf16))


def store_matrices_in_bf16(encoder: torch.nn.Module) -> None:
    """The frozen ones. Autocast would otherwise convert each of them at every step."""
    for module in encoder.modules():
        if isinstance(module, torch.nn.Linear) and not module.weight.requires_grad:
            module.bfloat16()


def train(trainer: WindowTrainer) -> None:
    """From the last checkpoint, if there is one."""
    encoder = trainer.model.encoder
    if trainer.args.bf16:
        store_matrices_in_bf16(encoder)
    show_progress(trainer, None)
    with disable_input_dtype_casting(encoder):  # PEFT would turn each input into fp32, and autocast turn it back
        trainer.train(get_last_checkpoint(trainer.args.output_dir))
