"""Intervals and tests, on arrays of counts. Every interval is at 95%."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse, stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

ALPHA = 0.05
MIN_REVIEWS = 10  # a topic or a group with fewer is not tested, and so does not weaken the tests of the others
BLOCK = 10_000  # rows of a regression that are made dense at a time

Floats = NDArray[np.float64]


class Estimates(NamedTuple):
    value: Floats
    low: Floats
    high: Floats
    p: Floats


def share_interval(count: ArrayLike, total: ArrayLike) -> tuple[Floats, Floats]:
    """Wilson's interval."""
    return proportion_confint(count, total, ALPHA, method="wilson")


def difference_p(count: NDArray, total: ArrayLike, other_count: NDArray, other_total: ArrayLike) -> Floats:
    """Fisher's exact test of two shares, as twice the smaller tail."""
    chance = stats.hypergeom(np.add(total, other_total), count + other_count, total)
    return np.minimum(1, 2 * np.minimum(chance.cdf(count), chance.sf(count - 1)))


def share_difference(count: NDArray, total: int, other_count: NDArray, other_total: int) -> Estimates:
    """The first share less the other, with Newcombe's interval."""
    low, high = confint_proportions_2indep(count, total, other_count, other_total, method="newcomb", alpha=ALPHA)
    difference = count / total - other_count / other_total
    return Estimates(difference, low, high, difference_p(count, total, other_count, other_total))


def beyond_chance(p: Floats, tested: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Holm's correction: where nothing differs, the chance that any of the tests says so is at most `ALPHA`."""
    # statsmodels' `multipletests` collects garbage on each call, which takes seconds beside a large file's opinions.
    ordered = np.sort(p[tested])
    failed = ordered[ordered > ALPHA / np.arange(len(ordered), 0, -1)]
    return tested & (p < failed.min(initial=np.inf))


def regress(present: sparse.csr_array, outcome: Floats) -> Estimates:
    """Least squares on columns of 0 and 1 and a constant, with HC3 errors. NaN where columns cannot be told apart.

    This is statsmodels' `OLS(...).fit(cov_type="HC3")`, which would need the whole matrix dense, several times over.
    """
    rows = len(outcome)
    design = sparse.hstack([present, np.ones((rows, 1))], format="csr")
    gram = (design.T @ design).toarray()
    inverse = np.linalg.pinv(gram, rcond=1e-10, hermitian=True)
    value = inverse @ (design.T @ outcome)
    residual = outcome - design @ value

    variance = np.zeros(len(value))
    for start in range(0, rows, BLOCK):
        block = design[start : start + BLOCK]
        influence = block @ inverse  # (rows, columns): how much each outcome moves each estimate
        leverage = block.multiply(influence).sum(axis=1)
        variance += (residual[start : start + BLOCK] / np.maximum(1 - leverage, 1e-6)) ** 2 @ influence**2
    error = np.sqrt(variance) + 1e-9  # a perfect fit leaves only rounding, which is no evidence

    # An estimate rests on the smaller of its two sets of rows, however many the other has.
    counts = gram.diagonal()
    freedom = np.minimum(np.minimum(counts, rows - counts) - 1, rows - len(value))
    is_identified = np.isclose((inverse @ gram).diagonal(), 1) & (freedom > 0)
    value = np.where(is_identified, value, np.nan)
    chance = stats.t(np.maximum(freedom, 1))
    margin = chance.isf(ALPHA / 2) * error
    p = 2 * chance.sf(np.abs(value) / error)
    return Estimates(value[:-1], (value - margin)[:-1], (value + margin)[:-1], p[:-1])
