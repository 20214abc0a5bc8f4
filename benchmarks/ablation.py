"""What each ingredient of the presets adds, on small encoders and validation data. Finished training is not repeated.

    python benchmarks/ablation.py [NAME...] [--runs runs/ablation] [--seeds 42 7]

Whatever learns from the validation split gets one half of it and is scored on the other, both ways round.
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path

from common import train_once

from dimasqp.data import Quad, Record
from dimasqp.evaluation.scoring import score
from dimasqp.loading import quieten_transformers
from dimasqp.training.arguments import RunArguments
from dimasqp.training.matching import match_categories, match_va
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.quad_task import QuadTask
from dimasqp.training.refit import refit
from dimasqp.training.run import read_splits

BARE = "--match_validation false --eval_strategy no --save_strategy no --logging_strategy no --do_predict false"
CHINESE = "--model_name_or_path sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 --frozen_share 0.5"
STAGES = ["trained", "categories matched", "VA matched", "refitted"]
# Each run's corpus, its flags and how many stages it goes through.
RUNS = {
    "restaurant": ("eng_restaurant", "--num_train_epochs 3", 4),
    "laptop": ("eng_laptop", "--num_train_epochs 3", 4),
    "apart": ("zho_restaurant", f"{CHINESE} --num_train_epochs 2", 1),
    "joined": ("zho_restaurant", f"{CHINESE} --num_train_epochs 2 --join_sentences", 1),
}


def stages(task: QuadTask, args: RunArguments, train: list[Record], validation: list[Record]) -> Iterator[None]:
    """Take the model through `STAGES` as a run does, stopping after each."""
    yield task.model.config.update(task.calibrate(validation)[0])
    match_categories(task, train, validation)
    yield task.model.config.update(task.calibrate(validation)[0])
    match_va(task, validation)
    yield task.model.config.update(task.calibrate(validation)[0])
    refit(task, args, train, validation)
    match_va(task, validation)
    yield None


def measure(folder: Path, name: str, seed: int) -> list[float]:
    """The cF1 after each stage."""
    corpus, settings, count = RUNS[name]
    flags = [*BARE.split(), *settings.split(), f"--dataset_name={corpus}", f"--seed={seed}", "--disable_tqdm"]
    train_once(folder, *flags, threads=1)
    model_args, data_args, args = parse_arguments([*flags, f"--model_name_or_path={folder}", f"--output_dir={folder}"])
    splits = read_splits(data_args, with_test=False)
    halves = [splits["validation"][::2], splits["validation"][1::2]]
    found: list[list[list[Quad]]] = [[] for _ in range(count)]
    for held, seen in (halves, halves[::-1]):
        task = QuadTask(model_args, splits["train"])
        for predictions, _ in zip(found, stages(task, args, splits["train"], seen), strict=False):
            predictions += task.predict(held)
    gold = [record.quads or [] for half in halves for record in half]
    return [score(predictions, gold)["cf1"] for predictions in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(RUNS), help=", ".join(RUNS))
    parser.add_argument("--runs", type=Path, default=Path("runs/ablation"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[42, 7])
    args = parser.parse_args()
    quieten_transformers()
    for name in args.names:
        seeds = [measure(args.runs / f"{name}-seed{seed}", name, seed) for seed in args.seeds]
        for stage, scores in zip(STAGES, zip(*seeds, strict=True), strict=False):
            each = ", ".join(f"{cf1:.4f}" for cf1 in scores)
            print(f"{name}, {stage}: cF1 {statistics.fmean(scores):.4f} ({each})", flush=True)


if __name__ == "__main__":
    main()
