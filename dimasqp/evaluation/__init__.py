"""Scoring, the breakdown of errors, and the comparison of training runs."""

from .scoring import score

__all__ = ["score"]
