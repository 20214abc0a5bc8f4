"""Opinions counted under one name. The page and the CSV table rank the same tallies."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from operator import attrgetter
from statistics import mode
from typing import Any

from ..data.sides import PLAIN_DISLIKING, PLAIN_LIKING, SIDES
from .reviews import UNNAMED, Mention, Reviews

MAX_TOP = 1_000  # rows of a ranking
TYPICAL_OPINIONS = 3
VERDICTS = (PLAIN_LIKING, PLAIN_DISLIKING)
OVERALL = "overall"  # the general models' category for verdicts on the whole

HEADER = ["group", "side", "kind", "rank", "name", "reviews", "share", "mentions", "valence", "arousal", "opinions"]
KINDS = ("category", "aspect")


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return math.fsum(known) / len(known) if known else None


def two_decimals(value: float | None) -> float | None:
    """Halves are rounded up, as in a spreadsheet."""
    return None if value is None else math.floor(round(100 * value, 6) + 0.5) / 100


class Tally:
    """The opinions on one side, in their reviews' order, that share a category, an aspect, a theme or just the side."""

    def __init__(self, side: str, kind: str, name: str, mentions: list[Mention]) -> None:
        self.side, self.kind, self.name, self.mentions = side, kind, name, mentions
        self.reviews = list(dict.fromkeys(map(attrgetter("review"), mentions)))
        valence = mean(map(attrgetter("valence"), mentions))
        self.strength = abs((valence or 5) - 5)
        self.valence = two_decimals(valence)

    @property
    def arousal(self) -> float | None:
        return two_decimals(mean(map(attrgetter("arousal"), self.mentions)))

    @cached_property
    def category(self) -> str:
        """Where most of the opinions are. Only a theme of stems can be in several."""
        return mode(map(attrgetter("category"), self.mentions))

    @cached_property
    def is_headline(self) -> bool:
        """Whether it names something to act on, unlike "worst app ever"."""
        if self.kind == "side" or self.name in UNNAMED:
            return False
        if self.kind == "category":
            verdicts = sum(mention.theme in VERDICTS for mention in self.mentions)
            return self.name.casefold() != OVERALL and 2 * verdicts <= len(self.mentions)
        first = self.mentions[0]
        if first.is_filed:
            return self.name not in VERDICTS
        return first.aspect not in UNNAMED and self.category.casefold() != OVERALL

    def is_inside(self, other: "Tally") -> bool:
        """Whether this is a theme of that category."""
        return (self.kind, other.kind) == ("theme", "category") and (self.side, self.category) == (
            other.side,
            other.name,
        )

    def commonest_opinions(self) -> list[str]:
        """Without those that are a tenth as common as the first."""
        counts = Counter(mention.opinion for mention in self.mentions if mention.opinion)
        commonest = sorted(counts, key=lambda opinion: (-counts[opinion], opinion))[:TYPICAL_OPINIONS]
        return [opinion for opinion in commonest if 10 * counts[opinion] > counts[commonest[0]]]

    def typical_opinions(self) -> list[str]:
        """The commonest opinions that more than one review uses, in one wording each."""
        said = {(each.review, each.remark or each.opinion) for each in self.mentions}
        counts = Counter(words for _, words in said if words)
        enough = max(1, max(counts.values(), default=0) / 10)
        typical = [words for words, count in counts.items() if count > enough]
        return sorted(typical, key=lambda words: (-counts[words], words))[:TYPICAL_OPINIONS]


def rank(mentions: Iterable[Mention], kind: str) -> list[Tally]:
    """The tally in most reviews comes first; among equals, the most strongly felt."""
    key = attrgetter("side", kind)
    groups: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for mention in mentions:
        groups[key(mention)].append(mention)
    tallies = [Tally(side, kind, name, members) for (side, name), members in groups.items()]
    return sorted(tallies, key=lambda tally: (-len(tally.reviews), -tally.strength, tally.name))


def group_rows(reviews: Reviews, group: str, members: Sequence[int]) -> Iterator[list[Any]]:
    mentions = reviews.mentions_of(members)
    for side, kind in product(SIDES, KINDS):
        tallies = rank((mention for mention in mentions if mention.side == side), kind)
        for place, tally in enumerate(tallies, 1):
            share = round(len(tally.reviews) / len(members), 6)
            figures = [len(tally.reviews), share, len(tally.mentions), tally.valence, tally.arousal]
            yield [group, side, kind, place, tally.name, *figures, " | ".join(tally.commonest_opinions())]


def table_rows(reviews: Reviews) -> Iterator[list[Any]]:
    """The header, the rows for all reviews (with an empty `group`), then each group's."""
    yield HEADER
    yield from group_rows(reviews, "", range(len(reviews)))
    groupings = reviews.columns.groupings
    for grouping in groupings:
        prefix = f"{grouping.name}: " if len(groupings) > 1 else ""
        for group, members in grouping.members():
            yield from group_rows(reviews, prefix + grouping.names[group], members)
