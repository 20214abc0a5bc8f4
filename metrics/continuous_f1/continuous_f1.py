"""Continuous F1, the measure of SemEval-2026 Task 3, as an `evaluate` module."""

from collections.abc import Mapping
from typing import Any

import datasets
import evaluate

from .scoring import DIMENSIONS, KEY_FIELDS, Quad, Rows, label, rating, score

DESCRIPTION = """\
Continuous F1 scores (aspect, category, opinion, valence-arousal) quadruplets. A prediction must match a gold quad's
aspect, opinion and category, and then earns 1 less its scaled distance from the gold valence and arousal.
"""

INPUTS = """
Args:
    predictions: one list of quads per text. A quad is a dict with any of `aspect`, `category`, `opinion`, `valence`,
        `arousal` and `aspect_span`; other keys are ignored. An aspect or opinion of `None` is implicit.
    references: the gold quads, likewise. What they leave out is not judged.
    subtask: 3 (quadruplets, the default), 2 (triplets), 1 (VA of given aspects) or "terms" (aspect terms).
Returns:
    Subtasks 3 and 2: `cf1`, `cprecision`, `crecall`, `f1`, `precision`, `recall`, `va_error`, `mae_v`, `mae_a`.
    Subtask 1: `rmse_va`, `pcc_v`, `pcc_a`. Terms: `f1`, `precision`, `recall`. An undefined figure is left out.
"""

QUAD = {
    **dict.fromkeys(KEY_FIELDS, datasets.Value("string")),
    **dict.fromkeys(DIMENSIONS, datasets.Value("float64")),
    "aspect_span": datasets.List(datasets.Value("int64")),
}


def stored(quads: list[Quad]) -> list[dict[str, Any]]:
    """Arrow wants the same keys in every quad, so here `None` means not labelled, and an implicit term is "NULL"."""
    if not all(isinstance(quad, Mapping) and quad.keys() & QUAD.keys() for quad in quads):
        raise ValueError(f"expected one list per text, of dicts with keys among {', '.join(QUAD)}; got {quads!r:.200}")
    return [
        {field: label(quad, field) for field in KEY_FIELDS}
        | {dimension: rating(quad, dimension) for dimension in DIMENSIONS}
        | {"aspect_span": quad.get("aspect_span")}
        for quad in quads
    ]


def restored(rows: Rows) -> Rows:
    return [[{key: value for key, value in quad.items() if value is not None} for quad in row] for row in rows]


class ContinuousF1(evaluate.Metric):
    """Scores one list of predicted quads per text against one list of gold quads per text."""

    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description=DESCRIPTION,
            citation="",
            inputs_description=INPUTS,
            features=datasets.Features({"predictions": datasets.List(QUAD), "references": datasets.List(QUAD)}),
            reference_urls=["https://github.com/DimABSA/DimABSA2026"],
        )

    # `evaluate` appends INPUTS to the docstrings of `add` and `add_batch`, so both must have one.
    def add(self, *, prediction: list[Quad], reference: list[Quad]) -> None:
        """Add one text's quads."""
        self.add_batch(predictions=[prediction], references=[reference])

    def add_batch(self, *, predictions: list[list[Quad]], references: list[list[Quad]]) -> None:
        """Add the quads of several texts."""
        super().add_batch(predictions=list(map(stored, predictions)), references=list(map(stored, references)))

    def _compute(self, predictions: Rows, references: Rows, subtask: int | str = 3) -> dict[str, float]:
        return score(restored(predictions), restored(references), subtask)
