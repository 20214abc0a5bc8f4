"""What follows the last training step: calibration, the refit, the scores, and their record in the config."""

import copy
import hashlib
import json
import logging
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from transformers import IntervalStrategy, SchedulerType, set_seed
from transformers.trainer_utils import SaveStrategy, TrainOutput

from ..data import Quad, Record
from ..data.splits import text_keys
from ..model.modeling_base import sample_weights
from .arguments import RunArguments
from .calibration import SWITCHES, Calibrated, Choices
from .loop import WindowTrainer, show_progress
from .options import REFIT_EPOCHS
from .publishing import describe_data
from .rehearsal import rehearsal_for
from .scores import score_split
from .splits import RunData
from .tasks.base import Task
from .tasks.quads import QuadTask
from .tasks.ratings import rescaled
from .verdict import Comparison, Verdict, judge

logger = logging.getLogger(__name__)

REFIT_RATE_SHARE = 0.5
# The settings, besides the model's config and the seed, that shape the trained weights.
RECIPE = (
    *("learning_rate", "head_learning_rate", "warmup_steps", "lr_scheduler_type", "lr_scheduler_kwargs"),
    *("num_train_epochs", "max_steps", "early_stopping_patience", "load_best_model_at_end", "metric_for_best_model"),
    *("per_device_train_batch_size", "gradient_accumulation_steps", "train_sampling_strategy"),
    *("optim", "weight_decay", "adam_beta1", "adam_beta2", "adam_epsilon", "max_grad_norm"),
    *("layer_decay", "fgm_epsilon", "freeze_embeddings", "frozen_share", "bf16", "fp16"),
    *("match_validation", "train_on_validation"),
)
# These are recorded only where they differ from the values here.
RARE_SETTINGS = {"refit_epochs": REFIT_EPOCHS, "rehearse": True, "refit_on_quads": False}

Scores = dict[str, float]
Predictions = list[list[Quad]]


@dataclass
class Outcome:
    """A split has no scores if it has no labels, or if the model has learnt its texts."""

    validation: Scores
    test: Scores
    before: dict[str, Scores]  # of a trained model that the run started from, for `validation` and `test`
    predicted: list[Record]  # the test split
    seconds: float  # of training
    verdict: Verdict | None = None  # on the new model, against a trained one that the run started from


def scored_splits(data: RunData) -> dict[str, list[Record]]:
    """The test split comes first, as no choice is made on it."""
    splits = {"test": data.test, "validation": data.held.validation if data.held.is_new else []}
    return {name: records for name, records in splits.items() if any(record.quads for record in records)}


def predict_start(task: Task, data: RunData) -> dict[str, Predictions]:
    """Those of the checkpoint that training starts from, if it is one."""
    return {name: task.predict(records) for name, records in scored_splits(data).items() if task.was_trained}


def finish(
    task: Task,
    args: RunArguments,
    data: RunData,
    trained: TrainOutput,
    before: dict[str, Predictions],
    language: str | None,
) -> Outcome:
    model, seconds = task.model, trained.metrics["train_runtime"]
    choices = choices_for(task, args, data, trained.global_step)
    calibrated = task.calibrate(data.held.validation, choices)
    model.config.update(calibrated.fields)
    validation, uses = score_validation(task, data, calibrated), list(calibrated.uses)
    if data.refit:
        seconds += refit(task, args, data.held.train, data.refit, choices.va_shift)
        uses.append("refit")
    # Only now, with everything chosen, is the test split predicted by the new model.
    predicted, test = predict_and_score(task, data.test)

    record_provenance(task, args, data, language, uses, {"validation": validation, "test": test})
    learnt = text_keys([*data.held.train, *data.refit]) if trained.global_step or data.refit else set()
    model.trained_texts |= data.seen | learnt
    model.scored_weights = model.config.provenance["scores"], sample_weights(model)

    outcome = Outcome(validation, test, {"validation": {}, "test": {}}, predicted, seconds)
    if task.was_trained:
        after = {"validation": calibrated.predictions, "test": [record.quads or [] for record in predicted]}
        compared = [Comparison(name, rows, before[name], after[name]) for name, rows in scored_splits(data).items()]
        outcome.before |= {each.split: score_split(each.before, each.records, task.subtask) for each in compared}
        if trained.global_step and args.process_index == 0:
            outcome.verdict = judge(next(iter(compared), None), task.subtask, task.metric)
    return outcome


def predict_and_score(task: Task, records: Sequence[Record]) -> tuple[list[Record], Scores]:
    """The records with their predictions, and the scores if they had labels."""
    predictions = task.predict(records)
    scores = score_split(predictions, records, task.subtask) if any(record.quads for record in records) else {}
    predicted = [replace(record, quads=quads) for record, quads in zip(records, predictions, strict=True)]
    return predicted, scores


def describe_settings(task: Task, args: RunArguments) -> dict[str, Any]:
    """All but the seed and the data that makes two runs the same, with no path or text in it."""
    config, recipe = task.model.config, args.to_dict()
    settings: dict[str, Any] = {"encoder": task.start_name}
    if task.subtask in (1, 2):
        settings["subtask"] = task.subtask
    settings |= {name: getattr(config, name) for name in task.settings}
    if isinstance(task, QuadTask) and config.reads_names:  # not `checksum`, since the order of the names counts
        settings["names"] = hashlib.sha256(json.dumps(config.described_categories).encode()).hexdigest()[:16]
    settings |= {name: recipe[name] for name in RECIPE}
    settings |= {name: recipe[name] for name, usual in RARE_SETTINGS.items() if recipe[name] != usual}
    if rehearsal_for(task, args):
        settings["general_batches"] = args.general_batches
    settings["world_size"] = args.world_size
    return settings


def choices_for(task: Task, args: RunArguments, data: RunData, steps: int) -> Choices:
    """A held-out tenth is labelled as the training data is, so there is nothing to match."""
    matches = bool(args.match_validation and data.has_own_validation)
    shifts_categories = matches and steps and task.subtask == 3 and not task.model.config.reads_names
    training = data.held.train if shifts_categories else []
    return Choices(triplet_threshold=True, va_shift=matches, shift_categories_from=training)


def score_validation(task: Task, data: RunData, calibrated: Calibrated) -> Scores:
    if not data.held.is_new:
        return {}
    return score_split(calibrated.predictions, data.held.validation, task.subtask) | dict(calibrated.triplet_scores)


def refit(
    task: Task, args: RunArguments, train: Sequence[Record], validation: Sequence[Record], shift_va: bool
) -> float:
    """`--train_on_validation`: a last, short stretch of training. Returns the seconds that it took."""
    is_rater = task.subtask == 1
    count = min(len(validation), len(train)) if args.rehearse else 0
    rehearsed = random.Random(args.seed).sample(train, count)
    if is_rater:  # so that both splits teach one scale
        rehearsed = [rescaled(record, task.model.config) for record in rehearsed]
    logger.info("Refitting on %d validation and %d training texts.", len(validation), len(rehearsed))
    set_seed(args.seed)
    task.learn_labels([*train, *validation])
    task.forget_shifts()
    features = task.encode([*validation, *rehearsed])
    trainer = WindowTrainer(
        task.model, _refit_arguments(args), task.collator, features, processing_class=task.tokenizer
    )
    trainer.rehearsal = rehearsal_for(task, args)
    show_progress(trainer, None)
    seconds = trainer.train().metrics["train_runtime"]
    # A rater has now learnt the scale, and lines that were fitted to texts it knows would mislead.
    if shift_va and not is_rater:
        task.model.config.update(task.calibrate(validation, Choices(switches=False, va_shift=True)).fields)
    return seconds


def _refit_arguments(args: RunArguments) -> RunArguments:
    """Nothing is evaluated or saved: a run that is killed in its refit repeats it whole."""
    short = copy.copy(args)
    short.num_train_epochs, short.max_steps = args.refit_epochs, -1
    short.learning_rate *= REFIT_RATE_SHARE
    short.head_learning_rate *= REFIT_RATE_SHARE
    short.lr_scheduler_type, short.lr_scheduler_kwargs, short.warmup_steps = SchedulerType.LINEAR, {}, 0.1
    short.push_to_hub = False
    short.eval_strategy, short.save_strategy = IntervalStrategy.NO, SaveStrategy.NO
    short.load_best_model_at_end, short.eval_on_start, short.early_stopping_patience = False, False, 0
    return short


def record_provenance(
    task: Task, args: RunArguments, data: RunData, language: str | None, uses: list[str], scores: dict[str, Scores]
) -> None:
    """`uses` is what this run has learnt from validation data."""
    config = task.model.config
    facts = describe_data(data, language, config.provenance)
    if task.subtask in (1, 2):
        facts["subtask"] = task.subtask
    facts["settings"] = describe_settings(task, args) | {"seed": args.seed}
    facts["decoding"] = {name: getattr(config, name) for name in SWITCHES if hasattr(config, name)}
    facts["validation"] = data.held.note
    facts["validation_uses"] = list(dict.fromkeys([*config.provenance.get("validation_uses", []), *uses]))
    facts["scores"] = {split: figures for split, figures in scores.items() if figures}
    config.provenance = facts
