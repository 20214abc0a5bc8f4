"""The carried columns that a report uses: groups, dates and ratings."""

import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Sequence
from datetime import date
from functools import cached_property, lru_cache

import numpy as np
import regex

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text, shown
from ..system.errors import InputError
from .dates import read_dates, why_no_date
from .periods import Span, plan_calendar
from .ratings import Scale, promoter_points, read_ratings, refuse_other_scale

MAX_GROUPS = 10_000
MAX_NAME = 1_000  # characters; a longer value is free text
MAX_UNREADABLE = 0.1  # a larger share means the wrong column, or a spelling whose loss would bias the figures
BLANK = "(blank)"
MISSING = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "unknown"}
INVISIBLE = regex.compile(r"[\p{Cf}\ufe0f]")


def tidy(text: str) -> str:
    """Single spaces, composed accents, and "?" for half an emoji, which JSON can hold but UTF-8 cannot."""
    text = " ".join(text.split()) if "  " in text or not text.isprintable() else text.strip()
    return text if text.isascii() else unicodedata.normalize("NFC", text).encode(errors="replace").decode()


@lru_cache(maxsize=MAX_GROUPS)
def name_key(name: str) -> str:
    """The same for names that read alike: in any case, width and apostrophe, and whatever is invisible in them."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", INVISIBLE.sub("", name)).replace("’", "'")
    return " ".join(name.casefold().split())


def column_key(name: str) -> str:
    return name_key(normal(name)).replace("_", "")


def span_numbers(days: np.ndarray, spans: Sequence[Span]) -> np.ndarray:
    """The index of the span that holds each of the ordinals, or one past the last."""
    first, last = (days.min(), days.max()) if len(days) else (0, 0)
    by_day = np.full(last - first + 1, len(spans))
    for number, span in enumerate(spans):
        by_day[max(0, span.first.toordinal() - first) : max(0, span.last.toordinal() + 1 - first)] = number
    return by_day[days - first]


class Column:
    """One column's cells, as text. Its name may be typed in any case and spacing."""

    def __init__(self, flag: str, name: str) -> None:
        self.flag = flag
        self.name = name  # as typed; after `finish`, as the file spells it
        self.cells: list[str] = []
        self.sources: dict[str, str] = {}  # where each different cell first stands
        self._is_match: dict[str, bool] = {}  # for every column seen

    def add(self, record: Record) -> None:
        cell = sys.intern(self._cell(record))
        self.cells.append(cell)
        self.sources.setdefault(cell, record.source)

    def _cell(self, record: Record) -> str:
        if self.name in record.fields:
            self._is_match[self.name] = True
            return tidy(as_text(record.fields[self.name]))
        for name in record.fields:
            if name not in self._is_match:
                self._is_match[name] = column_key(name) == column_key(self.name)
        names = [name for name in record.fields if self._is_match[name]]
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

    def filled(self) -> dict[str, str]:
        """The different cells that hold something, and where each first stands."""
        filled = {cell: source for cell, source in self.sources.items() if cell.casefold() not in MISSING}
        if self.cells and not filled:
            raise InputError(f"{self.flag}: the column {self.name!r} is blank in every row")
        return filled


class Grouping(Column):
    """A column of `--by`. Values that read alike are one group, under the first spelling."""

    def __init__(self, name: str) -> None:
        super().__init__("--by", name)
        self.names: list[str] = []
        self.group_of: list[int] = []  # for each row, an index into `names`
        self._numbers: dict[str, int] = {}

    def add(self, record: Record) -> None:
        super().add(record)
        name = self.cells[-1] or BLANK
        key = name_key(name)
        if key not in self._numbers:
            if len(self.names) == MAX_GROUPS or len(name) > MAX_NAME:
                raise InputError(
                    f"{record.source}: --by takes a column with up to {MAX_GROUPS:,} different values of up to "
                    f"{MAX_NAME:,} characters, and {self.name!r} has more. Choose another, or split the file."
                )
            self._numbers[key] = len(self.names)
            self.names.append(name)
        self.group_of.append(self._numbers[key])

    def members(self) -> list[tuple[int, np.ndarray]]:
        """Each group's number and rows, the largest group first."""
        rows = np.split(np.argsort(self.group_of, kind="stable"), np.bincount(self.group_of).cumsum()[:-1])
        return sorted(enumerate(rows[: len(self.names)]), key=lambda member: -len(member[1]))


class Columns:
    """All the columns that were asked for. `finish` fills `dates`, `ratings`, and what follows from them."""

    def __init__(
        self,
        by: Sequence[str] = (),
        date: str | None = None,
        rating: str | None = None,
        date_order: str | None = None,
        rating_scale: Scale | None = None,
        nps: bool = False,
        period: Span | None = None,
        against: Span | None = None,
    ) -> None:
        self.groupings = [Grouping(name) for name in dict.fromkeys(by)]
        self.date = None if date is None else Column("--date", date)
        self.rating = None if rating is None else Column("--rating", rating)
        self.date_order, self.rating_scale, self.nps = date_order, rating_scale, nps
        self._spans = period, against
        self.unread = dict.fromkeys(("unreadable_dates", "unreadable_ratings", "off_scale"), 0)  # rows
        self.warnings: list[str] = []
        self._all = [column for column in (*self.groupings, self.date, self.rating) if column]

    def add(self, record: Record) -> None:
        for column in self._all:
            column.add(record)

    def finish(self) -> None:
        for column in self._all:
            column.finish()
        self.groupings = list({grouping.name: grouping for grouping in self.groupings}.values())
        self.dates = self._read_dates(self.date) if self.date else []
        self.ratings = self._read_ratings(self.rating) if self.rating else []
        scores = list(map(promoter_points, self.ratings)) if self.nps else self.ratings
        self.scores = np.array(scores, dtype=float)  # what costs are in; NaN without a rating
        self.calendar = plan_calendar(Counter(filter(None, self.dates)), *self._spans)

    @cached_property
    def day_numbers(self) -> np.ndarray:
        """Each row's ordinal, or 0."""
        return np.array([day.toordinal() if day else 0 for day in self.dates], dtype=int)

    @cached_property
    def period_numbers(self) -> np.ndarray:
        """Each row's index into the calendar's periods, or one past the last."""
        return span_numbers(self.day_numbers, self.calendar.periods if self.calendar else [])

    def read_in(self, row: int) -> list[str]:
        """The columns whose cell in this row was read as a date or a rating."""
        pairs = ((self.date, self.dates), (self.rating, self.ratings))
        return [column.name for column, values in pairs if column and values[row] is not None]

    def _read_dates(self, column: Column) -> list[date | None]:
        days = read_dates(column.filled(), self.date_order)
        self._check_unreadable(column, "date", days.keys(), why_no_date)
        return [days.get(cell) for cell in column.cells]

    def _read_ratings(self, column: Column) -> list[float | None]:
        rows, scale = Counter(column.cells), self.rating_scale
        if self.nps and scale is None:
            refuse_other_scale(column.name, column.filled(), rows)
            scale = (0, 10)
        ratings, off_scale = read_ratings(column.filled(), rows, scale)
        self._check_unreadable(column, "rating", ratings.keys() | off_scale)
        if codes := [cell for cell in column.cells if cell in off_scale]:
            problem = (
                f"{column.sources[codes[0]]}: {shown(codes[0])} in {column.name!r} is off the scale of the ratings "
                f"({len(codes):,} values are)"
            )
            if not ratings:
                raise InputError(problem)
            self.unread["off_scale"] = len(codes)
            self.warnings.append(f"{problem}. Those reviews count as having no rating.")
        return [ratings.get(cell) for cell in column.cells]

    def _check_unreadable(
        self, column: Column, noun: str, readable: Container[str], why: Callable[[str], str] = lambda cell: ""
    ) -> None:
        """Count a few unreadable cells, and stop at many."""
        filled = column.filled()
        present = [cell for cell in column.cells if cell in filled]
        unreadable = [cell for cell in present if cell not in readable]
        if not unreadable:
            return
        first = unreadable[0]
        problem = (
            f"{filled[first]}: {shown(first)} in {column.name!r} is not a {noun} that {column.flag} can read "
            f"({len(unreadable):,} of {len(present):,} values are not). {why(first)}"
        ).rstrip()
        if len(unreadable) > max(1, MAX_UNREADABLE * len(present)) or len(unreadable) == len(present):
            raise InputError(problem)
        self.unread[f"unreadable_{noun}s"] = len(unreadable)
        self.warnings.append(f"{problem} Those reviews count as having no {noun}.")
