"""An opinion's vector: what it means, in a form that is small enough to keep.

It has two halves of the encoder's width. The *pair* is the direction that the category head compares with names, and
the *clause* is what is said around it: the direction of its point, such as "cannot log in", if the head has learnt
points, and else the mean state of the nearby words. Only directions count, so each is scaled to fill signed bytes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

STEPS = 127


class Vectors(NamedTuple):
    """Those of N opinions, each half as `[N, H]` with rows of length 1."""

    pairs: np.ndarray
    clauses: np.ndarray


def opinion_vector(pair: np.ndarray, clause: np.ndarray) -> bytes:
    """Shape: both are `[H]`."""
    halves = np.stack([pair, clause])
    peaks = np.maximum(np.abs(halves).max(1, keepdims=True), np.finfo(np.float32).tiny)
    return np.rint(halves / peaks * STEPS).astype(np.int8).tobytes()


def unpack(vectors: Sequence[bytes]) -> Vectors:
    halves = np.frombuffer(b"".join(vectors), np.int8).reshape(len(vectors), 2, -1).astype(np.float32)
    return Vectors(unit(halves[:, 0]), unit(halves[:, 1]))


def unit(rows: np.ndarray) -> np.ndarray:
    """Each row at length 1, unless it is 0."""
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)


def filing_logits(pairs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Shape: `pairs [N, H]` and `weights [C, H + 1]`, whose last column is the bias, to `[N, C]`."""
    return pairs @ weights[:, :-1].T + weights[:, -1]
