"""Choose the decoding settings on validation data."""

from collections.abc import Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import Any

from ..data import Quad
from ..evaluation.scoring import score

THRESHOLDS = [round(0.05 * step, 2) for step in range(1, 20)]
EVERYTHING = {"threshold": THRESHOLDS[0], "implicit_aspects": True, "implicit_opinions": True}
CAUTIOUS = {"threshold": 0.5, "implicit_aspects": False, "implicit_opinions": False}


def keep(quads: Sequence[Quad], threshold: float, implicit_aspects: bool, implicit_opinions: bool) -> list[Quad]:
    """Of the quads found with `EVERYTHING`, those that the pipeline would return with these settings."""
    return [
        quad
        for quad in quads
        if quad["score"] >= threshold
        and (implicit_aspects or quad.get("aspect", "") is not None)
        and (implicit_opinions or quad.get("opinion", "") is not None)
    ]


def calibrate(
    predictions: Sequence[list[Quad]], gold: Sequence[list[Quad]], preferred: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, float]]:
    """The settings with the best cF1, and their scores. `predictions` were made with `EVERYTHING`.

    A threshold is judged together with its neighbours, since the curve of a small set is jagged. Ties go to the
    settings nearest to the `preferred` ones.
    """
    trials = []
    for aspects, opinions in product([False, True], repeat=2):
        curve = [score([keep(quads, level, aspects, opinions) for quads in predictions], gold) for level in THRESHOLDS]
        for index, level in enumerate(THRESHOLDS):
            nearby = [scores["cf1"] for scores in curve[max(index - 2, 0) : index + 3]]
            settings = {"threshold": level, "implicit_aspects": aspects, "implicit_opinions": opinions}
            change = sum(abs(value - preferred[name]) for name, value in settings.items())
            trials.append(((round(fmean([*nearby, curve[index]["cf1"]]), 9), -change), settings, curve[index]))
    return max(trials, key=lambda trial: trial[0])[1:]
