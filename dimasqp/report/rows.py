"""The input's rows as they came, kept on disk for the tables and for the CSV that the page saves."""

import json
import weakref
from collections import defaultdict
from collections.abc import Callable, Container
from functools import cached_property
from tempfile import TemporaryFile
from typing import Any

from ..data.record import Record
from ..data.values import as_text, plain
from .contacts import column_masker, mask

SAMPLE = 1_000  # rows that show whether a column's long numbers are phone numbers


class Spool:
    """A list of JSON values in a temporary file, which lasts as long as this object."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self._offsets = [0]
        weakref.finalize(self, self._file.close)

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def append(self, value: Any) -> None:
        """Not after the first value has been read."""
        self._offsets.append(self._offsets[-1] + self._file.write(json.dumps(value).encode()))

    def __getitem__(self, index: int) -> Any:
        self._file.seek(self._offsets[index])
        return json.loads(self._file.read(self._offsets[index + 1] - self._offsets[index]))


class Rows:
    """Each row has an ID, its text columns, and the carried ones. The text is "text", unless its record names it."""

    def __init__(self) -> None:
        self.text_names: dict[str, None] = {}
        self.carried_names: dict[str, None] = {}
        self._spool = Spool()

    def __len__(self) -> int:
        return len(self._spool)

    def add(self, record: Record) -> None:
        texts = {name: record.text[start:end] for name, (start, end) in record.columns.items()}
        texts = texts or ({record.text_column or "text": record.text} if record.text else {})
        self.text_names.update(dict.fromkeys(texts))
        self.carried_names.update(dict.fromkeys(record.fields))
        self._spool.append([record.id, texts, record.fields])

    @property
    def names(self) -> list[str]:
        """Of the cells after the ID."""
        return [*(self.text_names or ["text"]), *self.carried_names]

    def cells(self, row: int, masked: bool, kept: Container[str] = ()) -> list[Any]:
        """The ID, then a cell for each of `names`. `kept` names columns that are known to hold no contact."""
        id_, texts, fields = self._spool[row]
        words = [texts.get(name, "") for name in self.text_names or ["text"]]
        if masked:
            id_, words = self._maskers[None](id_), list(map(mask, words))
        return [id_, *words, *self._carried(fields, masked, kept)]

    def carried(self, row: int, masked: bool, kept: Container[str] = ()) -> list[Any]:
        return self._carried(self._spool[row][2], masked, kept)

    def _carried(self, fields: dict[str, Any], masked: bool, kept: Container[str]) -> list[Any]:
        cells = []
        for name in self.carried_names:
            cell = plain(fields.get(name))
            if masked and name not in kept and cell is not None:
                text = as_text(cell)
                shown = self._maskers[name](text)
                cell = cell if shown == text else shown
            cells.append(cell)
        return cells

    @cached_property
    def _maskers(self) -> dict[str | None, Callable[[str], str]]:
        """For each carried column, and under `None` for the IDs."""
        samples: dict[str | None, list[str]] = defaultdict(list)
        for row in range(0, len(self), 1 + len(self) // SAMPLE):
            id_, _, fields = self._spool[row]
            for name, cell in {None: id_, **fields}.items():
                samples[name].append(as_text(cell))
        return {name: column_masker(samples[name]) for name in (None, *self.carried_names)}
