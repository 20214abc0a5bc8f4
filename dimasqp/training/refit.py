"""`--train_on_validation`: a last, short stretch of training that takes in the validation split."""

import copy
import logging
import random
from collections.abc import Sequence
from dataclasses import replace

from transformers import IntervalStrategy, SchedulerType, set_seed
from transformers.trainer_utils import SaveStrategy

from ..data import Record, load_splits
from ..data.corpora import CORPORA, corpus_names
from ..system.errors import InputError
from .arguments import DataArguments, RunArguments
from .tasks.base import Task
from .trainer import build_trainer

logger = logging.getLogger(__name__)

RATE_SHARE = 0.5


def refit(
    task: Task, args: RunArguments, train: Sequence[Record], validation: Sequence[Record], shift_va: bool
) -> float:
    """Returns the seconds that it took. Nothing is evaluated or saved: a run that is killed here repeats it whole."""
    short = copy.copy(args)
    short.num_train_epochs, short.max_steps = args.refit_epochs, -1
    short.learning_rate, short.head_learning_rate = (
        RATE_SHARE * args.learning_rate,
        RATE_SHARE * args.head_learning_rate,
    )
    short.lr_scheduler_type, short.lr_scheduler_kwargs, short.warmup_steps = SchedulerType.LINEAR, {}, 0.1
    short.eval_strategy, short.save_strategy = IntervalStrategy.NO, SaveStrategy.NO
    short.load_best_model_at_end, short.eval_on_start, short.early_stopping_patience = False, False, 0
    count = min(len(validation), len(train)) if args.rehearse else 0
    sample = random.Random(args.seed).sample(train, count)
    rehearsed = task.rehearsal(sample)
    logger.info("Refitting on %d validation and %d training texts.", len(validation), len(rehearsed))
    set_seed(args.seed)
    task.learn_labels([*train, *validation])
    task.forget_shifts()
    trainer = build_trainer(task, short, [*validation, *rehearsed], validation)
    seconds = trainer.train().metrics["train_runtime"]
    if shift_va:
        task.correct_after_refit(validation)
    return seconds


def read_quad_validation(args: DataArguments) -> list[Record]:
    """Subtask 3's validation splits, whose texts are not those of subtask 1's."""
    names = corpus_names(args.dataset_name)
    with_quads = [name for name in names if CORPORA[name].subtasks == (1, 2, 3)]
    if args.subtask != 1 or not with_quads:
        raise InputError("--refit_on_quads needs --subtask 1 and a --dataset_name that also has subtask 3")
    records = []
    for name in with_quads:
        validation = load_splits(name, data_dir=args.data_dir, splits=["validation"], subtask=3)["validation"]
        records += [replace(record, corpus=name) for record in validation] if len(names) > 1 else validation
    return records
