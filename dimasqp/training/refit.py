"""`--train_on_validation`: a last, short stretch of training that takes in the validation split."""

import copy
import logging
import random
from collections.abc import Sequence

from transformers import IntervalStrategy, SchedulerType, set_seed
from transformers.trainer_utils import SaveStrategy

from ..data import Record
from .arguments import RunArguments
from .calibration import Calibration
from .task import Task
from .trainer import build_trainer

logger = logging.getLogger(__name__)

EPOCHS = 6
RATE_SHARE = 0.5
REHEARSED = 1  # training texts for each validation text, so that what only they teach is not forgotten


def refit(
    task: Task, args: RunArguments, train: Sequence[Record], validation: Sequence[Record], shift_va: bool
) -> float:
    """Returns the seconds that it took. Nothing is evaluated or saved: a run that is killed here repeats it whole."""
    short = copy.copy(args)
    short.num_train_epochs, short.max_steps = EPOCHS, -1
    short.learning_rate, short.head_learning_rate = (
        RATE_SHARE * args.learning_rate,
        RATE_SHARE * args.head_learning_rate,
    )
    short.lr_scheduler_type, short.lr_scheduler_kwargs, short.warmup_steps = SchedulerType.LINEAR, {}, 0.1
    short.eval_strategy, short.save_strategy = IntervalStrategy.NO, SaveStrategy.NO
    short.load_best_model_at_end, short.eval_on_start, short.early_stopping_patience = False, False, 0
    rehearsed = random.Random(args.seed).sample(train, min(REHEARSED * len(validation), len(train)))
    logger.info("Refitting on %d validation and %d training texts.", len(validation), len(rehearsed))
    set_seed(args.seed)
    task.learn_labels([*train, *validation])
    task.forget_shifts()
    seconds = build_trainer(task, short, [*validation, *rehearsed], validation).train().metrics["train_runtime"]
    if shift_va:
        task.calibrate(validation, Calibration(shift_va=True, choose_switches=False))
    return seconds
