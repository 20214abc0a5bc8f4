"""Where the points go.

With P predictions and G gold quads, `1 - cF1 = (P + G - 2 * credit) / (P + G)`. So each missed gold quad and each wrong
prediction loses `1 / (P + G)`, and a match loses `2 * (1 - its credit) / (P + G)`. Every such loss gets one cause.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from .continuous_f1.scoring import IMPLICIT, Matching, Quad, Rows, credit, judged_fields, label, match_row, rating

CAUSES = ("missed_pairs", "wrong_boundaries", "wrong_categories", "spurious_pairs", "va_error", "repeats")
TERMS = ("aspect", "opinion")
NOT_LABELLED = "not labelled"
LENGTHS = ("implicit", "1", "2", "3", "4", "5 or more", NOT_LABELLED)
VALENCES = ("below 3", "3 to 4.5", "4.5 to 5.5", "5.5 to 7", "7 or more", NOT_LABELLED, "no gold quad")
WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\s\u3040-\u30ff\u3400-\u9fff]+")  # a kana or Han character is one


class Loss(NamedTuple):
    cause: str
    units: float  # of 1 / (P + G)
    quad: Quad  # the gold quad concerned, or a prediction that concerns none
    is_gold: bool = True


def break_down(predictions: Rows, references: Rows, texts: Sequence[str], subtask: int = 3) -> dict[str, Any]:
    """Split `1 - cF1` by cause (`loss`), and again `by_category`, `by_opinion_length` and `by_gold_valence`."""
    fields = judged_fields(references, subtask)
    gold = [quad for row in references for quad in row]
    losses: list[Loss] = []
    found: list[Quad] = []
    size = len(gold)
    for predicted, row, text in zip(predictions, references, texts, strict=True):
        matching = match_row(predicted, row, fields)
        losses += match_losses(matching, row)
        losses += mistakes(matching, predicted, row, text.lower(), fields)
        found += [quad for quad, match in zip(row, matching.found, strict=True) if match is not None]
        size += matching.predicted

    def table(group_of: Callable[[Quad], str], order: Sequence[str] = (), stray: str = "") -> dict[str, Any]:
        groups: dict[str, dict[str, Any]] = defaultdict(lambda: {"gold": 0, "found": 0, "loss": []})
        for count, quads in {"gold": gold, "found": found}.items():
            for quad in quads:
                groups[group_of(quad)][count] += 1
        for loss in losses:
            groups[stray if stray and not loss.is_gold else group_of(loss.quad)]["loss"].append(loss)
        names = order or sorted(groups, key=lambda name: -sum(loss.units for loss in groups[name]["loss"]))
        return {name: groups[name] | {"loss": shares(groups[name]["loss"], size)} for name in names if name in groups}

    return {
        "loss": shares(losses, size),
        "by_category": table(category_group),
        "by_opinion_length": table(length_group, LENGTHS),
        "by_gold_valence": table(valence_group, VALENCES, stray=VALENCES[-1]),
    }


def shares(losses: Sequence[Loss], size: int) -> dict[str, float]:
    return {cause: math.fsum(loss.units / size for loss in losses if loss.cause == cause) for cause in CAUSES}


def match_losses(matching: Matching, gold: Sequence[Quad]) -> Iterator[Loss]:
    for match, quad in zip(matching.found, gold, strict=True):
        if match is not None:
            yield Loss("va_error", 2 * (1 - credit(match, quad)), quad)
    for position in matching.shared:  # the official rules pay one prediction twice, which is a gain
        yield Loss("repeats", -1, gold[position])


def mistakes(
    matching: Matching, predicted: Sequence[Quad], gold: Sequence[Quad], text: str, fields: Sequence[str]
) -> Iterator[Loss]:
    """Each miss and each wrong prediction, with the smallest fault that explains it."""
    terms = [field for field in fields if field in TERMS]

    def nearest(pairs: Iterable[tuple[Quad, Quad]], unmatched: Iterable[tuple[Quad, Quad]]) -> Loss | None:
        same_pair = [(guess, truth) for guess, truth in pairs if agrees(guess, truth, terms)]
        for guess, truth in same_pair:
            if agrees(guess, truth, fields):
                return Loss("repeats", 1, truth)
        if same_pair:
            return Loss("wrong_categories", 1, same_pair[0][1])
        for guess, truth in unmatched:
            if all(agrees(guess, truth, [term]) or overlaps(guess, truth, term, text) for term in terms):
                return Loss("wrong_boundaries", 1, truth)
        return None

    missed = [quad for quad, match in zip(gold, matching.found, strict=True) if match is None]
    for truth in missed:
        near = nearest(((guess, truth) for guess in predicted), ((guess, truth) for guess in matching.wrong))
        yield near or Loss("missed_pairs", 1, truth)
    for guess in matching.wrong:
        near = nearest(((guess, truth) for truth in [*missed, *gold]), ((guess, truth) for truth in missed))
        yield near or Loss("spurious_pairs", 1, guess, is_gold=False)


def agrees(guess: Quad, truth: Quad, fields: Sequence[str]) -> bool:
    return all(label(truth, field) in (None, label(guess, field)) for field in fields)


def overlaps(guess: Quad, truth: Quad, term: str, text: str) -> bool:
    """Whether two terms share text: by their offsets, else by where they occur, else by one holding the other."""
    names = [label(quad, term) for quad in (guess, truth)]
    if not all(names) or IMPLICIT in names:
        return False
    guessed, true = (
        [span] if (span := quad.get(f"{term}_span")) else occurrences(name, text)
        for quad, name in zip((guess, truth), names, strict=True)
    )
    if guessed and true:
        return any(first[0] < second[1] and second[0] < first[1] for first in guessed for second in true)
    return names[0] in names[1] or names[1] in names[0]


@lru_cache(maxsize=4096)  # a long text's terms are each compared with many others
def occurrences(term: str, text: str) -> list[tuple[int, int]]:
    return [hit.span() for hit in re.finditer(re.escape(term), text)]


def category_group(quad: Quad) -> str:
    return (quad.get("category") or "").upper() or NOT_LABELLED


def length_group(quad: Quad) -> str:
    opinion = label(quad, "opinion")
    if opinion is None:
        return NOT_LABELLED
    return LENGTHS[0 if opinion == IMPLICIT else min(len(WORD.findall(opinion)), 5)]


def valence_group(quad: Quad) -> str:
    valence = rating(quad, "valence")
    return NOT_LABELLED if valence is None else VALENCES[sum(valence >= edge for edge in (3, 4.5, 5.5, 7))]
