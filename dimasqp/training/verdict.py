"""Whether further training has made a model better, said in plain words."""

import logging
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from ..data import Quad, Record, Subtask
from ..evaluation.comparison import Ratio
from ..evaluation.continuous_f1.scoring import credit, match_rows
from .scores import score_split

logger = logging.getLogger(__name__)

METRIC_NAMES = {"cf1": "cF1", "f1": "F1", "rmse_va": "RMSE"}
FEWEST_TEXTS = 20  # resampling fewer understates chance
RECALL_TOLERANCE = 0.02

Verdict = Literal["better", "unclear", "no better", "unknown"]


class Comparison(NamedTuple):
    """Labelled texts that neither model has learnt, with the predictions of each."""

    split: str
    records: Sequence[Record]
    before: Sequence[list[Quad]]
    after: Sequence[list[Quad]]


def judge(compared: Comparison | None, subtask: Subtask, metric: str) -> Verdict:
    """Log the verdict and return it. Only quads and triplets are tested against chance."""
    if compared is None:
        logger.warning("No texts were held out, so it is unknown whether the new model is better than its start.")
        return "unknown"
    before, after = (score_split(found, compared.records, subtask) for found in (compared.before, compared.after))
    if metric not in before or metric not in after:
        return "unknown"
    texts = f"{len(compared.records)} {compared.split} texts"
    figures = f"{METRIC_NAMES[metric]} went from {before[metric]:.3f} to {after[metric]:.3f} on {texts}"
    recalls = before.get("complaint_recall", 0), after.get("complaint_recall", 0)
    if recalls[0] - recalls[1] > RECALL_TOLERANCE:
        logger.warning("The new model finds fewer complaints: recall fell from %.2f to %.2f on %s.", *recalls, texts)

    gain = before[metric] - after[metric] if metric == "rmse_va" else after[metric] - before[metric]
    if gain <= 0:
        logger.warning("The new model is no better than its start: %s.", figures)
        return "no better"
    if len(compared.records) < FEWEST_TEXTS or (metric == "cf1" and least_gain(compared, subtask) <= 0):
        logger.warning("The new model may be no better than its start: %s, which could be chance.", figures)
        return "unclear"
    logger.info("The new model is better than its start: %s.", figures)
    return "better"


def least_gain(compared: Comparison, subtask: Subtask) -> float:
    """The lower end of a 95% interval for the gain in cF1, from resampling the texts."""
    gold = [record.quads or [] for record in compared.records]
    earned, sizes = np.zeros((2, 2, 1, len(gold)))
    for model, found in enumerate((compared.before, compared.after)):
        for row, (matching, quads) in enumerate(zip(match_rows(found, gold, int(subtask)), gold, strict=True)):
            pairs = zip(matching.found, quads, strict=True)
            earned[model, 0, row] = sum(credit(match, quad) for match, quad in pairs if match is not None)
            sizes[model, 0, row] = matching.predicted + len(quads)
    before, after = Ratio(2 * earned, sizes).resampled()
    return float(np.nanpercentile(after - before, 2.5))
