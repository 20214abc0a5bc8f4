"""Train the `fast` preset on three corpora, then predict and score the official English test files as a user would.

python benchmarks/scores.py [--runs runs/scores]
"""

import argparse
import json
from pathlib import Path

from common import dimasqp, official_file, train_once

FIGURES = {3: ["cf1", "f1", "va_error"], 2: ["cf1"], 1: ["rmse_va", "pcc_v", "pcc_a"]}
TESTS = {
    "eng_restaurant": ("eng_restaurant", [3, 2, 1]),
    "eng_laptop": ("eng_laptop", [3, 2, 1]),
    "starter": ("eng_restaurant", [3]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/scores"))
    root = parser.parse_args().runs
    for trained_on, (tested_on, subtasks) in TESTS.items():
        model = root / trained_on
        train_once(model, "--dataset_name", trained_on)
        for subtask in subtasks:
            gold, predictions = official_file(tested_on, subtask), model / f"_predictions/subtask_{subtask}.jsonl"
            dimasqp("predict", model, gold, "-o", predictions, "--submission", "--subtask", subtask)
            scores = json.loads(dimasqp("score", gold, predictions, "--subtask", subtask, "--json")[0])
            figures = ", ".join(f"{name} {scores[name]:.4f}" for name in FIGURES[subtask])
            print(f"{trained_on} on {tested_on}, subtask {subtask}: {figures}", flush=True)


if __name__ == "__main__":
    main()
