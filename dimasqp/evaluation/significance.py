"""Paired tests between configurations, over seeds and over sentences."""

import math
import warnings
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

REPLICATES = 10_000
BATCH_CELLS = 2_000_000  # resampled sentences held in memory at once


def defined(value: float) -> float | None:
    """JSON has no NaN."""
    return float(value) if math.isfinite(value) else None


class Ratio(NamedTuple):
    """A figure that is a ratio of sums over sentences, and NaN where the lower one is 0.

    Shape: both are `[group, seed, sentence]`.
    """

    numerators: np.ndarray
    denominators: np.ndarray

    def per_seed(self) -> np.ndarray:
        """Shape: `[group, seed]`."""
        with np.errstate(invalid="ignore"):
            return self.numerators.sum(axis=-1) / self.denominators.sum(axis=-1)

    def resampled(self) -> np.ndarray:
        """The mean over seeds on resampled sentences. Every run sees the same samples, so differences are paired.

        Shape: `[group, REPLICATES]`.
        """
        n_groups, _, n_sentences = self.numerators.shape
        if n_sentences < 2:
            return np.full((n_groups, REPLICATES), np.nan)

        def statistic(drawn: np.ndarray, axis: int = -1) -> np.ndarray:
            counts = np.apply_along_axis(np.bincount, axis, drawn, minlength=n_sentences).astype(float)
            with np.errstate(invalid="ignore"):
                return ((self.numerators @ counts.T) / (self.denominators @ counts.T)).mean(axis=1)

        with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
            return stats.bootstrap(
                (np.arange(n_sentences),),
                statistic,
                n_resamples=REPLICATES,
                batch=max(1, BATCH_CELLS // n_sentences),
                method="percentile",
                rng=0,
            ).bootstrap_distribution


def summarise(per_seed: np.ndarray) -> dict[str, Any]:
    """The mean over seeds and the sample standard deviation."""
    return {
        "mean": defined(per_seed.mean()),
        "std": defined(per_seed.std(ddof=1)) if len(per_seed) > 1 else None,
        "per_seed": [defined(value) for value in per_seed],
    }


def paired_test(per_seed: np.ndarray, resampled: np.ndarray, alternative: str) -> dict[str, Any]:
    """Test one configuration's lead over another, given as differences per seed and per bootstrap replicate."""
    resampled = resampled[np.isfinite(resampled)]  # a sample without a matched quad has no VA error
    result = {
        "difference": defined(per_seed.mean()),
        "interval": np.percentile(resampled, [2.5, 97.5]).tolist() if len(resampled) else None,
    }
    if len(per_seed) == 1:
        return result
    result |= {"alternative": alternative, "t": None, "p_value": None}
    if np.ptp(per_seed) > 1e-12:  # equal differences, like undefined ones, allow no test
        test = stats.ttest_1samp(per_seed, 0, alternative=alternative)  # the paired t-test
        result |= {"t": float(test.statistic), "p_value": float(test.pvalue)}
    return result
