"""Aspect, category, opinion and valence-arousal quadruplets from reviews.

Importing this package registers its Auto classes and pipelines with transformers.
"""

from importlib import import_module
from typing import Any

from .loading.registration import register_with_transformers

register_with_transformers()

_PUBLIC = {
    "ArrowPredictor": ".inference.arrow",
    "DimASQPCollator": ".training.features",
    "DimASQPConfig": ".model.configuration_dimasqp",
    "DimASQPModel": ".model.modeling_dimasqp",
    "DimASQPTrainer": ".training.trainer",
    "InputError": ".system.errors",
    "QUAD_FEATURES": ".data.dataset",
    "analyse": ".analysis.api",
    "compute_metrics": ".training.stock",
    "decode_predictions": ".training.stock",
    "encode_dataset": ".training.stock",
    "highlight": ".report",
    "load_dataset": ".data.dataset",
    "load_metric": ".evaluation",
    "load_pipeline": ".inference.backends",
    "training_arguments": ".training.settings",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name], __name__), name)
