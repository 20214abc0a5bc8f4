"""Rows of totals, averages or units, which people put among a table's reviews.

Such a row has no review, no date or code of its own, and numbers that follow from the others' or a label.
"""

import logging
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from .json_text import dumps, loads
from .record import Record
from .values import as_text

logger = logging.getLogger(__name__)

MAX_LISTED = 10  # rows in the warning
ID = ""  # the name of the ID's column here
FOOT = 10  # the last rows of a table, of which those below every review are its foot
TOP_OF_SCALE = 10  # a number up to this may be a rating, even if no review so far gave it
BATCH = 1_000_000  # bytes of cells that wait in memory to be tallied
MAX_DIGITS = 18  # a longer number is a code
# The whole part, with or without marks between its thousands, and the decimals.
NUMBER = re.compile(r"[$€£]? ?(-?\d{1,3}(?:[ ,.\xa0\u202f]\d{3})+?|-?\d{1,18})(?:[.,](\d{1,20}))? ?[$€£%]?")
THREE_DECIMALS = re.compile(r"-?\d+[.,]\d{3}")
MARKS = re.compile(r"[^-0-9]")
MEAN = "average|avg|mean|durchschnitt|mittelwert|moyenne|promedio|m[eé]dia|gemiddelde|średnia|ortalama|среднее|平均"
TOTAL = r"(sub)?tota+l\w?|sum(me|a)?|median|count|gesamt\w*|razem|toplam|итого|[合总][計计]"
LABEL = re.compile(rf"\b({MEAN}|{TOTAL})\b|[合总][計计]|平均", re.IGNORECASE)  # tells "Average, 4" from "Avery, 4"
COUNT = r"\d[\d,.]*( (reviews|records|rows|responses))?"
BARE_LABEL = re.compile(
    rf"((grand|overall) )?((?P<mean>{MEAN})|{TOTAL}|(min|max)(imum)?)( (rating|score|reviews))?:?( \(?{COUNT}\)?)?",
    re.IGNORECASE,
)
BARE_VALUE = rf"{COUNT}|[(\[]?((free.)?text|string)[)\]]?|"  # a number, a type, or nothing
BARE = re.compile(f"{BARE_LABEL.pattern}|{BARE_VALUE}", re.IGNORECASE)
NINES = str.maketrans("012345678", "9" * 9)
UNIT = re.compile(r"[(\[].*[)\]]")


def is_review(record: Record) -> bool:
    """Any text but a bare label or number is a review, whatever stands beside it."""
    return not is_bare(record.text)


@lru_cache(maxsize=1)  # a table of quads repeats a text in row after row
def is_bare(text: str) -> bool:
    return bool(BARE.fullmatch(text.strip()))


class Number(NamedTuple):
    value: float
    decimals: int


@lru_cache(maxsize=4096)
def number_in(cell: str) -> Number | None:
    if cell.isdecimal() and len(cell) <= MAX_DIGITS:
        return Number(int(cell), 0)
    if not (match := NUMBER.fullmatch(cell.strip())):
        return None
    whole, fraction = match[1], match[2] or ""
    if not fraction and THREE_DECIMALS.fullmatch(match[0]):  # among ratings, 3.333 is an average
        whole, fraction = re.split("[.,]", match[0])
    digits = MARKS.sub("", whole) or "0"
    return Number(float(f"{digits}.{fraction}"), len(fraction.rstrip("0")))


def shape(cell: str) -> str:
    """What all dates of one spelling share, or all codes such as P17."""
    return shape_of_mask(cell.translate(NINES))  # few masks, so few substitutions


@lru_cache(maxsize=4096)
def shape_of_mask(mask: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", mask.strip()))


def cell_of(record: Record, name: str) -> str:
    return record.id if name == ID else as_text(record.fields.get(name))


@dataclass
class Tally:
    """The numbers in one column, over some rows."""

    count: int = 0
    total: float = 0
    largest: float = 0
    decimals: int = 0

    def add(self, other: "Tally") -> None:
        self.count += other.count
        self.total += other.total
        self.largest = max(self.largest, other.largest)
        self.decimals = max(self.decimals, other.decimals)

    def gives(self, number: Number) -> bool:
        """Whether the number is their sum or their mean, as far as its decimals go."""
        if self.count < 2:
            return False
        # A whole number must be exact, since any rating is close to a rounded mean.
        rounding = 0.51 * 10**-number.decimals if number.decimals else 0.01
        results = (self.total, self.total / self.count)
        return any(abs(number.value - result) < rounding + 1e-9 * abs(result) for result in results)

    def is_far_beyond(self, number: Number) -> bool:
        """Whether it is larger or finer than what the next review might bring, such as half a star."""
        is_finer = number.decimals > self.decimals and number.value % 0.5 != 0
        return is_finer or number.value > max(2 * self.largest, TOP_OF_SCALE)


def tally_of(cells: Iterable[str]) -> Tally:
    counted = [(number, count) for cell, count in Counter(cells).items() if (number := number_in(cell))]
    return Tally(
        count=sum(count for _, count in counted),
        total=sum(number.value * count for number, count in counted),
        largest=max([0, *(number.value for number, _ in counted)]),
        decimals=max([0, *(number.decimals for number, _ in counted)]),
    )


class Summaries:
    """Tells summary rows from reviews, given a table's first rows."""

    def __init__(self, sample: list[Record], names: list[str]) -> None:
        self.names = names
        reviews = [self.cells(record) for record in sample if is_review(record)]
        columns = {name: [row[name] for row in reviews if name in row] for name in (ID, *names)}
        self.mostly_filled = {name for name, cells in columns.items() if len(cells) > len(reviews) / 2}
        self.known_cells = {name: set(cells) for name, cells in columns.items()}
        self.shapes: dict[str, set[str]] = {}  # of the columns of dates and codes
        self.sampled: dict[str, Tally] = {}  # of the columns of numbers
        for name, cells in columns.items():
            tally = tally_of(cells)
            shapes = [form for form in map(shape, cells) if "9" in form]
            half = max(1, len(cells) / 2)
            if tally.count > half:
                self.sampled[name] = tally
            elif len(shapes) > half:
                self.shapes[name] = set(shapes)
        self.ratings = [name for name, tally in self.sampled.items() if name != ID and tally.largest <= TOP_OF_SCALE]
        self.so_far = {name: Tally(decimals=tally.decimals) for name, tally in self.sampled.items()}
        self.section: defaultdict[str, Tally] = defaultdict(Tally)  # since the last summary, for subtotals
        self.is_first, self.follows_summary = True, False
        # Most tables have no row that could be a summary, so the cells are tallied only once one comes.
        self._untallied = SpooledTemporaryFile(BATCH)  # noqa: SIM115
        self._tallied_names = [name for name in self.sampled if name != ID]

    def cells(self, record: Record) -> dict[str, str]:
        """The filled cells beside the text."""
        return {name: cell for name in (ID, *self.names) if (cell := cell_of(record, name).strip())}

    def leave_out(self, records: Iterable[Record], place: str, may_go: Callable[[Record], bool]) -> Iterator[Record]:
        """Yield the reviews. `may_go` is false of a row that the caller knows to be one."""
        rows = []
        with self._untallied:
            for record, is_foot in mark_foot(records):
                if not is_review(record) and may_go(record) and self.is_summary(record, is_foot):
                    rows.append(record.source.rpartition(" ")[2])
                    self.follows_summary = True
                else:
                    self.add(record)
                    yield record
        if rows:
            more = f" and {len(rows) - MAX_LISTED:,} more" if len(rows) > MAX_LISTED else ""
            listed = ", ".join(rows[:MAX_LISTED]) + more
            logger.warning("%s: rows passed over as totals, units or notes: %s", place, listed)

    def add(self, record: Record) -> None:
        if self.follows_summary:
            self.section.clear()
        self.is_first = self.follows_summary = False
        self._untallied.write(dumps([record.id, *map(record.fields.get, self._tallied_names)]) + b"\n")

    def _tally(self) -> None:
        """Bring `so_far` and `section` up to date."""
        self._untallied.seek(0)
        while lines := self._untallied.readlines(BATCH):
            for name, cells in zip((ID, *self._tallied_names), zip(*map(loads, lines), strict=True), strict=True):
                if name in self.so_far:
                    self.so_far[name].add(latest := tally_of(map(as_text, cells)))
                    self.section[name].add(latest)
        self._untallied.seek(0)
        self._untallied.truncate()

    def is_summary(self, record: Record, is_foot: bool) -> bool:
        self._tally()
        text = record.text.strip()
        has_date_or_code = any(shape(cell_of(record, name)) in shapes for name, shapes in self.shapes.items())
        if has_date_or_code:  # as has the subtotal of one day
            return not text and self.has_sum(record, self.ratings)
        cells = self.cells(record)
        has_gap = not self.mostly_filled <= cells.keys()
        label = BARE_LABEL.fullmatch(text)
        if label and not label["mean"] and (has_gap or is_foot):  # "Average" is also an opinion
            return True
        if not cells:  # all that a blank one has lies outside the table
            return not text or self.follows_summary

        numbers = {name: number for name in self.sampled if (number := number_in(cells.get(name, "")))}
        words = {name: cell for name, cell in cells.items() if name not in numbers}
        misplaced = [cell for name, cell in words.items() if name in self.sampled or name in self.shapes]
        new_words = [cell for name, cell in words.items() if cell not in self.known_cells[name]]
        is_strange = len(new_words) == len(words) and (has_gap or self.follows_summary)
        if any(map(BARE_LABEL.fullmatch, misplaced)):
            return True
        if not numbers:  # units stand right below the header, and a note has only words of its own
            is_units = self.is_first and (any(map(UNIT.fullmatch, new_words)) or len(misplaced) >= min(2, len(words)))
            return bool(misplaced) and not label and (is_units or is_strange)

        has_label = bool(misplaced) or any(map(LABEL.search, new_words))
        is_derived, is_far_beyond = self.compare(numbers, may_count=has_label or self.follows_summary)
        if is_far_beyond and (is_derived or has_gap or has_label):
            return True
        if is_derived and (has_gap or len(numbers) > 1) and self.has_sum(record, numbers):
            return True

        # What is left has numbers that a review could have too, as "Average" with three stars, so it takes more signs.
        if has_label:
            return is_derived or self.follows_summary or is_strange
        is_bare_mean = has_gap and (bool(label) or any(number.decimals for number in numbers.values()))
        return is_derived and is_foot and (self.follows_summary or is_bare_mean)

    def has_sum(self, record: Record, names: Iterable[str]) -> bool:
        for name in names:
            number, section = number_in(cell_of(record, name)), self.section[name]
            if number and number.value > max(section.largest, TOP_OF_SCALE) and section.gives(number):
                return True
        return False

    def compare(self, numbers: dict[str, Number], may_count: bool) -> tuple[bool, bool]:
        """Whether each number is the reviews' sum, mean or count; and whether each is far from theirs."""
        tallies = self.sampled if self.is_first else self.so_far
        derived, far_beyond = [], []
        for name, number in numbers.items():
            tally = tallies[name] if tallies[name].count else self.sampled[name]
            goes_on_numbering = number.value == tally.largest + 1 and tally.count >= tally.largest > 0
            if goes_on_numbering and len(numbers) > 1:
                continue
            is_count = may_count and number.value == tally.count
            derived.append(is_count or tally.gives(number) or self.section[name].gives(number))
            far_beyond.append(tally.is_far_beyond(number))
        return (all(derived), all(far_beyond)) if derived else (False, False)


def mark_foot(records: Iterable[Record]) -> Iterator[tuple[Record, bool]]:
    """Yield each row, and whether it is in the table's foot."""
    records = iter(records)
    waiting = deque(islice(records, FOOT))
    for record in records:
        waiting.append(record)
        yield waiting.popleft(), False
    while waiting:
        yield waiting.popleft(), not any(map(is_review, waiting))
