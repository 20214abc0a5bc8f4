"""What costs the most: the difference in rating that goes with each topic when the others are held equal."""

from typing import Any

import numpy as np
from scipy import sparse

from ..columns import Columns
from ..opinions import Integers
from ..tallies import Ranking
from .sentences import label
from .statistics import ALPHA, Floats, beyond_chance, difference_p, mean_difference, promoter_interval, regress

MIN_RATED = 5  # reviews of a topic, or of a span
MAX_TOPICS = 300
PARTS = 8  # themes that are listed for a change of the rating

Figures = dict[str, Any]


def describe_ratings(columns: Columns, members: Integers) -> Figures | None:
    values = [rating for review in members.tolist() if (rating := columns.ratings[review]) is not None]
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
        scores = columns.scores[members].tolist()
        promoters, passives, detractors = scores.count(100), scores.count(0), scores.count(-100)
        low, high = promoter_interval(promoters, passives, detractors)
        kinds = {"promoters": promoters, "passives": passives, "detractors": detractors}
        figures["nps"] = {"score": 100 * (promoters - detractors) / len(values), "low": low, "high": high, **kinds}
    return figures


def presence(ranking: Ranking, reviews: Integers) -> tuple[Integers, sparse.csr_array]:
    """The places of the tallies that are common enough among the reviews, and 0 or 1 for each review and each of those.

    The others are to be held equal too, so they follow as one column for each side.
    """
    present = ranking.presence[reviews]
    chosen = np.flatnonzero(np.bincount(present.indices, minlength=len(ranking)) >= MIN_RATED)[:MAX_TOPICS]
    column_of = len(chosen) + ranking.sides
    column_of[chosen] = np.arange(len(chosen))
    used, columns = np.unique(column_of[present.indices], return_inverse=True)
    merged = sparse.csr_array((present.data, columns, present.indptr), (len(reviews), len(used)))
    merged.sum_duplicates()
    return chosen, merged.sign()


def impacts(ranking: Ranking, reviews: Integers, ratings: Floats) -> dict[int, Figures]:
    """By the tallies' places. One that is too rare, or never occurs apart from another, has none."""
    chosen, present = presence(ranking, reviews)
    results: dict[int, Figures] = {}
    if not len(chosen):
        return results
    stars = regress(present, ratings)
    known = ~np.isnan(stars.value[: len(chosen)])
    significant = beyond_chance(stars.p[: len(chosen)], known)
    counts = np.bincount(present.indices).tolist()
    for column in np.flatnonzero(known):
        count = counts[column]
        results[int(chosen[column])] = {
            "stars": stars.value[column],
            "low": stars.low[column],
            "high": stars.high[column],
            "significant": bool(significant[column]),
            "reviews": count,
            "share": count / len(ratings),
            "overall": stars.value[column] * count / len(ratings) if significant[column] else None,
        }
    return results


def rating_change(themes: Ranking, reviews: Integers, outcome: Floats, in_period: np.ndarray) -> Figures | None:
    """The mean rating in the period less the usual one, and each theme's part in that. `None` for too few ratings.

    A part is the theme's stars times the change in its share (Oaxaca and Blinder's decomposition, pooled).
    """
    now, usual = outcome[in_period], outcome[~in_period]
    if min(len(now), len(usual)) < MIN_RATED:
        return None
    change, low, high = mean_difference(now, usual)
    chosen, present = presence(themes, reviews)
    stars = regress(sparse.hstack([present, in_period[:, None].astype(float)], format="csr"), outcome)
    counts, usual_counts = (present.T @ rows.astype(int) for rows in (in_period, ~in_period))
    moved = difference_p(counts.astype(int), len(now), usual_counts.astype(int), len(usual)) < ALPHA
    parts: list[Figures] = []
    for column, tally in enumerate(themes.tallies(chosen)):
        if tally.is_headline and not np.isnan(stars.value[column]):
            share, usual_share = counts[column] / len(now), usual_counts[column] / len(usual)
            part: Figures = {
                "kind": tally.kind,
                "name": tally.name,
                "side": tally.side,
                "label": label(tally.kind, tally.name),
            }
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
