"""`--match_validation`: follow the validation split where it is labelled otherwise than the training split."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any

from ..data import Quad, Record

PSEUDO_COUNT = 4  # so that a category's shift needs more than a few quads
STRENGTH = 2.0  # a trained classifier is surer than its labels' frequencies allow
FEWEST_VA_PAIRS = 30


def category_shifts(names: Sequence[str], train: Sequence[Record], validation: Sequence[Record]) -> dict[str, float]:
    """What to add to each category's logit: more where validation uses it more often than training would suggest."""
    taught, wanted = (
        Counter(quad["category"].lower() for record in split for quad in record.quads or [] if "category" in quad)
        for split in (train, validation)
    )
    scale = wanted.total() / max(taught.total(), 1)
    ratios = {
        name: (wanted[name.lower()] + PSEUDO_COUNT) / (scale * taught[name.lower()] + PSEUDO_COUNT) for name in names
    }
    return {name: round(STRENGTH * math.log(ratio), 3) for name, ratio in ratios.items()}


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
