"""What 200 labelled laptop sentences do for a restaurant model, against training on them alone.

    python benchmarks/new_domain.py RESTAURANT_MODEL [--runs runs/new_domain]

The sentences are drawn from the laptop training split and pass through a spreadsheet. They are all the labels
there are: a tenth of them is held out for validation, as it would be for a user.
"""

import argparse
import json
import random
from pathlib import Path

from common import dimasqp, official_file, train_once

from dimasqp.data import load_splits, write_records

EPOCHS = 20  # the preset's would be under a hundred steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--runs", type=Path, default=Path("runs/new_domain"))
    args = parser.parse_args()
    gold, labels = official_file("eng_laptop"), args.runs / "corrected.xlsx"
    write_records(random.Random(0).sample(load_splits("eng_laptop", splits=["train"])["train"], 200), labels)
    flags = ["--train_file", labels, "--num_train_epochs", EPOCHS]
    train_once(args.runs / "after", *flags, "--model_name_or_path", args.model)
    train_once(args.runs / "alone", *flags)
    for name, model in {"before": args.model, "after": args.runs / "after", "alone": args.runs / "alone"}.items():
        predictions = args.runs / f"{name}.jsonl"
        dimasqp("predict", model, gold, "-o", predictions, "--submission")
        quads, triplets = (json.loads(dimasqp("score", gold, predictions, "--subtask", n, "--json")[0]) for n in (3, 2))
        print(f"{name}: cF1 {quads['cf1']:.4f}, without categories {triplets['cf1']:.4f}", flush=True)


if __name__ == "__main__":
    main()
