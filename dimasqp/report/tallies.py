"""Opinions counted under one name. The page and the CSV table rank the same tallies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..data.sides import SIDES
from .opinions import Integers, Names
from .reviews import Reviews

TYPICAL_OPINIONS = 3
OVERALL = "overall"  # the general models' category for verdicts on the whole

HEADER = ["group", "side", "kind", "rank", "name", "reviews", "share", "mentions", "valence", "arousal", "opinions"]
KINDS = ("category", "aspect")


def two_decimals(values: np.ndarray) -> list[float | None]:
    """Halves are rounded up, as in a spreadsheet."""
    return [None if value != value else value for value in (np.floor((100 * values).round(6) + 0.5) / 100).tolist()]


def starts_of(*columns: np.ndarray) -> NDArray[np.bool_]:
    """Which rows differ from the one before."""
    starts = np.zeros(len(columns[0]), dtype=bool)
    starts[:1] = True
    for column in columns:
        starts[1:] |= column[1:] != column[:-1]
    return starts


def places_within(groups: Integers) -> Integers:
    """For each row, how many earlier rows are of its group."""
    order = np.argsort(groups, kind="stable")
    first = np.flatnonzero(starts_of(groups[order]))
    places = np.empty(len(groups), dtype=int)
    places[order] = np.arange(len(groups)) - np.repeat(first, np.diff(first, append=len(groups)))
    return places


def count_pairs(groups: Integers, values: Integers) -> tuple[Integers, Integers, Integers]:
    """The different pairs, in order, and how often each occurs."""
    width = values.max(initial=0) + 1
    pairs, counts = np.unique(groups * width + values, return_counts=True)
    return *np.divmod(pairs, width), counts


def commonest(groups: Integers, values: Integers) -> tuple[Integers, Integers, Integers]:
    """Likewise, but each group's commonest value first."""
    groups, values, counts = count_pairs(groups, values)
    order = np.argsort(groups * (len(counts) + counts.max(initial=0)) - counts, kind="stable")
    return groups[order], values[order], counts[order]


@dataclass(eq=False, slots=True)
class Tally:
    """The opinions on one side that share a category, an aspect, a theme or just the side."""

    kind: str
    side: str
    name: str
    category: str  # where most of the opinions are; only a theme of stems can be in several
    is_headline: bool  # whether it names something to act on, unlike "worst app ever"
    opinions: Integers  # their rows
    reviews: Integers

    def is_inside(self, other: "Tally") -> bool:
        """Whether this is a theme of that category."""
        is_theme_and_category = (self.kind, other.kind) == ("theme", "category")
        return is_theme_and_category and (self.side, self.category) == (other.side, other.name)


def count_in(tallies: Sequence[Tally], part_of: Integers, parts: int) -> Integers:
    """Reviews, as (tallies, parts). `part_of` has each review's part, or `parts` for one that is in none."""
    counts = [np.bincount(part_of[tally.reviews], minlength=parts + 1)[:parts] for tally in tallies]
    return np.array(counts, dtype=int).reshape(-1, parts)


class Ranking:
    """Some opinions' tallies, as columns. That in most reviews comes first; among equals, the most strongly felt.

    A tally is known by its place. With `by_category`, a theme has one in each category that it is in.
    """

    def __init__(self, reviews: Reviews, rows: Integers, kind: str, by_category: bool = False) -> None:
        self.kind, self._reviews, self._opinions = kind, reviews, reviews.opinions
        opinions, self._names = reviews.opinions, getattr(reviews.opinions, kind)
        keys = opinions.keys(*["category"] * by_category, *[kind] * (kind != "side"))
        keys, self._rows = np.divmod(np.sort(keys[rows] * len(opinions) + rows), max(1, len(opinions)))
        is_new_tally = starts_of(keys)
        is_new_review = starts_of(keys, opinions.review[self._rows])
        self._members = opinions.review[self._rows[is_new_review]]  # each tally's reviews, one tally after another
        self._member_of = is_new_review.cumsum() - 1  # for each of `_rows`
        self._starts = np.flatnonzero(is_new_tally)

        mentions = np.diff(self._starts, append=len(rows))
        sizes = np.diff(self._member_of[self._starts], append=len(self._members))
        first = self._rows[self._starts]
        strength = np.abs(np.nan_to_num(self._mean(opinions.valence), nan=5) - 5).round(9)
        self._order = order = np.lexsort((self._names.codes[first], -strength, -sizes))
        self._place_of = np.repeat(np.argsort(order), mentions)  # for each of `_rows`
        self._first, self.sizes, self.mentions = first[order], sizes[order], mentions[order]
        self.sides = opinions.side.codes[self._first]

    def __len__(self) -> int:
        return len(self.sizes)

    def _mean(self, column: np.ndarray) -> np.ndarray:
        values = column[self._rows]
        known = ~np.isnan(values)
        with np.errstate(invalid="ignore"):
            return np.add.reduceat(np.where(known, values, 0), self._starts) / np.add.reduceat(known + 0, self._starts)

    def means(self, column: str, places: Integers) -> list[float | None]:
        return two_decimals(self._mean(getattr(self._opinions, column))[self._order[places]])

    def names(self, places: Integers) -> list[str]:
        return self._names.at(self._first[places])

    def on_side(self, side: str) -> NDArray[np.bool_]:
        return self.sides == SIDES.index(side)

    def named(self, *names: str) -> NDArray[np.bool_]:
        return self._names.among(names, self._first)

    @cached_property
    def categories(self) -> Names:
        places, codes, _ = commonest(self._place_of, self._opinions.category.codes[self._rows])
        return Names(codes[starts_of(places)], self._opinions.category.names)

    @cached_property
    def is_headline(self) -> NDArray[np.bool_]:
        if self.kind == "side":
            return np.zeros(len(self), dtype=bool)
        opinions, first = self._opinions, self._first
        is_named = ~opinions.is_unnamed[self.kind][first]
        if self.kind == "theme" and self._reviews.has_themes:
            return is_named & ~opinions.is_verdict[first]
        is_named &= ~self.categories.among([OVERALL, OVERALL.title(), OVERALL.upper()])
        if self.kind == "theme":
            return is_named & ~opinions.is_unnamed["aspect"][first]
        verdicts = np.bincount(self._place_of, opinions.is_verdict[self._rows], minlength=len(self))
        return is_named & (2 * verdicts <= self.mentions)

    def tallies(self, places: Integers) -> list[Tally]:
        starts = self._starts[self._order[places]]
        members = self._member_of[starts]
        rows = map(slice, starts.tolist(), (starts + self.mentions[places]).tolist())
        reviews = map(slice, members.tolist(), (members + self.sizes[places]).tolist())
        sides, categories = self._opinions.side.at(self._first[places]), self.categories.at(places)
        columns = zip(
            sides, self.names(places), categories, self.is_headline[places].tolist(), rows, reviews, strict=True
        )
        return [
            Tally(self.kind, side, name, category, is_headline, self._rows[own_rows], self._members[own_reviews])
            for side, name, category, is_headline, own_rows, own_reviews in columns
        ]

    @cached_property
    def presence(self) -> sparse.csr_array:
        """0 or 1 for each review of the file and each tally."""
        places = self._place_of[starts_of(self._member_of)]
        return sparse.csr_array((np.ones(len(places)), (self._members, places)), (len(self._reviews), len(self)))

    @cached_property
    def remarks(self) -> tuple[Integers, Integers, Integers]:
        """Places, the codes of their remarks, and how many reviews make each, if more than one does."""
        remarks = self._opinions.remark.codes[self._rows]
        is_said = self._opinions.is_worded[self._rows] & (self.sizes[self._place_of] > 1)
        members, codes, _ = count_pairs(self._member_of[is_said], remarks[is_said])
        places, codes, counts = commonest(self._place_of[starts_of(self._member_of)][members], codes)
        return places[counts > 1], codes[counts > 1], counts[counts > 1]

    def typical_opinions(self, places: Integers) -> list[list[str]]:
        """The commonest that more than one review uses, in one wording each."""
        return chief_words(self.remarks, self._opinions.remark.names, places)

    def commonest_opinions(self, places: Integers) -> list[list[str]]:
        is_said = self._opinions.is_worded[self._rows]
        counted = commonest(self._place_of[is_said], self._opinions.opinion.codes[self._rows[is_said]])
        return chief_words(counted, self._opinions.opinion.names, places)


def chief_words(counted: Sequence[Integers], names: list[str], places: Integers) -> list[list[str]]:
    """The first few at each place, without those that are a tenth as common as the very first."""
    groups, codes, counts = counted
    first = np.searchsorted(groups, groups)
    is_chief = (np.arange(len(groups)) - first < TYPICAL_OPINIONS) & (10 * counts > counts[first])
    groups, words = groups[is_chief], [names[code] for code in codes[is_chief].tolist()]
    starts, ends = (np.searchsorted(groups, places, side).tolist() for side in ("left", "right"))
    return [words[start:end] for start, end in zip(starts, ends, strict=True)]


def group_rows(reviews: Reviews, group: str, members: Integers) -> Iterator[list[Any]]:
    rows, _ = reviews.opinions.of_reviews(members)
    rankings = [Ranking(reviews, rows, kind) for kind in KINDS]
    for side, ranking in product(SIDES, rankings):
        places = np.flatnonzero(ranking.on_side(side))
        if not len(places):
            continue
        sizes, mentions = ranking.sizes[places].tolist(), ranking.mentions[places].tolist()
        shares = [round(size / len(members), 6) for size in sizes]
        means = (ranking.means(column, places) for column in ("valence", "arousal"))
        words = map(" | ".join, ranking.commonest_opinions(places))
        for rank, cells in enumerate(
            zip(ranking.names(places), sizes, shares, mentions, *means, words, strict=True), 1
        ):
            yield [group, side, ranking.kind, rank, *cells]


def table_rows(reviews: Reviews) -> Iterator[list[Any]]:
    """The header, the rows for all reviews (with an empty `group`), then each group's."""
    yield HEADER
    yield from group_rows(reviews, "", np.arange(len(reviews)))
    groupings = reviews.columns.groupings
    for grouping in groupings:
        prefix = f"{grouping.name}: " if len(groupings) > 1 else ""
        for group, members in grouping.members():
            yield from group_rows(reviews, prefix + grouping.names[group], members)
