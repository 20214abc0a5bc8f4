"""The script's run: `DimASQPTrainer`, on a model and data that flags name, in a folder that it may resume from."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from accelerate import PartialState
from transformers import set_seed

from ..data import Record, write_records
from ..system.checksums import checksum
from ..system.outputs import claim_folder
from . import folder
from .arguments import RunArguments
from .finishing import Outcome, describe_settings
from .loop import show_progress
from .options import DataArguments, ModelArguments
from .publishing import check_language, check_push, push, repo_name
from .scores import prefixed
from .splits import RunData, read_data
from .tasks.base import Task
from .tasks.choosing import TASKS
from .trainer import DimASQPTrainer


def train(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> dict[str, Any]:
    """Train, calibrate on the validation split, score the test split, save and publish. Returns the results."""
    output = Path(str(args.output_dir))
    with claim_folder(output) if args.should_save else nullcontext():
        check_start(model_args, data_args, args)
        publish = args.push_to_hub and args.process_index == 0
        args.push_to_hub = False  # not until the model is whole in its folder

        data = read_data(model_args, data_args, args)
        trainer = make_trainer(model_args, data_args, args, data)
        task = trainer.task
        run = describe_run(task, data_args, args, data)
        checkpoint = folder.find_resume_point(output, run, args.resume_from_checkpoint, args.overwrite_output_dir)
        trainer.accelerator.wait_for_everyone()
        if args.should_save:
            folder.begin(output, run, resuming=bool(checkpoint))

        trainer.train(checkpoint)

        results, test_results = list_results(task, args, data, trainer.outcome)
        if args.should_save:
            save(task, args, run, results, trainer.outcome.predicted, test_results)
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


def make_trainer(
    model_args: ModelArguments, data_args: DataArguments, args: RunArguments, data: RunData
) -> DimASQPTrainer:
    subtask = "terms" if model_args.model_type == "bidtree" else data_args.subtask or 3
    set_seed(args.seed)
    start = TASKS[subtask].load(model_args, data.held.train)
    trainer = DimASQPTrainer(
        start.model,
        args,
        train_dataset=data,
        processing_class=start.tokenizer,
        subtask=subtask,
        categories=model_args.categories,
        language=data_args.language,
    )
    trainer.task.start_name = start.name  # which may be that of word vectors, or of a model that lent its encoder
    show_progress(trainer, trainer.task.metric if data.held.is_new else None)
    return trainer


def describe_run(task: Task, data_args: DataArguments, args: RunArguments, data: RunData) -> dict[str, Any]:
    """What makes two runs the same, with no path or text in it."""
    fingerprints = {"train": _fingerprint(data.held.train), "validation": _fingerprint(data.held.validation)}
    settings = describe_settings(task, args)
    return {"seed": args.seed, "data": {"name": data_args.dataset_name} | fingerprints, "settings": settings}


def _fingerprint(records: Sequence[Record]) -> str:
    return checksum([(each.text, each.quads, *filter(None, (each.heads, each.relations))) for each in records])


def list_results(
    task: Task, args: RunArguments, data: RunData, outcome: Outcome
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The content of `eval_results.json`, and of `test_results.json`."""

    def before(split: str) -> dict[str, float]:
        kept = (task.metric, "complaint_precision", "complaint_recall")
        return {f"{name}_before": value for name, value in outcome.before[split].items() if name in kept}

    validation = before("validation") | outcome.validation | {"samples": len(data.held.validation)}
    results: dict[str, Any] = prefixed("eval", validation)
    results |= {"train_runtime": outcome.seconds} | task.model.config.provenance["decoding"]
    results |= {"verdict": outcome.verdict} if outcome.verdict else {}
    test_results = prefixed("test", before("test") | outcome.test | {"samples": len(outcome.predicted)})
    return results, test_results | {"world_size": args.world_size}


def save(
    task: Task,
    args: RunArguments,
    run: dict[str, Any],
    results: dict[str, Any],
    predicted: Sequence[Record],
    test_results: dict[str, Any],
) -> None:
    output = Path(str(args.output_dir))
    with folder.finishing(output, args.keep_checkpoints) as staging:
        folder.write_model(staging, task.model, task.tokenizer, repo_name(args), output)
        folder.write_json(staging / folder.RUN, run)
        folder.write_json(staging / "eval_results.json", results)
        if predicted:
            write_records(predicted, staging / folder.PREDICTIONS, subtask=task.subtask)
            folder.write_json(staging / "test_results.json", test_results)
