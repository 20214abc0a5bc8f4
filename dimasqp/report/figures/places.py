"""Where the complaints are: each group's share of each topic, against the share in all the other groups."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..columns import Grouping
from ..tallies import Tally, count_in
from .sentences import label
from .statistics import MIN_REVIEWS, beyond_chance, difference_p, share_interval

MAX_COMPARED = 1_000  # the largest groups of a column
TABLE_COLUMNS = 8  # of each kind


def compare_groups(grouping: Grouping, tallies: Sequence[Tally]) -> list[dict[str, Any]]:
    """The groups, worst first, each with its cells. The first tally is that of all complaints.

    A group has a cell for the first few tallies of each kind, and for any other in which it differs.
    """
    group_of = np.array(grouping.group_of)
    sizes = np.bincount(group_of)
    counts = count_in(tallies, group_of, len(sizes)).T
    totals = counts.sum(axis=0)
    elsewhere, other_sizes = totals - counts, len(group_of) - sizes  # (groups, tallies) and (groups,)

    compared = (sizes >= MIN_REVIEWS) & (other_sizes >= MIN_REVIEWS)
    compared[np.argsort(-sizes, kind="stable")[MAX_COMPARED:]] = False
    tested = compared[:, None] & (totals >= MIN_REVIEWS)
    rows, columns = np.nonzero(tested)
    p = np.ones(counts.shape)
    p[tested] = difference_p(counts[tested], sizes[rows], elsewhere[rows, columns], other_sizes[rows])
    differs = beyond_chance(p, tested)

    kinds = [tally.kind for tally in tallies]
    in_table = np.array([kinds[:i].count(kind) < TABLE_COLUMNS for i, kind in enumerate(kinds)])

    def cell(group: int, column: int) -> dict[str, Any]:
        share = counts[group, column] / sizes[group]
        rest = elsewhere[group, column] / other_sizes[group] if other_sizes[group] else share
        return {
            "kind": kinds[column],
            "name": tallies[column].name,
            "label": label(kinds[column], tallies[column].name),
            "headline": tallies[column].is_headline,
            "reviews": int(counts[group, column]),
            "share": share,
            "elsewhere": rest,
            "differs": ("higher" if share > rest else "lower") if differs[group, column] else None,
        }

    # The interval's lower end ranks a share that is surely high above one that may be high by luck.
    surely, _ = share_interval(counts[:, 0], sizes)
    worst_first = sorted(range(len(sizes)), key=lambda group: (sizes[group] < MIN_REVIEWS, -surely[group]))
    return [
        {
            "number": group,
            "name": grouping.names[group],
            "reviews": int(sizes[group]),
            "compared": bool(compared[group]),
            "cells": [cell(group, column) for column in np.flatnonzero(in_table | differs[group]).tolist()],
        }
        for group in worst_first
    ]
