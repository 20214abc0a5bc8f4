"""The task that trains a given model."""

from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase

from ...data import Subtask
from ...loading.shipped import SHIPPED, cached_folder
from ...model.modeling_base import ReviewModel
from ...system.errors import InputError
from ..arguments import RunArguments
from .base import Start, Task
from .quads import QuadTask, TripletTask
from .ratings import RatingTask
from .terms import TermTask

TASKS: dict[Subtask, type[Task]] = {1: RatingTask, 2: TripletTask, 3: QuadTask, "terms": TermTask}


def unwrapped(model: Any) -> ReviewModel:
    """The model inside PEFT's wrapper, if it has one."""
    own = model.get_base_model() if hasattr(model, "get_base_model") else model
    if not isinstance(own, ReviewModel):
        raise InputError(f"a {type(own).__name__} is no dimasqp model; start with DimASQPModel.from_encoder(name)")
    if own.config.is_ensemble:
        raise InputError("an ensemble cannot be trained; train its members, and run dimasqp ensemble again")
    return own


def task_for(
    model: Any, tokenizer: PreTrainedTokenizerBase | None, subtask: Subtask | None, args: RunArguments
) -> Task:
    own = unwrapped(model)
    config = own.config
    task_class = TASKS.get(subtask or config.own_subtask)
    if task_class is None or not isinstance(own, task_class.model_class):
        raise InputError(f"this model {config.purpose}, so it cannot be trained for subtask {subtask!r}")
    was_trained = bool(own.trained_texts or (own.name_or_path and not config.undecided))
    task = task_class(Start(own, tokenizer or own.own_tokenizer(), _start_name(own), was_trained))
    task.can_grow = own is model
    task.autocast_dtype = torch.bfloat16 if args.bf16 and args.bf16_predict else None
    own.to(args.device)
    return task


def _start_name(model: ReviewModel) -> str:
    """Without a path."""
    source = model.name_or_path or getattr(model.encoder, "name_or_path", "")
    if not source or not Path(source).exists():
        return source
    name = Path(source).resolve().name
    return next((shipped for shipped, parts in SHIPPED.items() if cached_folder(parts).name == name), name)
