"""The ranked categories and aspects as one table, with every row of every group."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from ..data.sides import SIDES
from .reviews import Reviews
from .tallies import rank

HEADER = ["group", "side", "kind", "rank", "name", "reviews", "share", "mentions", "valence", "arousal", "opinions"]
KINDS = ("category", "aspect")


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
