"""A model on other people's reviews, labelled under other conventions. $DOMAINS_DIR holds the files.

    python benchmarks/transfer.py MODEL [--split dev|test] [--sets NAME...] [--precision P] [--tell-box] [--save FOLDER]

Loose F1     A quad is right if its side agrees, its aspect overlaps the gold one or both are implicit, and its opinion
             overlaps the gold one or that is implicit. Each quad matches once.
Category F1  Over each text's set of (category, side), with the set's own category names and nothing else.
Complaint F1 Over the texts that hold a complaint.
Other        Each third of a set's names is left out in turn. Of the opinions that had been filed rightly under those
             names, the share that now goes to `other`. `unfiled` is the share of all opinions there with every name.
Flagged      The share of "disliked", and "liked", texts in which a complaint is found.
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
from dimasqp.data.general_corpus import BOXES
from dimasqp.data.sides import side
from dimasqp.loading.opening import quieten_transformers
from dimasqp.model.text_categories import OTHER, labels_of
from dimasqp.model.text_plain import Span
from dimasqp.model.text_words import overlap
from dimasqp.model.vectors import filing_logits, unpack
from dimasqp.system.hardware import reuse_freed_memory

ENGLISH = [
    *("dmaste_book", "dmaste_grocery", "dmaste_pet", "dmaste_toy"),
    *("memd_books", "memd_hotel", "hellwig_coursera"),
]
NAMED = ["memd_hotel", "memd_books", "hellwig_coursera", "fabsa", "tweets"]
BOXED = ["booking_boston", "employees"]
FOREIGN = ["semeval_fr", "semeval_nl", "semeval_ru"]
MEANS = {"loose": ENGLISH, "category": NAMED, "other": NAMED, "unfiled": NAMED, "complaint": FOREIGN}
BACKENDS = {"fp32": "torch", "bf16": "torch", "int8": "onnx"}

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
    labelled = {key for row in rows for quad in row.get("Quadruplet", []) for key in quad}

    def count_f1(figure: str, ours: set, theirs: set) -> None:
        right[figure] += 2 * len(ours & theirs)
        total[figure] += len(ours) + len(theirs)

    for row, quads in zip(rows, predictions, strict=True):
        guesses = list(map(from_prediction, quads))
        if "Box" in row:
            right[row["Box"]] += any(guess.side == "complaint" for guess in guesses)
            total[row["Box"]] += 1
            continue
        truths = [from_gold(quad, row["Text"]) for quad in row["Quadruplet"]]
        if "Aspect" in labelled:
            right["loose"] += 2 * count_matches(guesses, truths)
            total["loose"] += len(guesses) + len(truths)
        if "Category" in labelled:
            count_f1("category", topics(guesses), topics(truths))
        count_f1("complaint", *({each.side for each in both} & {"complaint"} for both in (guesses, truths)))
    return {name: right[name] / count for name, count in total.items() if count}


def topics(opinions: Sequence[Opinion]) -> set[tuple[str, str]]:
    return {(str(each.category).lower(), each.side) for each in opinions}


def score_other(rows: Sequence[Row], predictions: Sequence[list[Row]], names: list[str], analyser: Any) -> dict:
    rightly_filed = [
        quad
        for row, quads in zip(rows, predictions, strict=True)
        for quad in quads
        if topics([from_prediction(quad)]) <= topics([from_gold(gold, row["Text"]) for gold in row["Quadruplet"]])
    ]
    went_to_other = []
    for third in range(3):
        left_out = names[third::3]
        kept = [name for name in names if name not in left_out]
        if vectors := [quad["vector"] for quad in rightly_filed if quad["category"] in left_out]:
            places = filing_logits(unpack(vectors).pairs, analyser.name_weights(kept)).argmax(1)
            went_to_other += [labels_of(kept)[place] == OTHER for place in places]
    unfiled = fmean(quad["category"] == OTHER for quads in predictions for quad in quads)
    return {"other": fmean(went_to_other), "unfiled": unfiled}


def predict(analyse: Any, rows: Sequence[Row], tell_box: bool, **settings: Any) -> list[list[Row]]:
    found: dict[int, list[Row]] = {}
    boxes = [BOXES[row["Box"]] if tell_box and "Box" in row else None for row in rows]
    for box in set(boxes):
        numbers = [number for number, own in enumerate(boxes) if own == box]
        found.update(zip(numbers, analyse([rows[n]["Text"] for n in numbers], box=box, **settings), strict=True))
    return [found[number] for number in range(len(rows))]


def show(label: str, figures: dict[str, float]) -> None:
    print(f"{label:<24}" + "  ".join(f"{figure} {value:.3f}" for figure, value in figures.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    english = list(dict.fromkeys(ENGLISH + NAMED + BOXED))
    parser.add_argument("--sets", nargs="+", default=english, help=f"also {', '.join(FOREIGN)}, and opener_es for dev")
    parser.add_argument("--thresholds", nargs="+", type=float, help="default: the model's")
    parser.add_argument("--precision", choices=BACKENDS, default="fp32", help="int8 needs a general model or an export")
    parser.add_argument("--tell-box", action="store_true", help="tell the model which side a box asked for")
    parser.add_argument("--save", type=Path, help="a folder for the predictions at the lowest threshold")
    args = parser.parse_args()
    quieten_transformers()
    reuse_freed_memory()
    analyse: Any = load_pipeline(args.model, backend=BACKENDS[args.precision], precision=args.precision)
    analyse.check_texts, config = None, analyse.model.config
    thresholds = args.thresholds or [config.threshold]
    scores: dict[float, dict[str, dict[str, float]]] = {threshold: {} for threshold in thresholds}
    for name in args.sets:
        rows, names = read_set(name, args.split)
        names = names if config.reads_names else None
        vectors = bool(names) and config.keeps_vectors
        found = predict(analyse, rows, args.tell_box, categories=names, threshold=min(thresholds), vectors=vectors)
        for threshold in thresholds:
            kept = [[quad for quad in quads if quad["score"] >= threshold] for quads in found]
            figures = scores[threshold][name] = score_set(rows, kept)
            if names and vectors:
                figures |= score_other(rows, kept, names, analyse.analyser)
            show(f"{threshold} {name}", figures)
        if args.save:
            for quads in found:
                for quad in quads:
                    quad.pop("vector", None)
            pairs: Any = zip(rows, found, strict=True)
            records = (Record(row["ID"], row["Text"], quads) for row, quads in pairs)
            write_records(records, args.save / f"{name}_{args.split}.jsonl")
    for threshold, sets in scores.items():
        complete = {figure: own for figure, own in MEANS.items() if all(figure in sets.get(name, ()) for name in own)}
        means = {figure: fmean(sets[name][figure] for name in own) for figure, own in complete.items()}
        show(f"{threshold} mean", means)


if __name__ == "__main__":
    main()
