"""Rows with several text columns: each column is analysed by itself, and the row stays one record."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..data import Record

Predict = Callable[[Iterable[Record]], Iterable[list[Record]]]


def predict_by_column(predict: Predict, records: Iterable[Record]) -> Iterator[list[Record]]:
    """Yield what `predict` does, chunk by chunk. A row whose columns fall in two chunks goes with the later one."""
    rows: deque[Record] = deque()
    answers: deque[Record] = deque()

    def parts() -> Iterator[Record]:
        for record in records:
            rows.append(record)
            yield from split(record)

    for chunk in predict(parts()):
        answers.extend(chunk)
        finished = []
        while rows and len(answers) >= (count := max(len(rows[0].columns), 1)):
            finished.append(rejoin(rows.popleft(), [answers.popleft() for _ in range(count)]))
        yield finished


def split(record: Record) -> list[Record]:
    parts = [replace(record, text=record.text[start:end], columns={}) for start, end in record.columns.values()]
    return parts or [record]


def rejoin(record: Record, parts: list[Record]) -> Record:
    """Give each quad its column, and offsets into the whole row's text."""
    if not record.columns:
        return parts[0]
    quads: list[Any] = []
    for (column, (start, _)), part in zip(record.columns.items(), parts, strict=True):
        if part.error:
            return replace(record, quads=[], error=f"{column}: {part.error}")
        quads += [moved(dict(quad), start) | {"column": column} for quad in part.quads or []]
    unread = next((part.unread_language for part in parts if part.unread_language), None)
    return replace(record, quads=quads, error=None, unread_language=unread)


def moved(quad: dict[str, Any], distance: int) -> dict[str, Any]:
    spans = [key for key in ("aspect_span", "opinion_span") if quad.get(key)]
    return quad | {key: [offset + distance for offset in quad[key]] for key in spans}
