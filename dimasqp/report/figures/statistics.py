"""Intervals and tests, on arrays of counts. Every interval is at 95%.

The tests compare them with statsmodels', which would make every report wait for pandas to be imported.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse, stats
from scipy.linalg import lapack

ALPHA = 0.05
Z = stats.norm.isf(ALPHA / 2)
DECIMALS = 6  # of a figure, which keeps the files small and the same on every machine
MIN_REVIEWS = 10  # between groups, a topic or a group with fewer is not tested
NEAR = 1.5  # standard deviations, within which an exact test would take long only to fail
BLOCK = 10_000  # rows of a regression that are made dense at a time
ROUNDING = 1e-6  # in a regression on columns of 0 and 1, anything smaller is 0

Floats = NDArray[np.float64]


class Estimates(NamedTuple):
    value: Floats
    low: Floats
    high: Floats
    p: Floats


def share_interval(count: NDArray, total: NDArray | int) -> tuple[Floats, Floats]:
    """Wilson's interval."""
    share, shrinking = count / total, 1 + Z**2 / total
    middle = (share + Z**2 / (2 * total)) / shrinking
    margin = Z * np.sqrt(share * (1 - share) / total + Z**2 / (4 * total**2)) / shrinking
    return np.clip(middle - margin, 0, 1), np.clip(middle + margin, 0, 1)


def difference_p(count: NDArray, total: ArrayLike, other_count: NDArray, other_total: ArrayLike) -> Floats:
    """Fisher's exact test of two shares, as twice the smaller tail; or 1, where that is plainly above `ALPHA`."""
    count, total, other_count, other_total = np.broadcast_arrays(count, total, other_count, other_total)
    both, everyone = count + other_count, total + other_total
    share = both / everyone
    excess = count - total * share
    is_far = excess**2 * (everyone - 1) > NEAR**2 * share * (1 - share) * total * other_total
    higher, size = np.where(excess > 0, (count, total), (other_count, other_total))
    p = np.ones(count.shape)
    p[is_far] = 2 * stats.hypergeom.sf(*(each[is_far] for each in (higher - 1, everyone, both, size)))
    return np.minimum(1, p)


def share_difference(count: NDArray, total: int, other_count: NDArray, other_total: int) -> Estimates:
    """The first share less the other, with Newcombe's interval."""
    share, other_share = count / total, other_count / other_total
    (least, most), (other_least, other_most) = share_interval(count, total), share_interval(other_count, other_total)
    difference = share - other_share
    low = difference - np.hypot(share - least, other_most - other_share)
    high = difference + np.hypot(most - share, other_share - other_least)
    return Estimates(difference, low, high, difference_p(count, total, other_count, other_total))


def could_differ(count: NDArray, total: int, other_total: int) -> NDArray[np.bool_]:
    """Tarone's rule: which counts, however they were split between two spans, could pass the correction at all."""
    smaller, larger = sorted((total, other_total))
    packed = np.minimum(count, smaller)
    least_p = difference_p(packed, smaller, count - packed, larger)
    tests = next(tests for tests in range(1, len(count) + 2) if np.sum(least_p <= ALPHA / tests) <= tests)
    return least_p <= ALPHA / tests


def mean_difference(values: Floats, others: Floats) -> tuple[float, float, float]:
    """The first mean less the other, and the wider of Welch's and Student's intervals.

    A few equal ratings have no spread of their own, which alone would make Welch's far too narrow.
    """
    difference = float(values.mean() - others.mean())
    sizes, variances = np.array([len(values), len(others)]), np.array([values.var(ddof=1), others.var(ddof=1)])
    if not variances.any():
        return difference, difference, difference
    errors = variances / sizes  # squared, of each mean
    welch = stats.t.isf(ALPHA / 2, errors.sum() ** 2 / (errors**2 / (sizes - 1)).sum()) * np.sqrt(errors.sum())
    pooled = np.average(variances, weights=sizes - 1)
    student = stats.t.isf(ALPHA / 2, sizes.sum() - 2) * np.sqrt((pooled / sizes).sum())
    margin = float(max(welch, student))
    return difference, difference - margin, difference + margin


def promoter_interval(promoters: int, passives: int, detractors: int) -> tuple[float, float]:
    """Of the Net Promoter Score: Wald's interval after adding 3/4, 3/2 and 3/4 of an answer to the three kinds."""
    total = promoters + passives + detractors + 3
    up, down = (promoters + 0.75) / total, (detractors + 0.75) / total
    margin = Z * np.sqrt((up + down - (up - down) ** 2) / total)
    return 100 * max(-1, up - down - margin), 100 * min(1, up - down + margin)


def beyond_chance(p: Floats, tested: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Holm's correction: where nothing differs, the chance that any of the tests says so is at most `ALPHA`."""
    ordered = np.sort(p[tested])
    failed = ordered[ordered > ALPHA / np.arange(len(ordered), 0, -1)]
    return tested & (p < failed.min(initial=np.inf))


def invert(gram: Floats) -> tuple[Floats, NDArray[np.bool_]]:
    """A generalised inverse, which leaves out the columns that follow from others, and which columns stand apart."""
    factor, order, rank, _ = lapack.dpstrf(gram, tol=ROUNDING)  # Cholesky's, pivoted: five times as fast as `pinv`
    kept, dropped = np.split(order - 1, [rank])
    upper = np.triu(lapack.dpotri(factor[:rank, :rank])[0])
    inverse = np.zeros(gram.shape)
    inverse[np.ix_(kept, kept)] = upper + np.triu(upper, 1).T
    is_needed = (np.abs(inverse @ gram[:, dropped]) > ROUNDING).any(axis=1)  # to make up a dropped column
    return inverse, (inverse.diagonal() > 0) & ~is_needed


def regress(present: sparse.csr_array, outcome: Floats) -> Estimates:
    """Least squares on columns of 0 and 1 and a constant, with HC3 errors. NaN where columns cannot be told apart.

    This is statsmodels' `OLS(...).fit(cov_type="HC3")`, which would need the whole matrix dense, several times over.
    """
    rows = len(outcome)
    design = sparse.hstack([present, sparse.csr_array(np.ones((rows, 1)))], format="csr")
    design.eliminate_zeros()
    gram = (design.T @ design).toarray()
    inverse, stands_apart = invert(gram)
    value = inverse @ (design.T @ outcome)
    residual = outcome - design @ value

    leverage = np.zeros(rows)
    for start in range(0, rows, BLOCK):
        block = design[start : start + BLOCK]
        influence = block @ inverse  # (rows, columns): how much each outcome moves each estimate
        leverage[start : start + BLOCK] = np.add.reduceat(influence[block.tocoo().coords], block.indptr[:-1])
    weighted = sparse.diags_array(residual / np.maximum(1 - leverage, 1e-6)) @ design
    variance = np.maximum(0, (inverse * ((weighted.T @ weighted) @ inverse)).sum(axis=0))
    error = np.sqrt(variance) + 1e-9  # a perfect fit leaves only rounding, which is no evidence

    # An estimate rests on the smaller of its two sets of rows, however many the other has.
    counts = gram.diagonal()
    freedom = np.minimum(np.minimum(counts, rows - counts) - 1, rows - len(value))
    is_identified = stands_apart & (freedom > 0)
    value = np.where(is_identified, value, np.nan)
    freedom = np.maximum(freedom, 1)
    margin = stats.t.isf(ALPHA / 2, freedom) * error
    p = 2 * stats.t.sf(np.abs(value) / error, freedom)
    return Estimates(value[:-1], (value - margin)[:-1], (value + margin)[:-1], p[:-1])
