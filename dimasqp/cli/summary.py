"""The figures that training prints at its end."""

from typing import Any

from ..data import CORPORA

FIGURES = {
    "cf1_before": "cF1 before",
    "f1_before": "F1 before",
    "rmse_va_before": "RMSE before",
    "cf1": "cF1",
    "triplet_cf1": "cF1 of triplets",
    "rmse_va": "RMSE",
    "pcc_v": "valence correlation",
    "pcc_a": "arousal correlation",
    "f1": "exact-match F1",
    "complaint_precision": "complaints, precision",
    "complaint_recall_before": "complaints, old recall",
    "complaint_recall": "complaints, recall",
    **{f"{corpus}_cf1": f"cF1, {corpus}" for corpus in CORPORA},
    **{f"{corpus}_rmse_va": f"RMSE, {corpus}" for corpus in CORPORA},
}
LABELS = {
    **{f"eval_{name}": f"validation {label}" for name, label in FIGURES.items()},
    "threshold": "threshold",
    **{f"test_{name}": f"test {label}" for name, label in FIGURES.items()},
}


def print_summary(scores: dict[str, Any], folder: object) -> None:
    for name, label in LABELS.items():
        if name in scores:
            print(f"{label:<34}{scores[name]:.4f}")
    print(f"{'model':<34}{folder}")
