"""One training run, from its settings to a loadable model and its scores."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from transformers import set_seed

from ..data import Record, load_splits, write_records
from ..data.corpora import terms_of
from ..data.files import read_options
from ..data.splits import Splits, text_keys
from ..loading.opening import find_model, load_config
from ..system.outputs import claim_folder
from . import folder
from .arguments import REFIT_EPOCHS, DataArguments, ModelArguments, RunArguments
from .calibration import SWITCHES, Calibration
from .held_out import hold_out, new_test_texts, read_trained_texts, refit_texts, write_trained_texts
from .publishing import check_language, check_push, describe_data, push, repo_name
from .refit import read_quad_validation, refit
from .scores import score_split
from .tasks.base import Task
from .tasks.quads import QuadTask, TripletTask
from .tasks.ratings import RatingTask
from .tasks.terms import TermTask
from .trainer import build_trainer

TASKS: dict[int, type[Task]] = {1: RatingTask, 2: TripletTask, 3: QuadTask}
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


def train(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> dict[str, Any]:
    """Train, calibrate on the validation split, score the test split, save and publish. Returns the results."""
    with claim_folder(str(args.output_dir)) if args.should_save else nullcontext():
        return train_in_claimed_folder(model_args, data_args, args)


def train_in_claimed_folder(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> dict[str, Any]:
    # 1. Refuse early what would fail late.
    output = Path(str(args.output_dir))
    inputs = [data_args.train_file, data_args.validation_file, data_args.test_file]
    inputs += [model_args.model_name_or_path, model_args.word_vectors, model_args.categories, model_args.va_head_file]
    folder.refuse_losses(output, args.overwrite_output_dir, filter(None, inputs))
    folder.refuse_foreign_checkpoints(output)
    publish = args.push_to_hub and args.process_index == 0
    args.push_to_hub = False  # Trainer would upload the whole folder, whatever it holds
    check_language(data_args.language)
    if publish:
        check_push(args)

    # 2. Read the data, and build the model for it.
    with args.main_process_first():
        splits = read_splits(data_args, args.do_predict)
        quad_validation = read_quad_validation(data_args) if args.refit_on_quads else []
    labelled, is_separate = splits["train"], "validation" in splits
    seen = seen_by_start(model_args, splits, data_args.subtask)
    test, held = new_test_texts(splits, seen), hold_out(splits, seen)
    refitted = []
    if args.train_on_validation:
        refitted = refit_texts(splits, splits.get("validation", held.validation) + quad_validation)
    splits.update(train=held.train, validation=held.validation, test=test)
    set_seed(args.seed)
    task_class = TermTask if model_args.model_type == "bidtree" else TASKS[data_args.subtask or 3]
    task = task_class(model_args, splits["train"])
    task.autocast_dtype = torch.bfloat16 if args.bf16 and args.bf16_predict else None
    task.check([record for records in splits.values() for record in records])
    task.model.to(args.device)
    results = score_before(task, splits["validation"], "eval") if held.is_new else {}
    test_results = score_before(task, test, "test")
    task.learn_labels(labelled)
    task.model.config.add_terms(terms_of([*labelled, *refitted]))

    # 3. Train, from the last checkpoint if this run was stopped before.
    run = describe_run(task, data_args, args, splits)
    checkpoint = folder.find_resume_point(output, run, args.resume_from_checkpoint, args.overwrite_output_dir)
    trainer = build_trainer(task, args, splits["train"], splits["validation"], held.is_new)
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        folder.begin(output, run, resuming=bool(checkpoint))
    if args.max_steps > 0 or args.num_train_epochs > 0:
        task.forget_shifts()
    results["train_runtime"] = trainer.train(checkpoint).metrics["train_runtime"]

    # 4. Choose the decoding settings on the validation split. Only then look at the test split.
    matching = bool(args.match_validation and is_separate)
    shifts_categories = matching and task.subtask == 3 and trainer.state.global_step
    labelled = splits["train"] if shifts_categories and not task.model.config.reads_names else []
    calibration = Calibration(labelled, shift_va=matching, for_triplets=True)
    eval_scores = score_split(task.calibrate(splits["validation"], calibration), splits["validation"], task.subtask)
    eval_scores = eval_scores | calibration.triplet_scores if held.is_new else {}
    if trainer.state.global_step or args.train_on_validation:
        seen |= text_keys([*splits["train"], *refitted])
    uses = task.model.config.provenance.get("validation_uses", []) + calibration.uses
    if args.train_on_validation:
        trainer.optimizer = trainer.lr_scheduler = None  # to free their memory
        results["train_runtime"] += refit(task, args, splits["train"], refitted, matching)
        uses.append("refit")
    decoding = {name: getattr(task.model.config, name) for name in SWITCHES if hasattr(task.model.config, name)}
    predicted, test_scores = predict_and_score(task, test)
    results |= prefixed("eval", eval_scores | {"samples": len(splits["validation"])}) | decoding
    test_results |= prefixed("test", test_scores | {"samples": len(predicted)}) | {"world_size": args.world_size}

    # 5. Save and publish.
    learnt_texts = [record.text for record in splits["train"]]
    task.model.config.provenance = describe_data(data_args, task.model.config.provenance, learnt_texts) | {
        **task.own_subtask(),
        "settings": run["settings"] | {"seed": args.seed},
        "decoding": decoding,
        "validation": held.note,
        "validation_uses": list(dict.fromkeys(uses)),
        "scores": {split: own for split, own in [("validation", eval_scores), ("test", test_scores)] if own},
    }
    if args.should_save:
        with folder.finishing(output, args.keep_checkpoints) as staging:
            folder.write_model(staging, task.model, task.tokenizer, repo_name(args), output)
            write_trained_texts(staging, seen)
            folder.write_json(staging / folder.RUN, run)
            folder.write_json(staging / "eval_results.json", results)
            if predicted:
                write_records(predicted, staging / folder.PREDICTIONS, subtask=task.subtask)
                folder.write_json(staging / "test_results.json", test_results)
    trainer.accelerator.wait_for_everyone()
    if publish:
        task.model.name_or_path = str(output)  # whose card may have been edited
        push(task, args)
    return results | test_results


def read_splits(args: DataArguments, with_test: bool) -> Splits:
    splits = load_splits(
        args.dataset_name,
        data_dir=args.data_dir,
        train_file=args.train_file,
        validation_file=args.validation_file,
        test_file=args.test_file,
        file_options=read_options(args),
        splits=["train", "validation", "test"] if with_test else ["train", "validation"],
        subtask=args.subtask or 3,
    )
    if args.subtask == 2:
        for quad in (quad for records in splits.values() for record in records for quad in record.quads or []):
            quad.pop("category", None)
    return splits


def seen_by_start(args: ModelArguments, splits: Splits, subtask: int | None) -> set[str]:
    if args.word_vectors:
        return set()
    start = find_model(str(args.model_name_or_path))
    return read_trained_texts(start, getattr(load_config(start), "provenance", {}), splits, subtask)


def score_before(task: Task, records: Sequence[Record], split: str) -> dict[str, float]:
    """The score of the checkpoint that training starts from, if it is one."""
    scores = predict_and_score(task, records)[1] if task.was_trained else {}
    return {f"{split}_{task.metric}_before": scores[task.metric]} if task.metric in scores else {}


def predict_and_score(task: Task, records: Sequence[Record]) -> tuple[list[Record], dict[str, float]]:
    """The records with their predictions, and the scores if they had labels."""
    predictions = task.predict(records)
    scores = score_split(predictions, records, task.subtask) if any(record.quads for record in records) else {}
    predicted = [replace(record, quads=quads) for record, quads in zip(records, predictions, strict=True)]
    return predicted, scores


def prefixed(split: str, scores: dict[str, float]) -> dict[str, float]:
    return {f"{split}_{name}": value for name, value in scores.items()}


def describe_run(
    task: Task, data_args: DataArguments, args: RunArguments, splits: dict[str, list[Record]]
) -> dict[str, Any]:
    """What makes two runs the same, with no path or text in it."""
    recipe = args.to_dict()
    return {
        "seed": args.seed,
        "data": {"name": data_args.dataset_name}
        | {name: folder.fingerprint(splits[name]) for name in ("train", "validation")},
        "settings": {
            **task.describe(),
            **{name: recipe[name] for name in RECIPE},
            **{name: recipe[name] for name, usual in RARE_SETTINGS.items() if recipe[name] not in (None, usual)},
            "world_size": args.world_size,
        },
    }
