"""The general corpus's counts, and how often a second labelling of a sample agrees with it.

    python benchmarks/agreement.py

dimasqp/data/general/README.md explains the measures.
"""

import sys
from collections import Counter, defaultdict
from statistics import mean

import numpy as np
from scipy.optimize import linear_sum_assignment

from dimasqp.data import read_records
from dimasqp.data.general_corpus import FOLDER, read_reviews
from dimasqp.data.record import Quad, Record
from dimasqp.evaluation.tables import table
from dimasqp.model.text_words import overlap, split_sentences

COMPLAINT, PRAISE = 4.2, 5.8  # the guide's bounds on valence
COUNTS = ["Language", "Domains", "Texts", "Sentences", "Labels", "Complaints", "No opinion"]
AGREEMENT = ["Batch", "Texts", "Labels", "Exact F1", "Loose F1", "Same thing", "Same quality", "Valence", "Arousal"]


def domain_of(record: Record) -> str:
    return record.id.split(".")[0]


def side(quad: Quad) -> str:
    if quad["valence"] <= COMPLAINT:
        return "complaint"
    return "praise" if quad["valence"] >= PRAISE else "lukewarm"


def spans(quad: Quad) -> tuple[tuple[int, int], tuple[int, int]]:
    """The aspect's and the opinion's. An implicit term lies before the text, where it overlaps only another."""
    aspect = quad.get("aspect_span") or [-1, 0]
    opinion = quad.get("opinion_span") or [-1, 0]
    return (aspect[0], aspect[1]), (opinion[0], opinion[1])


def counts(records: list[Record]) -> list[str]:
    labels = [quad for record in records for quad in record.quads or []]
    without_opinion = []  # for each sentence
    for record in records:
        opinions = [spans(quad)[1 if quad["opinion"] else 0] for quad in record.quads or []]
        for sentence in split_sentences(record.text):
            without_opinion.append(not any(overlap(sentence, opinion) for opinion in opinions))
    sizes = [len(set(map(domain_of, records))), len(records), len(without_opinion), len(labels)]
    shares = [mean(side(quad) == "complaint" for quad in labels), mean(without_opinion)]
    return [*(f"{size:,}" for size in sizes), *(f"{share:.0%}" for share in shares)]


def loose_matches(first: list[Quad], second: list[Quad]) -> list[tuple[Quad, Quad]]:
    """As many one-to-one matches as there can be. Identical spans break ties, and categories play no part."""
    weights = np.zeros((len(first), len(second)))
    for row, one in enumerate(first):
        for column, other in enumerate(second):
            if side(one) == side(other) and all(map(overlap, spans(one), spans(other))):
                weights[row, column] = 1.01 if spans(one) == spans(other) else 1
    rows, columns = linear_sum_assignment(weights, maximize=True)
    return [(first[row], second[column]) for row, column in zip(rows, columns, strict=True) if weights[row, column]]


def agreement(texts: list[tuple[list[Quad], list[Quad]]]) -> list[str]:
    """`texts` holds each text's first and second labels."""
    n_first = sum(len(first) for first, _ in texts)
    n_second = sum(len(second) for _, second in texts)
    n_exact = sum((Counter(map(spans, first)) & Counter(map(spans, second))).total() for first, second in texts)
    matches = [match for first, second in texts for match in loose_matches(first, second)]
    categories = [(one["category"].split("#"), other["category"].split("#")) for one, other in matches]
    figures = [
        2 * n_exact / (n_first + n_second),
        2 * len(matches) / (n_first + n_second),
        mean(one[0] == other[0] for one, other in categories),
        mean(one[1] == other[1] for one, other in categories),
        mean(abs(one["valence"] - other["valence"]) for one, other in matches),
        mean(abs(one["arousal"] - other["arousal"]) for one, other in matches),
    ]
    return [str(len(texts)), f"{n_first} / {n_second}", *(f"{figure:.2f}" for figure in figures)]


def main() -> None:
    languages: dict[str, list[Record]] = defaultdict(list)
    for path in sorted(FOLDER.glob("*.jsonl")):
        for review in read_reviews(path):
            quads = [label.quad for label in review.labels]
            languages[path.name.split(".")[1]].append(Record(review.id, review.text, quads))
    corpus = {record.id: record for records in languages.values() for record in records}
    languages["all"] = list(corpus.values())
    print(table(COUNTS, [[language, *counts(records)] for language, records in languages.items()]), end="\n\n")

    batches: dict[str, list[tuple[list[Quad], list[Quad]]]] = defaultdict(list)
    for second in read_records(FOLDER / "second/labels.jsonl"):
        first = corpus.get(second.id)
        if first is None or first.text != second.text:
            sys.exit(f"{second.source}: the corpus no longer has this text as {second.id}.")
        batches[second.fields["Batch"]].append((first.quads or [], second.quads or []))
    batches["all"] = [text for texts in batches.values() for text in texts]
    print(table(AGREEMENT, [[batch, *agreement(texts)] for batch, texts in batches.items()]))


if __name__ == "__main__":
    main()
