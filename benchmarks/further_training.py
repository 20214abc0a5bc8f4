"""What `dimasqp train` on 50 and 200 corrected reviews does to `general`, above all to its complaint recall.

    python benchmarks/further_training.py [--split dev|test] [--sets NAME...] [--runs runs/further] [TRAIN FLAGS...]

A random sample of a set's training split stands in for the corrections, with its gold labels. They are all the labels
there are: a tenth of them is held out, as it would be for a user. A finished run is not trained again.
"""

import argparse
import os
import random
from pathlib import Path

from common import train_once

from dimasqp import load_pipeline
from dimasqp.data import CORPORA, Record, load_splits, read_records, write_records
from dimasqp.data.quads import without_repeats
from dimasqp.loading.opening import quieten_transformers
from dimasqp.system.hardware import reuse_freed_memory
from dimasqp.training.features import categories_in
from dimasqp.training.scores import score_split

SETS = ["eng_restaurant", "hellwig_coursera", "fabsa", "tweets"]
FIGURES = ("cf1", "complaint_precision", "complaint_recall")


def read_split(name: str, split: str) -> list[Record]:
    if name in CORPORA:
        split = "validation" if split == "dev" else split
        return load_splits(name, splits=[split])[split]
    return list(read_records(Path(os.environ["DOMAINS_DIR"], f"{name}_{split}.jsonl")))


def print_scores(title: str, model: str | Path, records: list[Record], categories: list[str]) -> None:
    found = load_pipeline(model, backend="torch")([record.text for record in records], categories=categories)
    scores = score_split(list(map(without_repeats, found)), records, 3)
    print(f"{title:<24}" + "  ".join(f"{figure} {scores[figure]:.3f}" for figure in FIGURES), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="general")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[50, 200])
    parser.add_argument("--runs", type=Path, default=Path("runs/further"))
    args, flags = parser.parse_known_args()
    quieten_transformers()
    reuse_freed_memory()
    for name in args.sets:
        pool, scored = read_split(name, "train"), read_split(name, args.split)
        random.Random(0).shuffle(pool)
        categories = categories_in(pool)
        print_scores(name, args.model, scored, categories)
        for size in args.sizes:
            corrections, run = args.runs / f"{name}-{size}.jsonl", args.runs / f"{name}-{size}"
            write_records(pool[:size], corrections)
            data = ["--train_file", corrections, "--categories", ",".join(categories)]
            train_once(run, "--model_name_or_path", args.model, *data, *flags)
            print_scores(f"{name} + {size}", run, scored, categories)


if __name__ == "__main__":
    main()
