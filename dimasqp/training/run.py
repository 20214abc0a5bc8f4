"""One training run, from its settings to a loadable model and its scores."""

import copy
import hashlib
import json
import logging
import random
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from transformers import IntervalStrategy, SchedulerType, set_seed
from transformers.trainer_utils import SaveStrategy

from ..data import Record, Subtask, write_records
from ..data.corpora import terms_of
from ..data.splits import text_keys
from ..model.settings import Provenance
from ..system.checksums import checksum
from ..system.outputs import claim_folder
from . import folder
from .arguments import REFIT_EPOCHS, DataArguments, ModelArguments, RunArguments
from .calibration import SWITCHES, Choices
from .publishing import check_language, check_push, describe_data, push, repo_name
from .scores import prefixed, score_split
from .splits import RunData, read_data, write_trained_texts
from .tasks.base import Task
from .tasks.quads import QuadTask, TripletTask
from .tasks.ratings import RatingTask, rescaled
from .tasks.terms import TermTask
from .trainer import build_trainer

logger = logging.getLogger(__name__)

TASKS: dict[Subtask, type[Task]] = {1: RatingTask, 2: TripletTask, 3: QuadTask, "terms": TermTask}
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


def train(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> dict[str, Any]:
    """Train, calibrate on the validation split, score the test split, save and publish. Returns the results."""
    with claim_folder(str(args.output_dir)) if args.should_save else nullcontext():
        check_start(model_args, data_args, args)
        publish = args.push_to_hub and args.process_index == 0
        args.push_to_hub = False  # Trainer would upload the whole folder, whatever it holds

        data = read_data(model_args, data_args, args)
        task = start_task(model_args, data_args, args, data)
        results = score_before(task, data.held.validation, "eval") if data.held.is_new else {}
        test_results = score_before(task, data.test, "test")
        task.learn_labels(data.labelled)
        task.model.config.add_terms(terms_of([*data.labelled, *data.refit]))

        run = describe_run(task, data_args, args, data)
        steps, seconds = fit(task, args, data, run)
        choices = choices_for(task, args, data, steps)
        eval_scores, uses = settle_decoding(task, data, choices)
        if args.train_on_validation:
            seconds += refit(task, args, data.held.train, data.refit, choices.va_shift)
            uses.append("refit")
        # Only now, with everything chosen, is the test split predicted by the new model.
        predicted, test_scores = predict_and_score(task, data.test)

        record_provenance(task, data_args, data, run, uses, {"validation": eval_scores, "test": test_scores})
        results["train_runtime"] = seconds
        results |= prefixed("eval", eval_scores | {"samples": len(data.held.validation)})
        results |= task.model.config.provenance["decoding"]
        test_results |= prefixed("test", test_scores | {"samples": len(predicted)}) | {"world_size": args.world_size}
        learnt = text_keys([*data.held.train, *data.refit]) if steps or args.train_on_validation else set()
        if args.should_save:
            save(task, args, run, data.seen | learnt, results, predicted, test_results)
        PartialState().wait_for_everyone()
        if publish:
            push(task, args)
    return results | test_results


def check_start(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> None:
    """Refuse early what would fail late."""
    output = Path(str(args.output_dir))
    inputs = [data_args.train_file, data_args.validation_file, data_args.test_file]
    inputs += [model_args.model_name_or_path, model_args.word_vectors, model_args.categories, model_args.va_head_file]
    folder.refuse_losses(output, args.overwrite_output_dir, filter(None, inputs))
    folder.refuse_foreign_checkpoints(output)
    check_language(data_args.language)
    if args.push_to_hub and args.process_index == 0:
        check_push(args)


def start_task(model_args: ModelArguments, data_args: DataArguments, args: RunArguments, data: RunData) -> Task:
    set_seed(args.seed)
    task_class = TASKS["terms" if model_args.model_type == "bidtree" else data_args.subtask or 3]
    task = task_class.from_arguments(model_args, data.held.train, [*data.held.validation, *data.test])
    task.autocast_dtype = torch.bfloat16 if args.bf16 and args.bf16_predict else None
    task.model.to(args.device)
    return task


def score_before(task: Task, records: Sequence[Record], split: str) -> Scores:
    """The score of the checkpoint that training starts from, if it is one."""
    scores = predict_and_score(task, records)[1] if task.was_trained else {}
    return {f"{split}_{task.metric}_before": scores[task.metric]} if task.metric in scores else {}


def predict_and_score(task: Task, records: Sequence[Record]) -> tuple[list[Record], Scores]:
    """The records with their predictions, and the scores if they had labels."""
    predictions = task.predict(records)
    scores = score_split(predictions, records, task.subtask) if any(record.quads for record in records) else {}
    predicted = [replace(record, quads=quads) for record, quads in zip(records, predictions, strict=True)]
    return predicted, scores


def describe_run(task: Task, data_args: DataArguments, args: RunArguments, data: RunData) -> dict[str, Any]:
    """What makes two runs the same, with no path or text in it."""
    config, recipe = task.model.config, args.to_dict()
    settings: dict[str, Any] = {"encoder": task.start_name}
    if task.subtask in (1, 2):
        settings["subtask"] = task.subtask
    settings |= {name: getattr(config, name) for name in task.settings}
    if isinstance(task, QuadTask) and config.reads_names:  # not `checksum`, since the order of the names counts
        settings["names"] = hashlib.sha256(json.dumps(config.described_categories).encode()).hexdigest()[:16]
    settings |= {name: recipe[name] for name in RECIPE}
    settings |= {name: recipe[name] for name, usual in RARE_SETTINGS.items() if recipe[name] != usual}
    settings["world_size"] = args.world_size
    fingerprints = {"train": _fingerprint(data.held.train), "validation": _fingerprint(data.held.validation)}
    return {"seed": args.seed, "data": {"name": data_args.dataset_name} | fingerprints, "settings": settings}


def _fingerprint(records: Sequence[Record]) -> str:
    return checksum([(each.text, each.quads, *filter(None, (each.heads, each.relations))) for each in records])


def fit(task: Task, args: RunArguments, data: RunData, run: dict[str, Any]) -> tuple[int, float]:
    """Train, from the last checkpoint if this `run` was stopped before. Returns the steps and the seconds."""
    output = Path(str(args.output_dir))
    checkpoint = folder.find_resume_point(output, run, args.resume_from_checkpoint, args.overwrite_output_dir)
    trainer = build_trainer(task, args, data.held.train, data.held.validation, data.held.is_new)
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        folder.begin(output, run, resuming=bool(checkpoint))
    if args.max_steps > 0 or args.num_train_epochs > 0:
        task.forget_shifts()
    seconds = trainer.train(checkpoint).metrics["train_runtime"]
    trainer.optimizer = trainer.lr_scheduler = None  # to free their memory for a refit
    return trainer.state.global_step, seconds


def choices_for(task: Task, args: RunArguments, data: RunData, steps: int) -> Choices:
    """A held-out tenth is labelled as the training data is, so there is nothing to match."""
    matches = bool(args.match_validation and data.has_own_validation)
    shifts_categories = matches and steps and task.subtask == 3 and not task.model.config.reads_names
    training = data.held.train if shifts_categories else []
    return Choices(triplet_threshold=True, va_shift=matches, shift_categories_from=training)


def settle_decoding(task: Task, data: RunData, choices: Choices) -> tuple[Scores, list[str]]:
    """Give the model the settings that suit the validation split. Returns its scores there, and the corrections."""
    calibrated = task.calibrate(data.held.validation, choices)
    task.model.config.update(calibrated.fields)
    scores = score_split(calibrated.predictions, data.held.validation, task.subtask)
    scores.update(calibrated.triplet_scores)
    return scores if data.held.is_new else {}, list(calibrated.uses)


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
    trainer = build_trainer(task, _refit_arguments(args), [*validation, *rehearsed], validation)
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
    short.eval_strategy, short.save_strategy = IntervalStrategy.NO, SaveStrategy.NO
    short.load_best_model_at_end, short.eval_on_start, short.early_stopping_patience = False, False, 0
    return short


def record_provenance(
    task: Task, data_args: DataArguments, data: RunData, run: dict[str, Any], uses: list[str], scores: dict[str, Scores]
) -> None:
    """`uses` is what this run has learnt from validation data."""
    config = task.model.config
    facts: Provenance = describe_data(data_args, config.provenance, [record.text for record in data.held.train])
    if task.subtask in (1, 2):
        facts["subtask"] = task.subtask
    facts["settings"] = run["settings"] | {"seed": run["seed"]}
    facts["decoding"] = {name: getattr(config, name) for name in SWITCHES if hasattr(config, name)}
    facts["validation"] = data.held.note
    facts["validation_uses"] = list(dict.fromkeys([*config.provenance.get("validation_uses", []), *uses]))
    facts["scores"] = {split: figures for split, figures in scores.items() if figures}
    config.provenance = facts


def save(
    task: Task,
    args: RunArguments,
    run: dict[str, Any],
    trained_texts: set[str],
    results: Scores,
    predicted: Sequence[Record],
    test_results: Scores,
) -> None:
    output = Path(str(args.output_dir))
    with folder.finishing(output, args.keep_checkpoints) as staging:
        folder.write_model(staging, task.model, task.tokenizer, repo_name(args), output)
        write_trained_texts(staging, trained_texts)
        folder.write_json(staging / folder.RUN, run)
        folder.write_json(staging / "eval_results.json", results)
        if predicted:
            write_records(predicted, staging / folder.PREDICTIONS, subtask=task.subtask)
            folder.write_json(staging / "test_results.json", test_results)
