"""One training run, from its settings to a loadable model and its scores."""

import logging
import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from transformers import EarlyStoppingCallback, set_seed

from ..data import Record, load_splits, write_records
from . import folder
from .arguments import DataArguments, ModelArguments, RunArguments
from .progress import show_progress
from .quad_task import QuadTask
from .task import Task
from .trainer import DimASQPTrainer

logger = logging.getLogger(__name__)

FEWEST_TO_SPLIT = 20
# The settings, besides the model's config and the seed, that shape the trained weights.
RECIPE = [
    "learning_rate",
    "head_learning_rate",
    "num_train_epochs",
    "max_steps",
    "per_device_train_batch_size",
    "gradient_accumulation_steps",
    "train_sampling_strategy",
    "optim",
    "weight_decay",
    "adam_beta1",
    "adam_beta2",
    "adam_epsilon",
    "max_grad_norm",
    "warmup_steps",
    "lr_scheduler_type",
    "lr_scheduler_kwargs",
    "fgm_epsilon",
    "freeze_embeddings",
    "early_stopping_patience",
    "load_best_model_at_end",
    "bf16",
    "fp16",
]


def train(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> dict[str, float]:
    """Train, calibrate on the validation split, score the test split, and save. Returns all scores."""
    output = Path(str(args.output_dir))
    if not args.overwrite_output_dir:
        folder.refuse_finished(output)

    with args.main_process_first():
        splits = read_splits(data_args, args.do_predict)
    set_seed(args.seed)
    task = QuadTask(model_args, splits["train"])
    task.model.to(args.device)
    labelled = splits["train"]
    if "validation" not in splits:
        splits["train"], splits["validation"] = cut_validation(labelled)

    scores = {}
    if task.was_trained:
        before = task.score(task.predict(splits["validation"]), splits["validation"])
        scores[f"eval_{task.metric}_before"] = before[task.metric]
    task.learn_labels(labelled)

    run = describe_run(task, model_args, data_args, args, splits)
    checkpoint = args.resume_from_checkpoint or folder.find_resume_point(output, run, args.overwrite_output_dir)
    trainer = build_trainer(task, args, splits)
    trainer.accelerator.wait_for_everyone()
    if args.should_save:
        folder.begin(output, run, resuming=bool(checkpoint))
    if checkpoint:
        logger.info("Resuming from %s", checkpoint)
    scores["train_runtime"] = trainer.train(checkpoint and str(checkpoint)).metrics["train_runtime"]

    settings, validation = task.calibrate(splits["validation"])
    task.model.config.update(settings)
    scores |= prefixed("eval", {**validation, "samples": len(splits["validation"])})
    tested, test_scores = predict_test(task, splits.get("test", []))

    if args.should_save:
        with folder.finishing(output) as staging:
            task.model.save_pretrained(staging)
            task.tokenizer.save_pretrained(staging)
            folder.write_json(staging / folder.RUN, run)
            folder.write_json(staging / "eval_results.json", scores | settings)
            if tested:
                write_records(tested, staging / "_predictions/test.jsonl", subtask=task.subtask)
                folder.write_json(staging / "test_results.json", test_scores | {"world_size": args.world_size})
        if not args.keep_checkpoints:
            folder.remove_checkpoints(output)
    trainer.accelerator.wait_for_everyone()
    return scores | settings | test_scores


def read_splits(args: DataArguments, with_test: bool) -> dict[str, list[Record]]:
    sources = asdict(args)
    return load_splits(sources.pop("dataset_name"), splits=["train", "validation", *["test"] * with_test], **sources)


def cut_validation(records: list[Record]) -> tuple[list[Record], list[Record]]:
    """Hold out a tenth of the distinct texts, the same for every seed."""
    texts = sorted({record.text for record in records})
    if len(texts) < FEWEST_TO_SPLIT:
        logger.warning(
            "With under %d texts, the validation data is the training data: its score means little.", FEWEST_TO_SPLIT
        )
        return records, records
    held = set(random.Random(0).sample(texts, len(texts) // 10))
    logger.info("Holding out %d of %d texts for validation.", len(held), len(texts))
    return [record for record in records if record.text not in held], [
        record for record in records if record.text in held
    ]


def build_trainer(task: Task, args: RunArguments, splits: dict[str, list[Record]]) -> DimASQPTrainer:
    args.label_names = task.label_names
    if args.metric_for_best_model == "cf1":
        args.metric_for_best_model = task.metric
    if args.freeze_embeddings and task.model.config.encoder_config is not None:
        task.model.get_input_embeddings().requires_grad_(False)
    trainer = DimASQPTrainer(
        model=task.model,
        args=args,
        train_dataset=task.encode(splits["train"]),
        eval_dataset=task.encode(splits["validation"]),
        data_collator=task.collator,
        processing_class=task.tokenizer,
        # Windows are only good for the loss. Scores come from whole texts, through the pipeline that users get.
        compute_metrics=lambda _: task.calibrate(splits["validation"])[1],
        callbacks=[EarlyStoppingCallback(args.early_stopping_patience)] if args.early_stopping_patience else [],
    )
    show_progress(trainer, task.metric)
    return trainer


def predict_test(task: Task, records: Sequence[Record]) -> tuple[list[Record], dict[str, float]]:
    """The records with their predictions, and the scores if they had labels."""
    predictions = task.predict(records)
    scores = task.score(predictions, records) if any(record.quads for record in records) else {}
    predicted = [replace(record, quads=quads) for record, quads in zip(records, predictions, strict=True)]
    return predicted, prefixed("test", {**scores, "samples": len(records)} if records else {})


def prefixed(split: str, scores: dict[str, float]) -> dict[str, float]:
    return {f"{split}_{name}": value for name, value in scores.items()}


def describe_run(
    task: Task,
    model_args: ModelArguments,
    data_args: DataArguments,
    args: RunArguments,
    splits: dict[str, list[Record]],
) -> dict[str, Any]:
    """What makes two runs the same, with no path or text in it."""
    start = str(model_args.model_name_or_path)
    recipe = args.to_dict()
    return {
        "seed": args.seed,
        "data": {"name": data_args.dataset_name}
        | {name: folder.fingerprint(splits[name]) for name in ("train", "validation")},
        "settings": {
            "encoder": Path(start).resolve().name if Path(start).exists() else start,
            **{name: getattr(task.model.config, name) for name in task.settings},
            **{name: recipe[name] for name in RECIPE},
            "world_size": args.world_size,
        },
    }
