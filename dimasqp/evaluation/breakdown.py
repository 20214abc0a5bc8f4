"""Where the points go.

With P predictions and G gold quads, `1 - cF1 = (P + G - 2 * credit) / (P + G)`. So each missed gold quad and each wrong
prediction loses `1 / (P + G)`, and a match loses `2 * (1 - its credit) / (P + G)`. Every such loss gets one cause.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from .near_misses import first_agreeing, first_overlapping
from .scoring import IMPLICIT, Matching, Quad, Rows, credit, judged_fields, label, match_row, rating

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
    missed = [quad for quad, match in zip(gold, matching.found, strict=True) if match is None]
    near_truths, near_guesses = first_overlapping(matching.wrong, missed, terms, text)
    causes = {  # the smallest fault comes first
        "repeats": first_agreeing(predicted, missed, fields)[0],
        "wrong_categories": first_agreeing(predicted, missed, terms)[0],
        "wrong_boundaries": near_truths,
    }
    for position, truth in enumerate(missed):
        yield Loss(next((cause for cause in causes if position in causes[cause]), "missed_pairs"), 1, truth)

    truths = [*missed, *gold]
    concerned = {
        "repeats": first_agreeing(matching.wrong, truths, fields)[1],
        "wrong_categories": first_agreeing(matching.wrong, truths, terms)[1],
        "wrong_boundaries": near_guesses,
    }
    for position, guess in enumerate(matching.wrong):
        cause = next((cause for cause in concerned if position in concerned[cause]), None)
        yield Loss(cause, 1, truths[concerned[cause][position]]) if cause else Loss("spurious_pairs", 1, guess, False)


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
