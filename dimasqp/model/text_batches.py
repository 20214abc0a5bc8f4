"""Texts in chunks, to keep memory flat, and a chunk's windows in batches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

CHUNK_CHARACTERS = 200_000  # enough texts to sort into even batches, few enough to keep memory flat
GROWTH = 4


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
