"""The input's rows as they came, kept in a temporary file."""

import mmap
import weakref
from collections import defaultdict
from collections.abc import Callable, Container
from functools import cached_property, lru_cache
from tempfile import TemporaryFile
from typing import Any

import numpy as np

from ..data.json_text import dumps, loads
from ..data.record import Record
from ..data.values import as_text, is_figure
from .contacts import column_masker

SAMPLE = 1_000  # rows that show whether a column's long numbers are phone numbers


class Rows:
    """Each row has an ID, its text columns, and the carried ones. The text is "text", unless its record names it."""

    def __init__(self) -> None:
        self.text_names: dict[str, Any] = {}
        self.carried_names: dict[str, Any] = {}
        self._file = TemporaryFile()  # noqa: SIM115
        self._offsets = [0]
        weakref.finalize(self, self._file.close)

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def add(self, record: Record, masked_text: str) -> None:
        """Not after the first row has been read."""
        spans = record.columns or ({record.text_column or "text": [0, len(record.text)]} if record.text else {})
        self.text_names |= spans
        self.carried_names |= record.fields
        masked = None if masked_text == record.text else masked_text
        line = dumps([record.id, record.text, masked, record.fields, spans, record.source])
        self._offsets.append(self._offsets[-1] + self._file.write(line))

    def record(self, row: int, masked: bool) -> Record:
        """Without its quads. Only the text is masked."""
        id_, text, masked_text, fields, columns, source = loads(
            self._bytes[self._offsets[row] : self._offsets[row + 1]]
        )
        return Record(id_, (masked and masked_text) or text, fields=fields, columns=columns, source=source)

    @cached_property
    def _bytes(self) -> mmap.mmap:
        self._file.flush()
        return mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ)

    def sizes(self) -> np.ndarray:
        """In bytes."""
        return np.diff(self._offsets)

    @property
    def names(self) -> list[str]:
        """Of the cells after the ID."""
        return [*(self.text_names or ["text"]), *self.carried_names]

    def cells(self, row: int, masked: bool, kept: Container[str] = ()) -> list[Any]:
        """The ID, then a cell for each of `names`. `kept` names columns whose numbers are known to be no contacts."""
        record = self.record(row, masked)
        texts = [record.text[start:end] for start, end in self.text_spans(record)]
        return [self.masked_id(record.id) if masked else record.id, *texts, *self.carried(record, masked, kept)]

    def text_spans(self, record: Record) -> list[list[int]]:
        return [record.columns.get(name, [0, 0]) for name in self.text_names or ["text"]]

    def carried(self, record: Record, masked: bool, kept: Container[str] = ()) -> list[Any]:
        cells = []
        for name in self.carried_names:
            cell = record.fields.get(name)
            if masked and cell is not None:
                text = as_text(cell)
                shown = text if name in kept and is_figure(text) else self._maskers[name](text)
                cell = cell if shown == text else shown
            cells.append(cell)
        return cells

    def masked_id(self, id_: str) -> str:
        return self._maskers[None](id_)

    @cached_property
    def _maskers(self) -> dict[str | None, Callable[[str], str]]:
        """For each carried column, and under `None` for the IDs."""
        samples: dict[str | None, list[str]] = defaultdict(list)
        for row in range(0, len(self), 1 + len(self) // SAMPLE):
            record = self.record(row, masked=False)
            samples[None].append(record.id)
            for name, cell in record.fields.items():
                samples[name].append(as_text(cell))
        return {name: lru_cache(SAMPLE)(column_masker(samples[name])) for name in (None, *self.carried_names)}
