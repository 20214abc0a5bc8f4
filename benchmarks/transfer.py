"""A model on other people's reviews, labelled under other conventions. $DOMAINS_DIR holds the files.

    python benchmarks/transfer.py MODEL [--split dev|test] [--sets NAME...] [--precision int8] [--save FOLDER]

Loose F1     A quad is right if its side agrees, its aspect overlaps the gold one or both are implicit, and its opinion
             overlaps the gold one or that is implicit. Each quad matches once.
Category F1  Over each text's set of (category, side), with the set's own category names and nothing else.
Flagged      The share of a booking site's "disliked", and "liked", texts in which a complaint is found.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from dimasqp import load_pipeline
from dimasqp.data import Record, write_records
from dimasqp.data.sides import side
from dimasqp.loading.opening import quieten_transformers
from dimasqp.model.text_plain import Span
from dimasqp.model.text_words import overlap
from dimasqp.system.hardware import reuse_freed_memory

ENGLISH = [
    *("dmaste_book", "dmaste_grocery", "dmaste_pet", "dmaste_toy"),
    *("memd_books", "memd_hotel", "hellwig_coursera"),
]
BACKENDS = {"fp32": "torch", "int8": "onnx"}

Row = dict[str, Any]


class Opinion(NamedTuple):
    aspect: Span | None
    opinion: Span | None
    side: str
    category: str | None


def read_set(name: str, split: str) -> tuple[list[Row], list[str] | None]:
    """The rows, and the names of the categories if the set has any."""
    folder = Path(os.environ["DOMAINS_DIR"])
    lines = (folder / f"{name}_{split}.jsonl").read_text(encoding="utf-8").rstrip("\n").split("\n")
    names = folder / f"{name}_categories.txt"
    return list(map(json.loads, lines)), names.read_text(encoding="utf-8").splitlines() if names.exists() else None


def from_gold(quad: Row, text: str) -> Opinion:
    def span(role: str) -> Span | None:
        if quad.get(role, "NULL") == "NULL":
            return None
        start = text.lower().find(quad[role].lower())
        return quad.get(f"{role}Span") or (start, start + len(quad[role]))

    return Opinion(span("Aspect"), span("Opinion"), side({"polarity": quad["Polarity"]}), quad.get("Category"))


def from_prediction(quad: Row) -> Opinion:
    return Opinion(quad["aspect_span"], quad["opinion_span"], side({"valence": quad["valence"]}), quad.get("category"))


def agrees(guess: Opinion, truth: Opinion) -> bool:
    def meet(first: Span | None, second: Span | None) -> bool:
        return overlap(first, second) if first and second else first == second

    opinions_meet = truth.opinion is None or meet(guess.opinion, truth.opinion)
    return guess.side == truth.side and meet(guess.aspect, truth.aspect) and opinions_meet


def count_matches(guesses: Sequence[Opinion], truths: Sequence[Opinion]) -> int:
    left = list(truths)
    for guess in guesses:
        if match := next((truth for truth in left if agrees(guess, truth)), None):
            left.remove(match)
    return len(truths) - len(left)


def score_set(rows: Sequence[Row], predictions: Sequence[list[Row]]) -> dict[str, float]:
    right, total = Counter[str](), Counter[str]()
    has_categories = any("Category" in quad for row in rows for quad in row.get("Quadruplet", []))
    for row, quads in zip(rows, predictions, strict=True):
        guesses = list(map(from_prediction, quads))
        if "Box" in row:
            right[row["Box"]] += any(guess.side == "complaint" for guess in guesses)
            total[row["Box"]] += 1
            continue
        truths = [from_gold(quad, row["Text"]) for quad in row["Quadruplet"]]
        right["loose"] += 2 * count_matches(guesses, truths)
        total["loose"] += len(guesses) + len(truths)
        if has_categories:
            ours, theirs = ({(str(each.category).lower(), each.side) for each in both} for both in (guesses, truths))
            right["category"] += 2 * len(ours & theirs)
            total["category"] += len(ours) + len(theirs)
    return {name: right[name] / count for name, count in total.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--sets", nargs="+", default=[*ENGLISH, "booking_boston"], help="opener_es has only dev")
    parser.add_argument("--thresholds", nargs="+", type=float, help="default: the model's")
    parser.add_argument("--precision", choices=("fp32", "int8"), default="fp32", help="int8 needs an export")
    parser.add_argument("--save", type=Path, help="a folder for the predictions at the lowest threshold")
    args = parser.parse_args()
    quieten_transformers()
    reuse_freed_memory()
    analyse: Any = load_pipeline(args.model, backend=BACKENDS[args.precision], precision=args.precision)
    thresholds = args.thresholds or [analyse.model.config.threshold]
    scores: dict[float, dict[str, dict[str, float]]] = {threshold: {} for threshold in thresholds}
    for name in args.sets:
        rows, categories = read_set(name, args.split)
        categories = categories if analyse.model.config.reads_names else None
        found = analyse([row["Text"] for row in rows], categories=categories, threshold=min(thresholds))
        if args.save:
            records = (Record(row["ID"], row["Text"], quads) for row, quads in zip(rows, found, strict=True))
            write_records(records, args.save / f"{name}_{args.split}.jsonl")
        for threshold in thresholds:
            kept = [[quad for quad in quads if quad["score"] >= threshold] for quads in found]
            scores[threshold][name] = score_set(rows, kept)
    for threshold, sets in scores.items():
        print(f"threshold {threshold}")
        means = {
            figure: fmean(values)
            for figure in ("loose", "category")
            if (values := [figures[figure] for figures in sets.values() if figure in figures])
        }
        for name, figures in (sets | {"mean": means}).items():
            print(f"  {name:<18}" + "  ".join(f"{figure} {value:.3f}" for figure, value in figures.items()))


if __name__ == "__main__":
    main()
