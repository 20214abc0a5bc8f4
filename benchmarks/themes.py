"""Themes and corrections on other people's reviews, through `dimasqp.analyse`. $DOMAINS_DIR holds the files.

    python benchmarks/themes.py [--model general] [--split dev|test] [--runs runs/themes]

Theme F1     With no names given. Each of the 20 commonest themes of complaint stands for the category that most
             of its reviews have in one half of the file, and the other half is scored by F1 over (review, category).
Category F1  Over each text's set of (category, side), with the set's own names. Corrections are reviews drawn from the
             set's training file, and the figure is the mean of three draws.
Recall       The share of the texts with a labelled complaint in which one is found.
"""

import argparse
import json
import os
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import dimasqp
from dimasqp.data import Record, read_records, write_records
from dimasqp.data.sides import side

TOP, DRAWS = 20, 3
THEME_SETS, CORRECTED_SETS = ("tweets", "fabsa"), ("tweets", "fabsa", "hellwig_coursera")


def complaints(record: Record, key: str) -> set[str]:
    quads: Any = record.quads or []
    return {quad[key] for quad in quads if side(quad) == "complaint" and key in quad}


def theme_f1(gold: list[Record], found: list[Record]) -> float:
    pairs = [
        (complaints(ours, "theme"), complaints(theirs, "category")) for ours, theirs in zip(found, gold, strict=True)
    ]
    top = dict(Counter(theme for themes, _ in pairs for theme in sorted(themes)).most_common(TOP))
    right = total = 0
    for voting, scored in ((pairs[::2], pairs[1::2]), (pairs[1::2], pairs[::2])):
        votes = {theme: Counter[str]() for theme in top}
        for themes, categories in voting:
            for theme in themes.intersection(top):
                votes[theme].update(sorted(categories))
        meanings = {theme: own.most_common(1)[0][0] for theme, own in votes.items() if own}
        for themes, categories in scored:
            guesses = {meanings[theme] for theme in themes.intersection(meanings)}
            right += len(guesses & categories)
            total += len(guesses) + len(categories)
    return 2 * right / total


def category_f1(gold: list[Record], found: list[Record]) -> float:
    ours, theirs = (
        {(row.id, quad["category"].lower(), side(quad)) for row in rows for quad in row.quads or []}
        for rows in (found, gold)
    )
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def recall(gold: list[Record], found: list[Record]) -> float:
    pairs = zip(found, gold, strict=True)
    return fmean(bool(complaints(ours, "category")) for ours, theirs in pairs if complaints(theirs, "category"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="general")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--sizes", type=int, nargs="*", default=[50, 200], help="of the corrections")
    parser.add_argument("--runs", type=Path, default=Path("runs/themes"))
    args = parser.parse_args()
    folder = Path(os.environ["DOMAINS_DIR"])

    def analysed(name: str, **options: Any) -> tuple[list[Record], list[Record]]:
        reviews, page = folder / f"{name}_{args.split}.jsonl", args.runs / f"{name}.html"
        dimasqp.analyse(reviews, model=args.model, beside=page, **options)
        return list(read_records(reviews)), list(read_records(page.with_suffix(".predictions.jsonl")))

    def show(name: str, **figures: float) -> None:
        print(f"{name:<18}", json.dumps({key: round(value, 3) for key, value in figures.items()}), flush=True)

    for name in THEME_SETS:
        gold, found = analysed(name)
        left = fmean("theme" not in quad for row in found for quad in row.quads or [] if side(quad) == "complaint")
        themes = set().union(*(complaints(row, "theme") for row in found))
        show(name, theme_f1=theme_f1(gold, found), themes=len(themes), left_over=left)
    for name in CORRECTED_SETS:
        categories, pool = folder / f"{name}_categories.txt", list(read_records(folder / f"{name}_train.jsonl"))
        before = analysed(name, categories=categories)
        show(name, corrections=0, category_f1=category_f1(*before), recall=recall(*before))
        for size in args.sizes:
            runs = []
            for seed in range(DRAWS if size < len(pool) else 1):
                write_records(Random(seed).sample(pool, size), args.runs / "corrections.jsonl")
                runs.append(analysed(name, categories=categories, corrections=args.runs / "corrections.jsonl"))
            means = {score.__name__: fmean(score(*run) for run in runs) for score in (category_f1, recall)}
            show(name, corrections=size, **means)


if __name__ == "__main__":
    main()
