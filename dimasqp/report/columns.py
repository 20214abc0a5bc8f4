"""The carried columns that a report uses: groups, dates and ratings."""

import sys
from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text, shown
from ..errors import InputError
from .dates import date_reader
from .ratings import rating_reader

MAX_GROUPS = 10_000
MAX_NAME = 1_000  # characters; a longer value is free text
MAX_UNREADABLE = 0.1  # a larger share means the wrong column, or a spelling whose loss would bias the figures
BLANK = "(blank)"
MISSING = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "unknown"}

Value = TypeVar("Value")


def tidy(text: str) -> str:
    """Single spaces, and "?" for half an emoji, which JSON can hold but UTF-8 cannot."""
    return " ".join(text.split()).encode(errors="replace").decode()


def column_key(name: str) -> str:
    return normal(name).replace("_", "")


class Column:
    """One column's cells, as text. Its name may be typed in any case and spacing."""

    def __init__(self, flag: str, name: str) -> None:
        self.flag = flag
        self.name = name  # as typed; after `finish`, as the file spells it
        self.cells: list[str] = []
        self.sources: dict[str, str] = {}  # where each different cell first stands
        self.warning: str | None = None
        self._is_match: dict[str, bool] = {}  # for every column seen

    def add(self, record: Record) -> None:
        cell = sys.intern(self._cell(record))
        self.cells.append(cell)
        self.sources.setdefault(cell, record.source)

    def _cell(self, record: Record) -> str:
        for name in record.fields:
            if name not in self._is_match:
                self._is_match[name] = column_key(name) == column_key(self.name)
        names = [self.name] if self.name in record.fields else [name for name in record.fields if self._is_match[name]]
        if len(names) > 1:
            raise InputError(f"{record.source}: {self.flag} {self.name!r} could be {' or '.join(map(repr, names))}")
        return tidy(as_text(record.fields[names[0]])) if names else ""

    def finish(self) -> None:
        """Check that the column exists: only now, since rows may lack it."""
        matches = [name for name, is_match in self._is_match.items() if is_match]
        if self.cells and not matches:
            known = ", ".join(map(shown, self._is_match)) or "none"
            raise InputError(f"{self.flag}: no column {self.name!r}. The columns beside the text are: {known}")
        if matches and self.name not in matches:
            self.name = matches[0]

    def read(self, noun: str, reader: Callable[[dict[str, str]], Callable[[str], Value | None]]) -> list[Value | None]:
        """Each row's value, or `None`. `reader` sees all different cells, and returns the function that reads one."""
        filled = {cell: source for cell, source in self.sources.items() if cell.casefold() not in MISSING}
        if self.cells and not filled:
            raise InputError(f"{self.flag}: the column {self.name!r} is blank in every row")
        read_cell = reader(filled)
        values = {cell: read_cell(cell) for cell in filled}
        present = [cell for cell in self.cells if cell in filled]
        if unreadable := [cell for cell in present if values[cell] is None]:
            first = unreadable[0]
            problem = (
                f"{filled[first]}: {shown(first)} in {self.name!r} is not a {noun} that {self.flag} can read "
                f"({len(unreadable):,} of {len(present):,} values are not)"
            )
            if len(unreadable) > max(1, MAX_UNREADABLE * len(present)) or len(unreadable) == len(present):
                raise InputError(problem)
            self.warning = f"{problem}. Those reviews count as having no {noun}."
        return [values.get(cell) for cell in self.cells]


class Grouping(Column):
    """A column of `--by`. Values that differ only in case or spacing are one group, under the first spelling."""

    def __init__(self, name: str) -> None:
        super().__init__("--by", name)
        self.names: list[str] = []
        self.group_of: list[int] = []  # for each row, an index into `names`
        self._numbers: dict[str, int] = {}

    def add(self, record: Record) -> None:
        super().add(record)
        name = self.cells[-1] or BLANK
        if name.casefold() not in self._numbers:
            if len(self.names) == MAX_GROUPS or len(name) > MAX_NAME:
                raise InputError(
                    f"{record.source}: --by takes a column with up to {MAX_GROUPS:,} different values of up to "
                    f"{MAX_NAME:,} characters, and {self.name!r} has more. Choose another, or split the file."
                )
            self._numbers[name.casefold()] = len(self.names)
            self.names.append(name)
        self.group_of.append(self._numbers[name.casefold()])

    def members(self) -> list[tuple[int, list[int]]]:
        """Each group's number and rows, the largest group first."""
        rows: list[list[int]] = [[] for _ in self.names]
        for row, group in enumerate(self.group_of):
            rows[group].append(row)
        return sorted(enumerate(rows), key=lambda member: -len(member[1]))


class Columns:
    """All the columns that were asked for. `dates` and `ratings` are filled by `finish`."""

    def __init__(
        self, by: Sequence[str] = (), date: str | None = None, rating: str | None = None, date_order: str | None = None
    ) -> None:
        self.groupings = [Grouping(name) for name in dict.fromkeys(by)]
        self.date = None if date is None else Column("--date", date)
        self.rating = None if rating is None else Column("--rating", rating)
        self.date_order = date_order
        self._all = [column for column in (*self.groupings, self.date, self.rating) if column]

    def add(self, record: Record) -> None:
        for column in self._all:
            column.add(record)

    def finish(self) -> None:
        for column in self._all:
            column.finish()
        self.groupings = list({grouping.name: grouping for grouping in self.groupings}.values())
        self.dates: list[date | None] = []
        self.ratings: list[float | None] = []
        if self.date:
            self.dates = self.date.read("date", lambda cells: date_reader(cells, self.date_order))
        if self.rating:
            self.ratings = self.rating.read("rating", rating_reader)

    def warnings(self) -> list[str]:
        return [column.warning for column in self._all if column.warning]
