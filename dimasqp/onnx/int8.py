"""The arithmetic of a layer in int8, in NumPy alone. `quantisation.py` builds the graph that goes with it.

Rounding hurts most where a few values are huge, since they set the step for all the others. So before both are rounded,
an input and its matrix are changed in ways that leave their product the same:

1. Each channel of the input is scaled to be as large as its row of the matrix (SmoothQuant; Xiao et al., 2023).
2. The few channels that are still the largest are multiplied apart, in floats (LLM.int8(); Dettmers et al., 2022).
3. After an activation, any channel may peak. There, blocks of channels are rotated, which spreads a peak over its block
   (QuaRot; Ashkboos et al., 2024).
"""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

import numpy as np

STEPS = 127  # on each side of 0
BLOCK = 32
FLOAT_CHANNELS = 15  # and the bias makes a sixteenth
TINY = 1e-12


class Scales(NamedTuple):
    """Of each channel of a layer's input. They come from a sample of texts, and are stored in fp16."""

    factors: np.ndarray  # what it is multiplied by; 0 for one that stays in floats
    means: np.ndarray

    @property
    def float_channels(self) -> np.ndarray:
        return np.flatnonzero(self.factors == 0)


class Int8Layer(NamedTuple):
    """`x @ matrix + bias` is about `rotate(x * factors) @ weights * steps + [*x[float_channels], 1] @ float_rows`."""

    weights: np.ndarray
    steps: np.ndarray
    float_rows: np.ndarray


def find_scales(means: np.ndarray, mean_squares: np.ndarray, matrices: Sequence[np.ndarray]) -> Scales:
    """For an input that all these matrices, each `[channels, outputs]`, multiply."""
    sizes = np.sqrt(mean_squares)
    sizes = sizes + np.median(sizes) + TINY  # a channel that the sample left quiet may be loud in other texts
    row_sizes = np.sqrt(np.mean(np.square(np.hstack(matrices)), axis=1)) + TINY
    factors = np.sqrt(row_sizes / sizes)
    factors = np.clip(factors / np.median(factors), 1e-3, 1e3)
    factors *= np.random.default_rng(0).choice([-1, 1], len(factors))  # or like channels would add up to a new peak
    factors[np.argsort(sizes * row_sizes)[-FLOAT_CHANNELS:]] = 0
    return Scales(factors.astype(np.float16), means.astype(np.float16))


def rotation(matrix: np.ndarray) -> np.ndarray:
    """Hadamard's matrix for one block of this matrix's input, which is its own inverse. It may be just `[[1]]`."""
    channels, outputs = matrix.shape
    follows_activation = channels > outputs
    block = np.ones((1, 1))
    while follows_activation and len(block) < gcd(channels, BLOCK):
        block = np.block([[block, block], [block, -block]])
    return block / np.sqrt(len(block))


def quantise_layer(matrix: np.ndarray, bias: np.ndarray | None, scales: Scales, block: np.ndarray) -> Int8Layer:
    """In float64, so that every machine rounds alike. The bias makes up for what rounding does to the mean input."""
    factors = scales.factors.astype(np.float64)
    inverses = np.divide(1, factors, out=np.zeros_like(factors), where=factors != 0)
    rotated = _rotate(np.multiply(matrix, inverses[:, None], order="C"), block)
    steps = _safe_steps(rotated)
    rotated /= steps
    weights = np.rint(rotated)
    mean_input = _rotate((scales.means * factors)[:, None], block)[:, 0]
    shifted = mean_input @ (rotated - weights) * steps + (0 if bias is None else bias)
    float_rows = np.vstack([matrix[scales.float_channels], shifted])
    return Int8Layer(weights.astype(np.int8), steps.astype(np.float32), float_rows.astype(np.float32))


def _rotate(rows: np.ndarray, block: np.ndarray) -> np.ndarray:
    return (block @ rows.reshape(-1, len(block), rows.shape[1])).reshape(rows.shape)


def _safe_steps(matrix: np.ndarray) -> np.ndarray:
    """A step for each column, with which one file serves every CPU.

    Without VNNI, x86 adds the products of rows 2i and 2i + 1 in 16 bits, and saturates. An input is at most 255, so
    that cannot happen while two such weights sum to at most 128. Rounding adds at most 1 to their sum.
    """
    pairs = matrix[:-1:2] + matrix[1::2]
    peaks = np.maximum(np.abs(matrix).max(0), np.abs(pairs).max(0, initial=0))
    return np.maximum(peaks, TINY) / STEPS
