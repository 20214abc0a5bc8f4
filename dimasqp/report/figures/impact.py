"""What costs the most: the difference in rating that goes with each topic when the others are held equal."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from ...data.sides import SIDES
from ..columns import Columns
from ..tallies import Tally
from .sentences import label
from .statistics import ALPHA, beyond_chance, difference_p, mean_difference, promoter_interval, regress

MIN_RATED = 5  # reviews of a topic, or of a span
MAX_TOPICS = 300
PARTS = 8  # themes that are listed for a change of the rating

Figures = dict[str, Any]


def describe_ratings(columns: Columns, members: Sequence[int]) -> Figures | None:
    values = [rating for review in members if (rating := columns.ratings[review]) is not None]
    if not values:
        return None
    figures = {
        "reviews": len(values),
        "unrated": len(members) - len(values),
        "mean": sum(values) / len(values),
        "lowest": min(values),
        "highest": max(values),
        "unit": "points" if columns.nps else "stars",
    }
    if columns.nps:
        scores = [columns.scores[review] for review in members]
        promoters, passives, detractors = scores.count(100), scores.count(0), scores.count(-100)
        low, high = promoter_interval(promoters, passives, detractors)
        kinds = {"promoters": promoters, "passives": passives, "detractors": detractors}
        figures["nps"] = {"score": 100 * (promoters - detractors) / len(values), "low": low, "high": high, **kinds}
    return figures


def presence(tallies: Sequence[Tally], reviews: Sequence[int]) -> tuple[list[int], sparse.csc_array]:
    """The tallies that are common enough among the reviews, and 0 or 1 for each review and each of those.

    The others are to be held equal too, so they follow as one column for each side.
    """
    row_of = {review: row for row, review in enumerate(reviews)}
    rated = [[row_of[review] for review in tally.reviews if review in row_of] for tally in tallies]
    chosen = [i for i, rows in enumerate(rated) if len(rows) >= MIN_RATED][:MAX_TOPICS]
    rest: dict[str, set[int]] = {side: set() for side in SIDES}
    for i in set(range(len(tallies))).difference(chosen):
        rest[tallies[i].side].update(rated[i])
    columns = [rated[i] for i in chosen] + [sorted(rows) for rows in rest.values() if rows]
    starts = np.cumsum([0, *map(len, columns)])
    rows = np.array([row for column in columns for row in column], dtype=int)
    return chosen, sparse.csc_array((np.ones(len(rows)), rows, starts), (len(reviews), len(columns)))


def impacts(tallies: Sequence[Tally], ratings: Mapping[int, float]) -> list[Figures | None]:
    """One for each of a ranking's tallies; `None` where it is too rare, or never occurs apart from another."""
    chosen, present = presence(tallies, list(ratings))
    results: list[Figures | None] = [None] * len(tallies)
    if not chosen:
        return results
    stars = regress(present.tocsr(), np.array(list(ratings.values()), dtype=float))
    known = ~np.isnan(stars.value[: len(chosen)])
    significant = beyond_chance(stars.p[: len(chosen)], known)
    counts = np.diff(present.indptr).tolist()
    for column in np.flatnonzero(known):
        count = counts[column]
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


def rating_change(themes: Sequence[Tally], ratings: Mapping[int, float], in_period: np.ndarray) -> Figures | None:
    """The mean rating in the period less the usual one, and each theme's part in that. `None` for too few ratings.

    A part is the theme's stars times the change in its share (Oaxaca and Blinder's decomposition, pooled).
    """
    outcome = np.array(list(ratings.values()), dtype=float)
    now, usual = outcome[in_period], outcome[~in_period]
    if min(len(now), len(usual)) < MIN_RATED:
        return None
    change, low, high = mean_difference(now, usual)
    chosen, present = presence(themes, list(ratings))
    stars = regress(sparse.hstack([present, in_period[:, None].astype(float)], format="csr"), outcome)
    counts, usual_counts = (present.T @ rows.astype(int) for rows in (in_period, ~in_period))
    moved = difference_p(counts.astype(int), len(now), usual_counts.astype(int), len(usual)) < ALPHA
    parts = []
    for column, tally in enumerate(themes[i] for i in chosen):
        if tally.is_headline and not np.isnan(stars.value[column]):
            share, usual_share = counts[column] / len(now), usual_counts[column] / len(usual)
            part = {"kind": tally.kind, "name": tally.name, "side": tally.side, "label": label(tally.kind, tally.name)}
            part |= {"reviews": int(counts[column]), "share": share, "usual": usual_share, "stars": stars.value[column]}
            part |= {"part": stars.value[column] * (share - usual_share)}
            parts.append(part | {"clear": bool(moved[column] and stars.p[column] < ALPHA)})
    largest = sorted(parts, key=lambda part: -abs(part["part"]))[:PARTS]
    return {
        "period": {"mean": now.mean(), "reviews": len(now)},
        "usual": {"mean": usual.mean(), "reviews": len(usual)},
        "change": change,
        "low": low,
        "high": high,
        "significant": not low <= 0 <= high,
        "parts": largest,
        "rest": change - sum(part["part"] for part in largest),
    }
