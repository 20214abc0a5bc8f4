"""Which languages a model reads: how well it tells real texts that hold a complaint, or praise, from those that do not.

    python benchmarks/languages.py MODEL

$DOMAINS_DIR and $DIMABSA_DIR hold the texts, of which no test split is used. The sets differ in how many complaints
they hold, so the figure is the share of those found, less the share of the other texts that are flagged (Youden's J).
It is 0 for a model that guesses, and 1 for one that is always right.
"""

import argparse
import json
import os
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from transfer import Row, read_set

from dimasqp import load_pipeline
from dimasqp.data.sides import side
from dimasqp.loading.opening import quieten_transformers
from dimasqp.system.hardware import reuse_freed_memory

VALIDATION_SETS = ["memd_hotel", "semeval_fr", "opener_es", "semeval_nl", "semeval_ru"]
TRAINING_SETS = ["ukr_restaurant", "tat_restaurant", "jpn_hotel", "zho_restaurant"]  # their validation splits are tiny
TEXTS = 400


def read_rows(name: str) -> list[Row]:
    if name in VALIDATION_SETS:
        return read_set(name, "dev")[0]
    path = next(Path(os.environ["DIMABSA_DIR"]).rglob(f"{name}_train_alltasks.jsonl"))
    with path.open(encoding="utf-8") as lines:
        return Random(0).sample(list(map(json.loads, lines)), TEXTS)


def gold_side(quad: Row) -> str:
    if "Polarity" in quad:
        return side({"polarity": quad["Polarity"]})
    return side({"valence": float(quad["VA"].partition("#")[0])})


def informedness(name: str, gold: Sequence[set[str]], found: Sequence[set[str]]) -> float:
    pairs = [(name in truth, name in guess) for truth, guess in zip(gold, found, strict=True)]
    recall = fmean(flagged for holds, flagged in pairs if holds)
    false_alarms = fmean(flagged for holds, flagged in pairs if not holds)
    return recall - false_alarms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    args = parser.parse_args()
    quieten_transformers()
    reuse_freed_memory()
    analyse = load_pipeline(args.model)
    analyse.check_texts = None
    for name in VALIDATION_SETS + TRAINING_SETS:
        rows = read_rows(name)
        gold = [set(map(gold_side, row["Quadruplet"])) for row in rows]
        found = [set(map(side, quads)) for quads in analyse([row["Text"] for row in rows])]
        complaints, praise = informedness("complaint", gold, found), informedness("praise", gold, found)
        print(f"{name:<16}{len(rows):>4} texts  complaints {complaints:.2f}  praise {praise:.2f}", flush=True)


if __name__ == "__main__":
    main()
