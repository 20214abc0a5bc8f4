"""What matching and refitting add to three epochs of `fast`, on validation data. Finished training is not repeated.

    python benchmarks/ablation.py [CORPUS...] [--runs runs/ablation] [--seeds 42 7]

Whatever learns from the validation split gets one half of it and is scored on the other, both ways round.
"""

import argparse
import statistics
from collections.abc import Iterator
from pathlib import Path

from common import train_once

from dimasqp.data import Quad, Record
from dimasqp.evaluation.scoring import score
from dimasqp.loading.opening import quieten_transformers
from dimasqp.training.arguments import RunArguments
from dimasqp.training.calibration import Calibration
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.refit import refit
from dimasqp.training.run import read_splits
from dimasqp.training.tasks.quads import QuadTask

BARE = "--match_validation false --eval_strategy no --save_strategy no --logging_strategy no --do_predict false"
STAGES = ["trained", "categories matched", "VA matched", "refitted"]
CORPORA = ["eng_restaurant", "eng_laptop"]


def stages(task: QuadTask, args: RunArguments, train: list[Record], validation: list[Record]) -> Iterator[None]:
    """Take the model through `STAGES`, stopping after each."""
    for calibration in (Calibration(), Calibration(train), Calibration(train, shift_va=True)):
        task.calibrate(validation, calibration)
        yield
    refit(task, args, train, validation, shift_va=True)
    yield


def measure(folder: Path, corpus: str, seed: int) -> list[float]:
    """The cF1 after each stage."""
    flags = [*BARE.split(), "--num_train_epochs=3", f"--dataset_name={corpus}", f"--seed={seed}", "--disable_tqdm"]
    train_once(folder, *flags, threads=1)
    model_args, data_args, args = parse_arguments([*flags, f"--model_name_or_path={folder}", f"--output_dir={folder}"])
    splits = read_splits(data_args, with_test=False)
    halves = [splits["validation"][::2], splits["validation"][1::2]]
    found: list[list[list[Quad]]] = [[] for _ in STAGES]
    for held, seen in (halves, halves[::-1]):
        task = QuadTask(model_args, splits["train"])
        for predictions, _ in zip(found, stages(task, args, splits["train"], seen), strict=True):
            predictions += task.predict(held)
    gold = [record.quads or [] for half in halves for record in half]
    return [score(predictions, gold)["cf1"] for predictions in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--runs", type=Path, default=Path("runs/ablation"))
    parser.add_argument("--seeds", type=int, nargs="+", default=[42, 7])
    args = parser.parse_args()
    quieten_transformers()
    for name in args.corpora:
        seeds = [measure(args.runs / f"{name}-seed{seed}", name, seed) for seed in args.seeds]
        for stage, scores in zip(STAGES, zip(*seeds, strict=True), strict=True):
            each = ", ".join(f"{cf1:.4f}" for cf1 in scores)
            print(f"{name}, {stage}: cF1 {statistics.fmean(scores):.4f} ({each})", flush=True)


if __name__ == "__main__":
    main()
