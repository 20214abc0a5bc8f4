"""Training runs compared over seeds and sentences, as in Wu, Yang and Ming's "Opinion as Prior"."""

import itertools
import math
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from ..system.errors import InputError
from .continuous_f1.scoring import credit, error, match_rows
from .files import Side, mismatches, read_gold, read_predictions
from .runs import PREDICTIONS, Run, group_runs

REPLICATES = 10_000
BATCH_CELLS = 2_000_000  # resampled sentences held in memory at once

BETTER = {"cf1": "greater", "common_va_error": "less"}  # the figures that are tested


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


class Outcome(NamedTuple):
    """How one run did. The outcomes of all runs are stacked with `[group, seed]` in front."""

    predicted: np.ndarray  # [sentence]: the number of predictions
    credits: np.ndarray  # [gold quad]
    errors: np.ndarray  # [gold quad]: the VA error, or NaN without a match


def compare_runs(gold: str | Path, runs: Iterable[str | Path]) -> dict[str, Any]:
    """Compare run folders' test predictions. This is what `dimasqp compare --json` prints; `None` is undefined.

    Returns:
        seeds: in rising order, which is the order of every per-seed list.
        common_quads: for each seed, how many gold quads every configuration matches.
        groups: for each configuration, its `label`, `settings` and `runs`, and the `mean`, `std` and `per_seed` of
            `cf1`, `va_error` (on its own matches) and `common_va_error`.
        pairs: for each configuration (`label`) and each earlier one (`baseline`), under `cf1` and `common_va_error`,
            the `difference` and its 95% bootstrap `interval`; with several seeds also `t`, `p_value` and `alternative`.
    """
    groups = group_runs(runs)
    labelled = read_gold(gold, 3)
    outcome = stack([stack([judge(run, labelled) for run in members]) for members in groups.values()])
    is_common = ~np.isnan(outcome.errors).any(axis=0)  # [seed, gold quad]
    figures = as_ratios(outcome, is_common, sizes=np.array([len(row) for row in labelled.quads()]))
    per_seed = {name: figure.per_seed() for name, figure in figures.items()}
    return {
        "seeds": [run.seed for run in next(iter(groups.values()))],
        "common_quads": is_common.sum(axis=-1).tolist(),
        "replicates": REPLICATES,
        "groups": [
            {"label": label, "settings": members[0].settings, "runs": [str(run.folder) for run in members]}
            | {name: summarise(values[group]) for name, values in per_seed.items()}
            for group, (label, members) in enumerate(groups.items())
        ],
        "pairs": compare_pairs(list(groups), figures) if len(groups) > 1 else [],
    }


def stack(outcomes: list[Outcome]) -> Outcome:
    return Outcome(*map(np.stack, zip(*outcomes, strict=True)))


def as_ratios(outcome: Outcome, is_common: np.ndarray, sizes: np.ndarray) -> dict[str, Ratio]:
    """Each figure as a ratio of sums over sentences, which have `sizes` gold quads."""
    sentence_of_quad = np.repeat(np.arange(len(sizes)), sizes)

    def by_sentence(values: np.ndarray) -> np.ndarray:
        return np.apply_along_axis(lambda weights: np.bincount(sentence_of_quad, weights, len(sizes)), -1, values)

    def mean_error(counts: np.ndarray) -> Ratio:
        counts = np.broadcast_to(counts, outcome.errors.shape)
        return Ratio(by_sentence(np.where(counts, outcome.errors, 0)), by_sentence(counts))

    return {
        "cf1": Ratio(by_sentence(2 * outcome.credits), outcome.predicted + sizes),
        "common_va_error": mean_error(is_common),
        "va_error": mean_error(~np.isnan(outcome.errors)),
    }


def compare_pairs(labels: list[str], figures: dict[str, Ratio]) -> list[dict[str, Any]]:
    positions = list(itertools.combinations(range(len(labels)), 2))
    pairs: list[dict[str, Any]] = [{"baseline": labels[base], "label": labels[other]} for base, other in positions]
    for name, alternative in BETTER.items():
        seeds, samples = figures[name].per_seed(), figures[name].resampled()
        for pair, (base, other) in zip(pairs, positions, strict=True):
            pair[name] = paired_test(seeds[other] - seeds[base], samples[other] - samples[base], alternative)
    return pairs


def judge(run: Run, gold: Side) -> Outcome:
    predicted = read_predictions(run.folder / PREDICTIONS, gold, 3)
    for kind, messages in mismatches(gold, predicted).items():
        if messages:
            raise InputError(f"{run.folder} was tested on different data: {messages[0]} ({kind}: {len(messages)})")
    references = gold.quads()
    matchings = match_rows(predicted.quads(gold.records), references, 3)
    found = (quad for matching in matchings for quad in matching.found)
    pairs = list(zip(found, itertools.chain.from_iterable(references), strict=True))
    credits = [0.0 if match is None else credit(match, quad) for match, quad in pairs]
    errors = [error(match or {}, quad) for match, quad in pairs]
    predicted_counts = [matching.predicted for matching in matchings]
    return Outcome(np.array(predicted_counts), np.array(credits), np.array(errors, dtype=float))
