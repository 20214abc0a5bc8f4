"""Train the `fast` preset, then predict and score the official English test files as a user would.

python benchmarks/scores.py [NAME...] [--runs runs/scores]
"""

import argparse
import json
from pathlib import Path

from common import dimasqp, official_file, train_once

FIGURES = {3: ["cf1", "f1", "va_error"], 2: ["cf1"], 1: ["rmse_va", "pcc_v", "pcc_a"]}
# Each run's flags, the corpus that it is tested on, and the subtasks.
RUNS = {
    "eng_restaurant": ("--dataset_name eng_restaurant", "eng_restaurant", [3, 2, 1]),
    "eng_laptop": ("--dataset_name eng_laptop", "eng_laptop", [3, 2, 1]),
    "one_asqp": ("--dataset_name eng_restaurant --extractor one_asqp", "eng_restaurant", [3]),
    "starter": ("--dataset_name starter", "eng_restaurant", [3]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/scores"))
    parser.add_argument("names", nargs="*", default=list(RUNS), help=", ".join(RUNS))
    args = parser.parse_args()
    for run in args.names:
        flags, tested_on, subtasks = RUNS[run]
        model = args.runs / run
        train_once(model, *flags.split(), threads=1)
        for subtask in subtasks:
            gold, predictions = official_file(tested_on, subtask), model / f"_predictions/subtask_{subtask}.jsonl"
            dimasqp("predict", model, gold, "-o", predictions, "--submission", "--subtask", subtask)
            scores = json.loads(dimasqp("score", gold, predictions, "--subtask", subtask, "--json")[0])
            figures = ", ".join(f"{name} {scores[name]:.4f}" for name in FIGURES[subtask])
            print(f"{run} on {tested_on}, subtask {subtask}: {figures}", flush=True)


if __name__ == "__main__":
    main()
