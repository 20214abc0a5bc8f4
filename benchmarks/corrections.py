"""What 50 and 200 corrected reviews add to `general`, chosen by `dimasqp sample` and at random.

    python benchmarks/corrections.py [--model general] [--runs runs/corrections]

The reviews are 1,000 sentences of `eng_restaurant`'s training split, and correcting one is taking its gold labels.
They are all the labels there are: a tenth of them is held out for validation, as it would be for a user.
"""

import argparse
import json
import random
from pathlib import Path

from common import dimasqp, official_file, train_once

from dimasqp.data import load_splits, read_records, write_records
from dimasqp.training.scores import score_split

CORPUS, POOL, SIZES, EPOCHS = "eng_restaurant", 1000, (50, 200), 8
FIGURES = ("cf1", "complaint_precision", "complaint_recall")


def print_scores(name: str, scores: dict[str, float], prefix: str = "") -> None:
    print(f"{name}:", ", ".join(f"{figure} {scores[prefix + figure]:.3f}" for figure in FIGURES), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="general")
    parser.add_argument("--runs", type=Path, default=Path("runs/corrections"))
    args = parser.parse_args()
    pool = random.Random(0).sample(load_splits(CORPUS, splits=["train"])["train"], POOL)
    names = ",".join(sorted({quad["category"] for record in pool for quad in record.quads or []}))
    reviews, test = args.runs / "reviews.jsonl", official_file(CORPUS)
    write_records(pool, reviews)
    for source, predictions in ((reviews, args.runs / "predictions.jsonl"), (test, args.runs / "before.jsonl")):
        if not predictions.exists():
            dimasqp("predict", args.model, source, "--categories", names, "-o", predictions)
    found = [record.quads or [] for record in read_records(args.runs / "before.jsonl")]
    print_scores("no corrections", score_split(found, list(read_records(test)), 3))

    for size in SIZES:
        sheet = args.runs / f"sample{size}.xlsx"
        dimasqp("sample", args.runs / "predictions.jsonl", "-n", size, "-o", sheet, "--overwrite")
        picked = {record.id for record in read_records(sheet)}
        for way, chosen in {"sample": [row for row in pool if row.id in picked], "random": pool[:size]}.items():
            corrected, run = args.runs / f"{way}{size}-corrected.xlsx", args.runs / f"{way}{size}"
            write_records(chosen, corrected)
            data = ["--train_file", corrected, "--test_file", test, "--categories", names]
            train_once(run, "--model_name_or_path", args.model, *data, "--num_train_epochs", EPOCHS)
            print_scores(f"{size} by {way}", json.loads((run / "test_results.json").read_text()), "test_")


if __name__ == "__main__":
    main()
