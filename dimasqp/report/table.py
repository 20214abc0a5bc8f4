"""The page's ranked lists as one table, with every row of every group."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from .cutoffs import SIDES
from .summary import KINDS, Summary

HEADER = ["group", "side", "kind", "rank", "name", "reviews", "share", "mentions", "valence", "arousal", "opinions"]


def table_rows(summary: Summary) -> Iterator[list[Any]]:
    """The header, the rows for all reviews (with an empty `group`), then each group's."""
    yield HEADER
    for group, side, kind in product([summary.groups.everything, *summary.groups.members], SIDES, KINDS):
        for rank, row in enumerate(summary.rows(group, kind, side), 1):
            share = round(row.reviews / group.counts["reviews"], 6)
            figures = [row.reviews, share, row.mentions, row.valence, row.arousal]
            opinions = " | ".join(summary.opinions(group, kind, side, row.name))
            yield [group.name, side, kind, rank, row.name, *figures, opinions]
