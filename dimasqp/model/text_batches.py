"""Texts in chunks, to keep memory flat, and a chunk's windows in padded batches."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Literal, TypeVar

import numpy as np

Item = TypeVar("Item")

CHUNK_CHARACTERS = 200_000  # enough texts to sort into even batches, few enough to keep memory flat
GROWTH = 4
CPU_BATCH_TOKENS = 512
ACCELERATOR_BATCH_TOKENS = 8192
WINDOW_PADDING = {"word_starts": False, "word_ends": False, "positions": [-1, 0, 0]}


def chunks(items: Iterable[Item], length: Callable[[Item], int], first: int | None = None) -> Iterator[list[Item]]:
    """Chunks may start at a `first` number of characters and grow, so that the first answers come soon."""
    chunk: list[Item] = []
    size, limit = 0, first or CHUNK_CHARACTERS
    for item in items:
        chunk.append(item)
        size += length(item) + 20  # so that blank texts fill a chunk too
        if size >= min(limit, CHUNK_CHARACTERS):
            yield chunk
            chunk, size, limit = [], 0, min(GROWTH * limit, CHUNK_CHARACTERS)
    if chunk:
        yield chunk


def token_budget(device_type: str) -> int:
    return CPU_BATCH_TOKENS if device_type == "cpu" else ACCELERATOR_BATCH_TOKENS


def batch_by_length(lengths: Sequence[int], batch_tokens: int, batch_size: int | None = None) -> list[list[int]]:
    """Indices in batches of similar length, each with at most `batch_tokens` padded tokens and `batch_size` rows."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or len(batches[-1]) == batch_size or (len(batches[-1]) + 1) * lengths[index] > batch_tokens:
            batches.append([])
        batches[-1].append(index)
    return batches


def batch_windows(
    windows: Sequence[Item], lengths: Sequence[int], batch_tokens: int, batch_size: int | None
) -> list[list[Item]]:
    return [[windows[index] for index in group] for group in batch_by_length(lengths, batch_tokens, batch_size)]


def collate(
    rows: Sequence[Mapping[str, Any]], pad_token_id: int, return_tensors: Literal["pt", "np"] = "pt", **padding: Any
) -> dict[str, Any]:
    """Pad the `Window.inputs()` of a batch to its longest. `padding` names further keys, each with its value."""
    batch = {
        "input_ids": pad([row["input_ids"] for row in rows], pad_token_id),
        "attention_mask": pad([[1] * len(row["input_ids"]) for row in rows], 0),
    }
    for name, value in (WINDOW_PADDING | padding).items():
        if name in rows[0]:
            batch[name] = pad([row[name] for row in rows], value)
    if return_tensors == "np":
        return batch
    import torch  # an ONNX export runs without it

    return {name: torch.from_numpy(array) for name, array in batch.items()}


def pad(rows: Sequence[Sequence], value: Any) -> np.ndarray:
    """Lists of different lengths as one array, at least one entry wide. An entry has `value`'s type and shape."""
    padding = np.asarray(value)
    dtype = {"b": np.bool_, "i": np.int64, "f": np.float32}[padding.dtype.kind]
    lengths = np.array([len(row) for row in rows])
    filled = np.arange(max(lengths.max(), 1)) < lengths[:, None]
    numbers = chain.from_iterable(rows)
    if padding.ndim:
        numbers = chain.from_iterable(numbers)
    array = np.full((*filled.shape, *padding.shape), padding, dtype)
    array[filled] = np.fromiter(numbers, dtype).reshape(-1, *padding.shape)
    return array
