"""The scorer. Its source is `metrics/continuous_f1/scoring.py`, shared with the `evaluate` module."""

from .continuous_f1.scoring import score

__all__ = ["score"]
