"""What costs the most: the difference in rating that goes with each topic when the others are held equal."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from ...data.sides import SIDES
from ..tallies import Tally
from .statistics import beyond_chance, regress

MIN_RATED = 5  # reviews of a topic
MAX_TOPICS = 300


def impacts(tallies: Sequence[Tally], ratings: Mapping[int, float]) -> list[dict[str, Any] | None]:
    """One for each of a ranking's tallies; `None` where it is too rare, or never occurs apart from another."""
    row_of = {review: row for row, review in enumerate(ratings)}
    rated = [[row_of[review] for review in tally.reviews if review in row_of] for tally in tallies]
    chosen = [i for i, rows in enumerate(rated) if len(rows) >= MIN_RATED][:MAX_TOPICS]
    results: list[dict[str, Any] | None] = [None] * len(tallies)
    if not chosen:
        return results

    # The topics that get no figure are held equal too, as one column for each side.
    rest: dict[str, set[int]] = {side: set() for side in SIDES}
    for i in set(range(len(tallies))).difference(chosen):
        rest[tallies[i].side].update(rated[i])
    columns = [rated[i] for i in chosen] + [sorted(rows) for rows in rest.values() if rows]
    starts = np.cumsum([0, *map(len, columns)])
    present = sparse.csc_array((np.ones(starts[-1]), np.concatenate(columns), starts), (len(ratings), len(columns)))

    stars = regress(present.tocsr(), np.array(list(ratings.values()), dtype=float))
    known = ~np.isnan(stars.value[: len(chosen)])
    significant = beyond_chance(stars.p[: len(chosen)], known)
    for column in np.flatnonzero(known):
        count = len(columns[column])
        results[chosen[column]] = {
            "stars": stars.value[column],
            "low": stars.low[column],
            "high": stars.high[column],
            "significant": bool(significant[column]),
            "reviews": count,
            "share": count / len(ratings),
            "overall": stars.value[column] * count / len(ratings) if significant[column] else None,
        }
    return results
