"""Where the points go.

With P predictions and G gold quads, `1 - cF1 = (P + G - 2 * credit) / (P + G)`. So each missed gold quad and each wrong
prediction loses `1 / (P + G)`, and a match loses `2 * (1 - its credit) / (P + G)`. Every such loss gets one cause.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from .continuous_f1.scoring import (
    IMPLICIT,
    Matching,
    Quad,
    Rows,
    credit,
    judged_fields,
    key_of,
    label,
    match_row,
    rating,
)

CAUSES = ("missed_pairs", "wrong_boundaries", "wrong_categories", "spurious_pairs", "va_error", "repeats")
TERMS = ("aspect", "opinion")
NOT_LABELLED = "not labelled"
LENGTHS = ("implicit", "1", "2", "3", "4", "5 or more", NOT_LABELLED)
VALENCES = ("below 3", "3 to 4.5", "4.5 to 5.5", "5.5 to 7", "7 or more", NOT_LABELLED, "no gold quad")
WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\s\u3040-\u30ff\u3400-\u9fff]+")  # a kana or Han character is one

Span = tuple[int, int]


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


# Which of a text's quads come near each other, found without comparing each with each.


class Mention(NamedTuple):
    """A term as one quad gives it."""

    name: str | None
    span: Span | None


def first_agreeing(
    guesses: Sequence[Quad], truths: Sequence[Quad], fields: Sequence[str]
) -> tuple[set[int], dict[int, int]]:
    """Return the truths that some guess agrees with, and each such guess's first truth, all as positions.

    A guess agrees with a truth if it has the same in those of `fields` that the truth labels.
    """
    asked = [tuple(field for field in fields if label(truth, field) is not None) for truth in truths]
    places: dict[Hashable, list[int]] = defaultdict(list)
    for position, (truth, labelled) in enumerate(zip(truths, asked, strict=True)):
        places[labelled, key_of(truth, labelled)].append(position)
    kinds = set(asked)
    keys = [[key for kind in kinds if (key := (kind, key_of(guess, kind))) in places] for guess in guesses]
    agreed = {position for key in {key for own in keys for key in own} for position in places[key]}
    return agreed, {position: min(places[key][0] for key in own) for position, own in enumerate(keys) if own}


def first_overlapping(
    guesses: Sequence[Quad], truths: Sequence[Quad], terms: Sequence[str], text: str
) -> tuple[set[int], dict[int, int]]:
    """As `first_agreeing`, where it is enough for each term to overlap."""
    if not (guesses and truths and terms):
        return set(), {}
    guessed, true = ([tuple(mention(quad, term) for term in terms) for quad in side] for side in (guesses, truths))
    touching = [touching_mentions({m[i] for m in guessed}, {m[i] for m in true}, text) for i in range(len(terms))]
    of_truths = first_near(true, guessed, [{(b, a) for a, b in pairs} for pairs in touching], asks_gold=True)
    return set(of_truths), first_near(guessed, true, touching, asks_gold=False)


def mention(quad: Quad, term: str) -> Mention:
    span = quad.get(f"{term}_span")
    return Mention(label(quad, term), (span[0], span[1]) if span else None)


def first_near(
    askers: list[tuple[Mention, ...]],
    others: list[tuple[Mention, ...]],
    touching: list[set[tuple[Mention, Mention]]],
    asks_gold: bool,
) -> dict[int, int]:
    """For each asker that has one, the first of the others whose every term has its name or touches it."""
    # Another quad is filed under each term's name and mention, and under "any". An asker looks under some such keys.
    places: dict[Hashable, list[int]] = defaultdict(list)
    filed = [[{(term, own.name), (term, own), (term, ...)} for term, own in enumerate(quad)] for quad in others]
    for position, keys_of_terms in enumerate(filed):
        for key in set().union(*keys_of_terms):
            places[key].append(position)
    touched: dict[Hashable, set[Hashable]] = defaultdict(set)
    for term, pairs in enumerate(touching):
        for own, other in pairs:
            touched[term, own].add((term, other))

    @cache
    def sought(term: int, own: Mention) -> tuple[int, set[Hashable]]:
        """The keys to look under, after the number of quads there. What gold does not label agrees with anything."""
        keys = touched[term, own] | {(term, own.name)}
        if not asks_gold or own.name is None:
            keys.add((term, ... if asks_gold else None))
        return sum(len(places[key]) for key in keys), keys

    @cache
    def first(quad: tuple[Mention, ...]) -> int | None:
        searches = [sought(term, own) for term, own in enumerate(quad)]
        _, rarest = min(searches, key=lambda search: search[0])
        for position in heapq.merge(*(places[key] for key in rarest)):
            if all(not keys.isdisjoint(own) for (_, keys), own in zip(searches, filed[position], strict=True)):
                return position
        return None

    return {position: found for position, quad in enumerate(askers) if (found := first(quad)) is not None}


def touching_mentions(guessed: set[Mention], true: set[Mention], text: str) -> set[tuple[Mention, Mention]]:
    """The pairs that share text: by their offsets, else by where they occur, else by one holding the other."""
    sides = [{own for own in side if own.name and own.name != IMPLICIT} for side in (guessed, true)]
    names = {str(own.name) for side in sides for own in side}
    lengths = set(map(len, names))
    occurrences = defaultdict(list)
    for name, span in pieces(text, names, lengths):
        occurrences[name].append(span)
    spans = {own: [own.span] if own.span else occurrences[str(own.name)] for side in sides for own in side}

    # Sweep along the text: each span meets those of the other side that are still open where it starts.
    pairs = set()
    open_spans: list[list[tuple[int, Mention]]] = [[], []]
    placed = [(span, side, own) for side in (0, 1) for own in sides[side] for span in spans[own]]
    for (start, end), side, own in sorted(placed, key=lambda item: item[0]):
        open_spans[1 - side] = [(stop, other) for stop, other in open_spans[1 - side] if stop > start]
        pairs |= {(other, own) if side else (own, other) for _, other in open_spans[1 - side]}
        open_spans[side].append((end, own))

    # Where one of the two is nowhere in the text, only their names can be compared.
    for side in (0, 1):
        by_name: dict[tuple[str | None, bool], list[Mention]] = defaultdict(list)
        for other in sides[1 - side]:
            by_name[other.name, bool(spans[other])].append(other)
        for own in sides[side]:
            for name in {name for name, _ in pieces(str(own.name), names, lengths)}:
                held = by_name[name, False] + ([] if spans[own] else by_name[name, True])
                pairs |= {(other, own) if side else (own, other) for other in held}
    return pairs


def pieces(text: str, names: set[str], lengths: set[int]) -> Iterator[tuple[str, Span]]:
    """Where the names occur, in one pass over the text for each of their lengths."""
    for length in lengths:
        for start in range(len(text) - length + 1):
            if (piece := text[start : start + length]) in names:
                yield piece, (start, start + length)
