"""The scores of SemEval-2026 Task 3, Track A, as its official script computes them, and exact-span F1 for terms.

A quad is a dict with any of `aspect`, `category`, `opinion`, `valence` and `arousal`. An aspect or opinion of `None`
or "NULL" is implicit. What a gold quad leaves out is not judged.

This file needs only the standard library: it serves both the `evaluate` module and the `dimasqp` package.
"""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import filterfalse
from typing import Any, NamedTuple

Quad = Mapping[str, Any]
Rows = Sequence[Sequence[Quad]]
Key = tuple[str | None, ...]
Question = tuple[tuple[str, ...], Key]  # the fields that a gold quad labels, and its labels in them

KEY_FIELDS = ("aspect", "opinion", "category")
DIMENSIONS = ("valence", "arousal")
IMPLICIT = "null"
MAX_DISTANCE = math.sqrt(128)  # the diagonal of [1, 9] x [1, 9]


class Matching(NamedTuple):
    """How one text's predictions meet its gold quads."""

    found: list[Quad | None]  # for each gold quad, the prediction that matches it
    wrong: list[Quad]  # the predictions that match nothing
    shared: list[int]  # the positions of gold quads whose prediction another gold quad has already matched

    @property
    def predicted(self) -> int:
        """How many predictions count."""
        return sum(quad is not None for quad in self.found) - len(self.shared) + len(self.wrong)


class MissingAspectError(ValueError):
    """Subtask 1 needs a VA for every gold aspect."""

    def __init__(self, row: int, aspect: str | None) -> None:
        super().__init__(f"predictions[{row}] has no VA for the aspect {aspect!r}")
        self.row, self.aspect = row, aspect


def score(predictions: Rows, references: Rows, subtask: int | str = 3) -> dict[str, float]:
    """Score one list of predicted quads per text against one list of gold quads per text.

    Returns, leaving out any figure that is undefined (an error without matches, a correlation without variance):
        3 (quadruplets), 2 (triplets): `cf1`, `cprecision`, `crecall`; the exact-match `f1`, `precision`, `recall`;
            and on matched quads `va_error` (the mean Euclidean distance), `mae_v`, `mae_a`.
        1 (VA of given aspects): `rmse_va`, `pcc_v`, `pcc_a`.
        "terms" (distinct explicit aspects): `f1`, `precision`, `recall`.
    """
    if len(predictions) != len(references):
        raise ValueError(f"got predictions for {len(predictions)} texts but references for {len(references)}")
    match str(subtask):
        case "1":
            return score_given_aspects(predictions, references)
        case "2" | "3":
            return score_matchings(match_rows(predictions, references, int(subtask)), references)
        case "terms":
            return score_terms(predictions, references)
    raise ValueError(f"subtask must be 1, 2, 3 or 'terms', not {subtask!r}")


def label(quad: Quad, field: str) -> str | None:
    """A term or category as it is compared: in lower case and not stripped. `None` if it is not labelled."""
    value = quad.get(field)
    if value is None:
        return IMPLICIT if field != "category" and field in quad else None
    return value.lower()


def key_of(quad: Quad, fields: Sequence[str] = KEY_FIELDS) -> Key:
    return tuple([value.lower() if (value := quad.get(field)) else label(quad, field) for field in fields])


def rating(quad: Quad, dimension: str) -> float | None:
    """A valence or arousal. `None` if it is missing, NaN, or so large that its square would overflow a sum."""
    value = quad.get(dimension)
    return float(value) if value is not None and abs(value) < 1e50 else None


def judged_fields(references: Rows, subtask: int) -> list[str]:
    """The parts of the key that the subtask asks for and that gold labels somewhere."""
    asked = KEY_FIELDS if subtask == 3 else KEY_FIELDS[:2]
    return [field for field in asked if any(label(quad, field) is not None for row in references for quad in row)]


def match_rows(predictions: Rows, references: Rows, subtask: int) -> list[Matching]:
    fields = judged_fields(references, subtask)
    return [match_row(predicted, gold, fields) for predicted, gold in zip(predictions, references, strict=True)]


def question_of(gold: Quad, fields: Sequence[str]) -> Question:
    key = key_of(gold, fields)
    if None in key:
        return question_of(gold, [field for field in fields if label(gold, field) is not None])
    return tuple(fields), key


def match_row(predicted: Sequence[Quad], gold: Sequence[Quad], fields: Sequence[str]) -> Matching:
    """Match by the official rules: a repeated prediction matches nothing, and equal gold quads share a prediction."""
    keys = [key_of(quad) for quad in predicted]
    copies = Counter(keys)
    questions = [question_of(quad, fields) for quad in gold]
    answers: dict[Question, list[int]] = {}
    for labelled in {labelled for labelled, _ in questions}:
        for index, key in enumerate(keys):
            if copies[key] == 1:
                answer = key if labelled == KEY_FIELDS else key_of(predicted[index], labelled)
                answers.setdefault((labelled, answer), []).append(index)

    found: list[Quad | None] = [None] * len(gold)
    shared: list[int] = []
    used: set[int] = set()
    untried = {question: iter(candidates) for question, candidates in answers.items()}
    for position, question in sorted(enumerate(questions), key=lambda each: -len(each[1][0])):  # most specific first
        if candidates := answers.get(question):
            index = next(filterfalse(used.__contains__, untried[question]), candidates[0])
            found[position] = predicted[index]
            if index in used:
                shared.append(position)
            used.add(index)
    # What agrees with a gold quad is no false positive, even if another prediction was used.
    right = {index for question in set(questions) for index in answers.get(question, [])}
    wrong = without_variants([quad for index, quad in enumerate(predicted) if index not in right], fields)
    return Matching(found, wrong, shared)


def without_variants(quads: list[Quad], fields: Sequence[str]) -> list[Quad]:
    """Quads that differ only in what is not judged count once. True repeats stay."""
    if len(fields) == len(KEY_FIELDS):
        return quads
    first: dict[Key, Key] = {}
    return [quad for quad in quads if first.setdefault(key_of(quad, fields), key_of(quad)) == key_of(quad)]


def credit(prediction: Quad, gold: Quad) -> float:
    """What a match is worth: 1 less the scaled VA distance, or 0 if a rating is missing or outside [1, 9]."""
    errors = []
    for dimension in DIMENSIONS:
        if (truth := rating(gold, dimension)) is not None:
            guess = rating(prediction, dimension)
            if guess is None or not 1 <= guess <= 9:
                return 0.0
            errors.append(guess - truth)
    return max(0.0, 1 - math.hypot(*errors) / MAX_DISTANCE)


def difference(prediction: Quad, gold: Quad, dimension: str) -> float | None:
    guess, truth = rating(prediction, dimension), rating(gold, dimension)
    return None if guess is None or truth is None else guess - truth


def error(prediction: Quad, gold: Quad, dimensions: Sequence[str] = DIMENSIONS) -> float | None:
    """The Euclidean distance over the dimensions; `None` unless both quads have them all."""
    differences = [value for name in dimensions if (value := difference(prediction, gold, name)) is not None]
    return math.hypot(*differences) if len(differences) == len(dimensions) else None


def errors(pairs: Sequence[tuple[Quad, Quad]]) -> dict[str, list[float]]:
    """The distances, and those in each dimension, of the pairs that have them."""
    valences, arousals = ([difference(guess, gold, name) for guess, gold in pairs] for name in DIMENSIONS)
    both = zip(valences, arousals, strict=True)
    return {
        "va_error": [math.hypot(v, a) for v, a in both if v is not None and a is not None],
        "mae_v": [abs(v) for v in valences if v is not None],
        "mae_a": [abs(a) for a in arousals if a is not None],
    }


def f_scores(earned: float, predicted: int, gold: int, prefix: str = "") -> dict[str, float]:
    return {
        f"{prefix}f1": 2 * earned / (predicted + gold) if earned else 0.0,
        f"{prefix}precision": earned / predicted if earned else 0.0,
        f"{prefix}recall": earned / gold if earned else 0.0,
    }


def score_matchings(matchings: Sequence[Matching], references: Rows) -> dict[str, float]:
    pairs = [
        (prediction, gold)
        for matching, row in zip(matchings, references, strict=True)
        for prediction, gold in zip(matching.found, row, strict=True)
        if prediction is not None
    ]
    sizes = sum(matching.predicted for matching in matchings), sum(map(len, references))
    scores = f_scores(math.fsum(credit(*pair) for pair in pairs), *sizes, prefix="c") | f_scores(len(pairs), *sizes)
    return scores | {name: statistics.fmean(values) for name, values in errors(pairs).items() if values}


def answered_aspects(predictions: Rows, references: Rows) -> Iterable[tuple[Quad, Quad]]:
    """Each rated gold aspect with the last prediction for it."""
    for row, (predicted, gold) in enumerate(zip(predictions, references, strict=True)):
        answers = {label(quad, "aspect"): quad for quad in predicted}
        for quad in gold:
            rated = [dimension for dimension in DIMENSIONS if rating(quad, dimension) is not None]
            if rated and "aspect" in quad:
                answer = answers.get(label(quad, "aspect"), {})
                if error(answer, quad, rated) is None:
                    raise MissingAspectError(row, quad["aspect"] or "NULL")
                yield answer, quad


def score_given_aspects(predictions: Rows, references: Rows) -> dict[str, float]:
    pairs = list(answered_aspects(predictions, references))
    scores = {}
    if distances := errors(pairs)["va_error"]:
        scores["rmse_va"] = math.hypot(*distances) / math.sqrt(len(distances))
    for name, dimension in {"pcc_v": "valence", "pcc_a": "arousal"}.items():
        rated = [(guess[dimension], gold[dimension]) for guess, gold in pairs if rating(gold, dimension) is not None]
        guesses, truths = [guess for guess, _ in rated], [truth for _, truth in rated]
        if len(set(guesses)) > 1 and len(set(truths)) > 1:  # rounding can hide from `correlation` that one is constant
            with suppress(statistics.StatisticsError):
                scores[name] = statistics.correlation(guesses, truths)
    return scores


def score_terms(predictions: Rows, references: Rows) -> dict[str, float]:
    sides = [
        [[quad for quad in row if label(quad, "aspect") not in (None, IMPLICIT)] for row in side]
        for side in (predictions, references)
    ]
    have_spans = all(any(quad.get("aspect_span") for row in side for quad in row) for side in sides)
    matches = n_predicted = n_gold = 0
    for rows in zip(*sides, strict=True):
        by_span = have_spans and all(quad.get("aspect_span") for row in rows for quad in row)
        predicted, gold = (
            {tuple(quad["aspect_span"]) if by_span else label(quad, "aspect") for quad in row} for row in rows
        )
        matches += len(predicted & gold)
        n_predicted += len(predicted)
        n_gold += len(gold)
    return f_scores(matches, n_predicted, n_gold)
