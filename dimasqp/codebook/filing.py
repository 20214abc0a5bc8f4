"""Filing opinions under a codebook: by its keywords, then by its examples, and last by its categories' names.

An opinion's place depends on that opinion and the codebook alone, so next month's reviews are filed like this month's.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import regex

from ..data.codebook import Category, Codebook, Theme
from ..data.record import Quad
from ..data.sides import PLAIN_DISLIKING, PLAIN_LIKING, Cutoffs
from ..model.text_categories import labels_of
from ..model.text_plain import read_plainly
from ..model.vectors import filing_logits
from .opinions import THEMED_SIDES, Model, Opinions, read_alone

NEAREST = 3  # examples of a theme, whose mean cosine with an opinion is its likeness
LEAST_FIT = 0.3  # below which an opinion is left over
STRANGER = 0.1  # taken off the fit where a theme has no example of the opinion's category
NEWCOMER = 0.1  # by how much better a proposed theme must fit, to take an opinion from the user's
NONE = -1
OVERALL = "overall"  # the default category for verdicts on the whole
# Unrelated remarks, which show how alike this model finds any two opinions.
PROBES = (
    "The soup was cold", "My parcel never arrived", "The plot is predictable", "The battery drains overnight",
    "Our manager ignores us", "Rent is far too high", "The zip broke", "Trains are always late",
)  # fmt: skip


class Filing(NamedTuple):
    """Of N opinions, each field as `[N]`."""

    categories: np.ndarray  # indices into `Filer.categories`
    places: np.ndarray  # indices into `Filer.places`, or `NONE`
    fits: np.ndarray


@dataclass
class Place:
    """A theme, or a category's own examples and keywords."""

    category: int
    theme: Theme | None
    examples: list[str]
    keywords: list[str]
    rows: slice = field(default_factory=lambda: slice(0))  # of its examples among all

    @property
    def side(self) -> str | None:
        return self.theme.side if self.theme else None

    @property
    def is_plain(self) -> bool:
        return self.theme is not None and self.theme.name in (PLAIN_LIKING, PLAIN_DISLIKING)


@dataclass
class Filer:
    """
    Args:
        refit: `[C, 2H + 1]`, the weights that corrections add to those of the categories' names.
        keeps_categories: Whether each opinion stays in the category that its quad has.
    """

    codebook: Codebook
    model: Model
    cutoffs: Cutoffs
    refit: np.ndarray | None = None
    keeps_categories: bool = False

    @cached_property
    def categories(self) -> list[Category]:
        """The codebook's, and last the one for what fits none."""
        known = {category.name: category for category in self.codebook.categories}
        return [known.get(name) or Category(name) for name in labels_of(known)]

    @cached_property
    def places(self) -> list[Place]:
        places = []
        for number, category in enumerate(self.categories):
            places.append(Place(number, None, category.examples, category.keywords))
            for theme in category.themes:
                examples = theme.examples or ([] if theme.keywords else [theme.name])
                places.append(Place(number, theme, examples, theme.keywords))
        count = 0
        for place in places:
            place.rows = slice(count, count + len(place.examples))
            count = place.rows.stop
        return places

    @cached_property
    def examples(self) -> Opinions:
        """Every place's in turn, and then the probes."""
        texts = [text for place in self.places for text in place.examples]
        sides = [place.side for place in self.places for _ in place.examples]
        return read_alone(self.model, [*texts, *PROBES], [*sides, *[None] * len(PROBES)], self.cutoffs)

    @cached_property
    def _weights(self) -> np.ndarray:
        return self.model.name_weights(self.codebook.described)

    def name_logits(self, opinions: Opinions) -> np.ndarray:
        """`[N, C]`, before any corrections."""
        return filing_logits(opinions.pairs, self._weights)

    def logits(self, opinions: Opinions) -> np.ndarray:
        learnt = 0 if self.refit is None else filing_logits(opinions.meanings, self.refit)
        return self.name_logits(opinions) + learnt

    def __call__(self, opinions: Opinions, within: np.ndarray | None = None) -> Filing:
        """`within [N]` gives each opinion's category, where a person has settled it."""
        if self.keeps_categories:
            within = np.array([self.number_of(each.quad.get("category", "")) for each in opinions.items])
            within %= len(self.categories)  # `NONE` becomes the last
        named = self.logits(opinions).argmax(1) if within is None else within
        keyed = self._keyed_places(opinions)
        owners = np.array([place.category for place in self.places])
        if within is not None:
            keyed[owners[keyed] != within] = NONE
        is_settled = (keyed != NONE) | (within is not None)
        named = np.where(keyed != NONE, owners[keyed], named)

        fits = self.fits(opinions)
        roams = np.array([self._roams(place) for place in self.places])
        ranks = fits - STRANGER * ~(self._homes[named] | roams)
        ranks[is_settled[:, None] & (owners != named[:, None]) & ~roams] = -np.inf
        ranks[ranks < LEAST_FIT] = -np.inf
        ranks -= [NEWCOMER * bool(place.theme and place.theme.new) for place in self.places]
        places = np.where(np.isfinite(ranks.max(1)), ranks.argmax(1), NONE)
        for row in np.flatnonzero(keyed != NONE):
            place = self.places[keyed[row]]
            if place.theme and place.side in (None, opinions.sides[row]):
                places[row] = keyed[row]
        own_fits = fits[np.arange(len(opinions)), places].clip(0, 1)
        return Filing(np.where((places == NONE) | roams[places], named, owners[places]), places, own_fits)

    def keys(self, category: int, place: int, fit: float) -> Quad:
        """What one opinion's filing adds to its quad."""
        theme = self.places[place].theme if place != NONE else None
        keys: Quad = {"category": self.categories[category].name}
        if theme:
            keys |= {"theme": theme.name, "fit": round(float(fit), 3)}
        if self.categories[category].hidden or (theme and theme.hidden):
            keys["hidden"] = True
        return keys

    def number_of(self, category: str) -> int:
        return self._numbers.get(category, NONE)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {category.name: number for number, category in enumerate(self.categories)}

    def place_of(self, theme: str, side: str) -> int:
        """That of the theme with this name, or `NONE`."""
        _, own = self.codebook.theme(theme, side) or (None, None)
        return next((number for number, place in enumerate(self.places) if own and place.theme is own), NONE)

    def fits(self, opinions: Opinions) -> np.ndarray:
        """`[N, places]`: 1 for an opinion just like a place's examples, and 0 for one as unlike as any other."""
        fits = np.full((len(opinions), len(self.places)), -np.inf, np.float32)
        if not any(place.examples for place in self.places):
            return fits
        cosines = opinions.meanings @ self.examples.meanings.T
        is_on = {side: opinions.sides == side for side in THEMED_SIDES}
        for number, place in enumerate(self.places):
            if place.examples:
                likeness = np.sort(cosines[:, place.rows], axis=1)[:, -NEAREST:].mean(1)
                takes = np.any([is_on[side] for side in self._sides_of(place)], axis=0)
                fits[takes, number] = (likeness[takes] - self._background) / (1 - self._background)
        return fits

    def _roams(self, place: Place) -> bool:
        """A list of categories with none for plain verdicts files those by its names, and they are one theme still."""
        return place.is_plain and self.categories[place.category].name != OVERALL

    def _sides_of(self, place: Place) -> list[str]:
        """As it says, or else those of its examples. Neutral examples take both."""
        shown = {place.side} if place.side else set(self.examples.sides[place.rows])
        return [side for side in THEMED_SIDES if side in shown] or list(THEMED_SIDES)

    @cached_property
    def _background(self) -> float:
        """The mean cosine of two examples. In a small codebook, that is mostly the probes'."""
        count = len(self.examples)
        total = np.square(self.examples.meanings.sum(0)).sum()
        return min(float(total - count) / (count * (count - 1)), 0.999)

    @cached_property
    def _homes(self) -> np.ndarray:
        """`[C, places]`: a place's own category, and those of its examples, so that a theme can be moved whole."""
        homes = np.zeros((len(self.categories), len(self.places)), bool)
        for number, place in enumerate(self.places):
            homes[place.category, number] = True
        if any(place.examples for place in self.places):
            before, after = self.name_logits(self.examples).argmax(1), self.logits(self.examples).argmax(1)
            for number, place in enumerate(self.places):
                homes[before[place.rows][before[place.rows] == after[place.rows]], number] = True
        return homes

    @cached_property
    def _keywords(self) -> dict[str, list[int]]:
        """Each one's places."""
        places: dict[str, list[int]] = {}
        for number, place in enumerate(self.places):
            for word in place.keywords:
                places.setdefault(_folded(word), []).append(number)
        return places

    def _first_choice(self, numbers: list[int], side: str) -> int:
        """Of the places that share a keyword: a theme for this side, or else a category."""
        places = {number: self.places[number] for number in numbers}
        return min(numbers, key=lambda number: (places[number].side not in (None, side), not places[number].theme))

    def _keyed_places(self, opinions: Opinions) -> np.ndarray:
        """Where a sentence has several keywords, the one nearest to the opinion counts."""
        keyed = np.full(len(opinions), NONE)
        if not self._keywords:
            return keyed
        letter = r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}]]"
        whole = rf"(?V1)(?:(?<!{letter})|(?!{letter}))\L<words>(?:(?!{letter})|(?<!{letter}))"
        pattern = regex.compile(whole, words=list(self._keywords))
        for row, opinion in enumerate(opinions.items):
            start, end = opinion.sentence
            if matches := list(pattern.finditer(_folded(opinion.text[start:end]))):
                middle = sum(opinion.terms[0]) / 2 - start if opinion.terms else 0
                nearest = min(matches, key=lambda match: abs(match.start() - middle))
                keyed[row] = self._first_choice(self._keywords[nearest[0]], opinions.sides[row])
        return keyed


def _folded(text: str) -> str:
    return " ".join(read_plainly(text).text.casefold().split())
