"""Learning from reviews that a person has coded, opinion by opinion or only review by review.

Only the filing changes, so no review is read again and no opinion is lost.
"""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import softmax

from ..data.codebook import MAX_ITEMS, Codebook, Theme
from ..data.codes import POLARITIES
from ..data.quads import TERMS
from ..data.record import FILING, Quad
from ..data.sides import Cutoffs
from ..model.text_placement import find_term
from ..model.text_words import overlap
from .filing import NONE, OVERALL, Filer
from .opinions import THEMED_SIDES, Opinion, Opinions, read_alone
from .refitting import Bag, refit

FOLDS = 5


@dataclass
class Coded:
    """A review with a person's labels, and the opinions that the model found in it."""

    text: str
    labels: list[Quad]
    found: list[Quad]
    cutoffs: Cutoffs

    @cached_property
    def opinions(self) -> Opinions:
        return Opinions.of([Opinion(self.text, quad) for quad in self.found], self.cutoffs)

    @cached_property
    def may_be(self) -> np.ndarray:
        """`[labels, found]`: whether a label could be about an opinion."""
        pairs = [self._may_be(label, quad) for label in self.labels for quad in self.found]
        return np.array(pairs, bool).reshape(len(self.labels), len(self.found))

    def _may_be(self, label: Quad, quad: Quad) -> bool:
        own = self._places(label)
        if own:
            return any(overlap(span, term) for span in own for term in Opinion(self.text, quad).terms)
        return self.cutoffs.side(label) in ("unrated", self.cutoffs.side(quad))

    def _places(self, label: Quad) -> list[tuple[int, int]]:
        """Of the label's opinion or, if that is not in the text, of its aspect."""
        for name in reversed(TERMS):
            span = label.get(f"{name}_span")
            if isinstance(span, list):
                return [(span[0], span[1])]
            if (term := label.get(name)) and (places := find_term(self.text, term)):
                return list(places)
        return []


def with_coded_names(filer: Filer, reviews: Sequence[Coded]) -> Filer:
    """Add the categories and themes that only the labels have, and make each label agree with the codebook."""
    codebook = copy.deepcopy(filer.codebook)
    labels = [label for review in reviews for label in review.labels]
    for label in labels:
        _settle_side(label, codebook, filer.cutoffs)
        if "category" in label:
            label["category"] = codebook.category(label["category"]).name
    if not codebook.categories:
        codebook.category(OVERALL)
    named = replace(filer, codebook=copy.deepcopy(codebook))
    for label in labels:
        side = filer.cutoffs.side(label)
        if (name := label.get("theme")) and not codebook.theme(name, side):
            likeliest = named.logits(read_alone(filer.model, [name], [side], filer.cutoffs)).argmax()
            category = codebook.category(label.get("category") or named.categories[likeliest].name)
            category.themes.append(Theme(name, side if side in THEMED_SIDES else None))
    filer = replace(filer, codebook=codebook)
    for review in reviews:
        _settle_themes(filer, review)
    return filer


def _settle_side(label: Quad, codebook: Codebook, cutoffs: Cutoffs) -> None:
    """A whole review's code takes its theme's side. An opinion whose side was corrected loses its theme."""
    name, side = label.get("theme", ""), cutoffs.side(label)
    own = codebook.theme(name, side) or codebook.theme(name, "")
    if own and own[1].side not in (None, side):
        if side == "unrated" or label.keys().isdisjoint(TERMS):
            label["polarity"] = POLARITIES[own[1].side or ""]
        else:
            del label["theme"]
            label.pop("fit", None)


def _settle_themes(filer: Filer, review: Coded) -> None:
    """Where a theme is not in the label's category, the person changed one of the two and left the other."""
    for number, label in enumerate(review.labels):
        if "theme" in label and (known := filer.codebook.theme(label["theme"], review.cutoffs.side(label))):
            category, theme = known
            label["theme"] = theme.name
            if label.get("category", category.name) != category.name:
                row = matched(filer, review)[number]
                if row is None or filer.places[filer(review.opinions).places[row]].theme is theme:
                    del label["theme"]
                    label.pop("fit", None)
                    continue
            label["category"] = category.name


def category_numbers(filer: Filer, labels: Sequence[Quad]) -> np.ndarray:
    return np.array([filer.number_of(label.get("category", "")) for label in labels], int)


def _bags(filer: Filer, reviews: Sequence[Coded]) -> list[Bag]:
    """Each opinion goes to a category that it may have been given, and each label is met by some opinion."""
    bags: list[Bag] = []
    first = 0
    for review in reviews:
        numbers = category_numbers(filer, review.labels)
        may_be = review.may_be & (numbers != NONE)[:, None]
        for row, own in enumerate(may_be.T, first):
            bags.append([(row, number) for number in np.unique(numbers[own])])
        for number, own in zip(numbers, may_be, strict=True):
            bags.append([(first + int(row), number) for row in np.flatnonzero(own)])
        first += len(review.found)
    return [bag for bag in bags if bag]


def taught(filer: Filer, reviews: Sequence[Coded], is_private: Callable[[str], bool]) -> Filer:
    """With the categories refitted, and each opinion that missed its theme as one more example of that theme."""
    reviews = [review for review in reviews if review.may_be.any()]
    codebook = copy.deepcopy(filer.codebook)
    result = replace(filer, codebook=codebook)
    for review in reviews:
        if is_private(review.text) or not any("theme" in label for label in review.labels):
            continue
        places = filer(review.opinions).places
        for label, row in matched(filer, review).items():
            if row is None or not (name := review.labels[label].get("theme")):
                continue
            place = filer.place_of(name, review.opinions.sides[row])
            if place != places[row] and (theme := result.places[place].theme) and len(theme.examples) < MAX_ITEMS:
                theme.examples = list(dict.fromkeys([*filer.places[place].examples, *theme.examples]))
                theme.examples.append(review.opinions.items[row].excerpt)
    weights = None
    if bags := _bags(filer, reviews):
        opinions = Opinions.of([item for review in reviews for item in review.opinions.items], filer.cutoffs)
        weights = refit(opinions.meanings, filer.name_logits(opinions), bags)
    return replace(filer, codebook=codebook, refit=weights)


def _likeness(filer: Filer, review: Coded) -> np.ndarray:
    """`[labels, found]`, 0 where a label cannot be about an opinion."""
    likeness = 1 + softmax(filer.logits(review.opinions), axis=1).T[category_numbers(filer, review.labels)]
    fits = filer.fits(review.opinions).clip(0, 1)
    for own, label in zip(likeness, review.labels, strict=True):
        own += [label.get("aspect", "") == quad.get("aspect") for quad in review.found]
        if "theme" in label:
            own += 2 * fits[:, filer.place_of(label["theme"], review.cutoffs.side(label))]
    return likeness * review.may_be


def matched(filer: Filer, review: Coded) -> dict[int, int | None]:
    """For each label, the opinion that it is most likely about, if any. No two have the same."""
    rows: dict[int, int | None] = dict.fromkeys(range(len(review.labels)))
    if review.may_be.any():
        pairs = zip(*linear_sum_assignment(_likeness(filer, review), maximize=True), strict=True)
        rows |= {label: int(row) for label, row in pairs if review.may_be[label, row]}
    return rows


def exact_quads(filer: Filer, review: Coded) -> list[Quad]:
    """The person's labels. What they leave blank comes from the model's opinion, where it found that one."""
    rows = matched(filer, review)
    pairs = [(review.labels[label], row) for label, row in rows.items()]
    if review.may_be.any():  # a label of the whole review also takes the opinions that no other label has
        is_whole = np.array([label.keys().isdisjoint(TERMS) for label in review.labels])
        likeness = _likeness(filer, review) * is_whole[:, None]
        spare = [row for row in range(len(review.found)) if row not in rows.values() and likeness[:, row].any()]
        pairs += [(review.labels[likeness[:, row].argmax()], row) for row in spare]
    return [_completed(filer, review, label, row) for label, row in pairs]


def _completed(filer: Filer, review: Coded, label: Quad, row: int | None) -> Quad:
    (number,) = category_numbers(filer, [label])
    found: dict[str, Any] = {} if row is None else dict(review.found[row])
    stale = [f"{name}_span" for name in TERMS if name in label and label.get(name) != found.get(name)]
    if row is not None and review.cutoffs.side(label) not in ("unrated", review.opinions.sides[row]):
        stale += ["valence", "arousal"]
    quad: Any = {key: value for key, value in found.items() if key not in stale}
    quad |= {key: value for key, value in label.items() if key not in FILING} | {"score": 1.0}
    place, fit = NONE, 0.0
    if row is not None:
        one = review.opinions[np.array([row])]
        one.sides = np.array([review.cutoffs.side(quad)])
        (number,), (place,), (fit,) = filer(one, None if number == NONE else np.array([number]))
    if "theme" in label and (given := filer.place_of(label["theme"], review.cutoffs.side(quad))) != place:
        place, fit = given, 0.0
    if "fit" in label and "theme" not in label:  # the person emptied that cell
        place = NONE
    return quad if number == NONE else quad | filer.keys(number, place, fit)


def _counts(filer: Filer, review: Coded) -> np.ndarray:
    """Twice the codes that are found, and all codes on both sides. A code is a side with a theme or a category."""
    labels = [label for label in review.labels if "category" in label]
    kind = "theme" if labels and all("theme" in label for label in labels) else "category"
    truth = {(label.get(kind), review.cutoffs.side(label)) for label in labels}
    has_sides = all(side != "unrated" for _, side in truth)
    guesses = set()
    for row, filed in enumerate(zip(*filer(review.opinions), strict=True) if review.found else ()):
        if name := filer.keys(*filed).get(kind):
            guesses.add((name, review.opinions.sides[row] if has_sides else "unrated"))
    truth = truth if has_sides else {(name, "unrated") for name, _ in truth}
    return np.array([2 * len(truth & guesses), len(truth) + len(guesses)])


def cross_validate(filer: Filer, reviews: Sequence[Coded], is_private: Callable[[str], bool]) -> tuple[float, float]:
    """F1 before the corrections and after, where no review is filed by what was learnt from it."""
    before, after = np.zeros(2), np.zeros(2)
    for fold in range(FOLDS):
        others = [review for number, review in enumerate(reviews) if number % FOLDS != fold]
        learnt = taught(filer, others, is_private)
        for review in reviews[fold::FOLDS]:
            before += _counts(filer, review)
            after += _counts(learnt, review)
    return before[0] / max(before[1], 1), after[0] / max(after[1], 1)
