"""Training runs compared over seeds and sentences, as in Wu, Yang and Ming's "Opinion as Prior"."""

import itertools
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from .continuous_f1.scoring import credit, error, match_rows
from .files import Side, mismatches, read_gold, read_predictions
from .runs import PREDICTIONS, Run, group_runs
from .significance import REPLICATES, paired_test, ratio, resample, summarise

FIGURES = ("cf1", "common_va_error", "va_error")
TESTED = {"cf1": "greater", "common_va_error": "less"}  # the first figures, each with the direction of "better"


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
    terms, common_quads = sentence_terms(read_gold(gold, "3"), list(groups.values()))
    per_seed = ratio(terms.sum(axis=-1))  # [figure, group, seed]
    return {
        "seeds": [run.seed for run in next(iter(groups.values()))],
        "common_quads": common_quads,
        "replicates": REPLICATES,
        "groups": [
            {"label": label, "settings": members[0].settings, "runs": [str(run.folder) for run in members]}
            | {figure: summarise(values[group]) for figure, values in zip(FIGURES, per_seed, strict=True)}
            for group, (label, members) in enumerate(groups.items())
        ],
        "pairs": compare_pairs(list(groups), per_seed, resample(terms[:, : len(TESTED)])) if len(groups) > 1 else [],
    }


def compare_pairs(labels: list[str], per_seed: np.ndarray, resampled: np.ndarray) -> list[dict[str, Any]]:
    return [
        {"baseline": labels[base], "label": labels[other]}
        | {
            figure: paired_test(seeds[other] - seeds[base], samples[other] - samples[base], alternative)
            for (figure, alternative), seeds, samples in zip(TESTED.items(), per_seed, resampled, strict=False)
        }
        for base, other in itertools.combinations(range(len(labels)), 2)
    ]


def sentence_terms(gold: Side, groups: list[list[Run]]) -> tuple[np.ndarray, list[int]]:
    """Each figure is a ratio of sums over sentences. Returns its terms, and the size of each seed's common set.

    Shape: `[2 (numerator, denominator), figure, group, seed, sentence]`.
    """
    sizes = np.array([len(row) for row in gold.quads()])
    sentence_of_quad = np.repeat(np.arange(len(sizes)), sizes)

    def by_sentence(values: np.ndarray) -> np.ndarray:
        return np.apply_along_axis(lambda weights: np.bincount(sentence_of_quad, weights, len(sizes)), -1, values)

    results = [[judge(run, gold) for run in group] for group in groups]
    predicted, credits, errors = (np.array([[run[part] for run in group] for group in results]) for part in range(3))
    matched = ~np.isnan(errors)
    common = np.broadcast_to(matched.all(axis=0), matched.shape)
    numerators = [by_sentence(2 * credits), *(by_sentence(np.where(mask, errors, 0)) for mask in (common, matched))]
    denominators = [predicted + sizes, by_sentence(common), by_sentence(matched)]
    return np.array([numerators, denominators]), common[0].sum(axis=-1).tolist()


def judge(run: Run, gold: Side) -> tuple[list[int], np.ndarray, np.ndarray]:
    """A run's number of predictions in each sentence, and its credit and VA error (or NaN) on each gold quad."""
    predicted = read_predictions(run.folder / PREDICTIONS, gold, "3")
    for kind, messages in mismatches(gold, predicted).items():
        if messages:
            raise InputError(f"{run.folder} was tested on different data: {messages[0]} ({kind}: {len(messages)})")
    references = gold.quads()
    matchings = match_rows(predicted.quads(gold.records), references, 3)
    found = (quad for matching in matchings for quad in matching.found)
    pairs = list(zip(found, itertools.chain.from_iterable(references), strict=True))
    credits = [0.0 if match is None else credit(match, quad) for match, quad in pairs]
    errors = [error(match or {}, quad) for match, quad in pairs]
    return [matching.predicted for matching in matchings], np.array(credits), np.array(errors, dtype=float)
