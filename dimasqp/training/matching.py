"""`--match_validation`: follow the validation split where it is labelled otherwise than the training split."""

import logging
import math
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

import torch

from ..data import Quad, Record
from ..model.span_ranker import SpanRanker
from .task import Task

logger = logging.getLogger(__name__)

PSEUDO_COUNT = 4  # so that a category's shift needs more than a few quads
STRENGTH = 2.0  # a trained classifier is surer than its labels' frequencies allow
SMALLEST_GAIN = 0.01  # of validation cF1; where both splits are labelled alike, a shift only adds noise
FEWEST_VA_PAIRS = 30


def match_categories(task: Task, train: Sequence[Record], validation: Sequence[Record]) -> bool:
    """Shift the categories' biases, and say whether that gained enough to be kept."""
    extractor, categories = task.model.extractor, task.model.config.categories
    if not categories or not isinstance(extractor, SpanRanker):
        return False
    bias, entries = extractor.category.label_bias
    unshifted, before = bias.clone(), task.calibrate(validation)[1]["cf1"]
    bias[entries] += torch.tensor(category_shift(categories, train, validation), device=bias.device)
    after = task.calibrate(validation)[1]["cf1"]
    if after < before + SMALLEST_GAIN:
        bias.copy_(unshifted)
        return False
    logger.info("Matching the categories' frequencies takes validation cF1 from %.4f to %.4f.", before, after)
    return True


def match_va(task: Task, validation: Sequence[Record]) -> bool:
    """Move `config.va_shift` by the model's typical error, and say whether there was enough to tell it from."""
    config = task.model.config
    if gap := va_gap(task.predict(validation, threshold=0.2), validation):
        config.va_shift = [round(old + new, 2) for old, new in zip(config.va_shift or [0, 0], gap, strict=True)]
        logger.info("Valence is shifted by %+.2f and arousal by %+.2f.", *config.va_shift)
    return bool(gap)


def category_shift(categories: Sequence[str], train: Sequence[Record], validation: Sequence[Record]) -> list[float]:
    """What to add to each category's logit: more where validation uses it more often than training would suggest."""
    taught, wanted = (
        Counter(quad["category"].lower() for record in split for quad in record.quads or [] if "category" in quad)
        for split in (train, validation)
    )
    scale = wanted.total() / max(taught.total(), 1)
    return [
        STRENGTH * math.log((wanted[label] + PSEUDO_COUNT) / (scale * taught[label] + PSEUDO_COUNT))
        for label in map(str.lower, categories)
    ]


def va_gap(predictions: Sequence[list[Quad]], validation: Sequence[Record]) -> list[float] | None:
    """The median of gold less predicted valence, and of arousal, over the pairs found, if there are enough."""
    gaps = []
    for quads, record in zip(predictions, validation, strict=True):
        found = _ratings(quads)
        gaps += [
            (valence - found[pair][0], arousal - found[pair][1])
            for pair, (valence, arousal) in _ratings(record.quads or []).items()
            if pair in found
        ]
    return [median(gap) for gap in zip(*gaps, strict=True)] if len(gaps) >= FEWEST_VA_PAIRS else None


def _ratings(quads: Sequence[Quad]) -> dict[Any, tuple[float, float]]:
    return {
        ((quad.get("aspect") or "").lower(), (quad.get("opinion") or "").lower()): (quad["valence"], quad["arousal"])
        for quad in quads
        if "valence" in quad and "arousal" in quad
    }
