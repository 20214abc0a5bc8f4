"""Rows of totals, averages or units, which people put among a table's reviews.

Such a row has no date or code of its own, and numbers that follow from the others'. That holds in any language.
"""

import logging
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from .record import Record
from .values import as_text, is_blank

logger = logging.getLogger(__name__)

MAX_LABEL = 30  # characters; a longer text is a review
MAX_LISTED = 10  # rows in the warning
ID = ""  # the name of the ID's column here
FOOT = 5  # the last rows of a table
TOP_OF_SCALE = 10  # a number up to this may be a rating, even if no review so far gave it
MAX_DIGITS = 18  # a longer number is a code
# The whole part, with or without marks between its thousands, and the decimals.
NUMBER = re.compile(r"[$€£]? ?(-?\d{1,3}(?:[ ,.\xa0\u202f]\d{3})+?|-?\d{1,18})(?:[.,](\d{1,20}))? ?[$€£%]?")
# Among names, only the word tells "Average, 4" from "Avery, 4".
LABEL = re.compile(
    r"\b((sub)?tota+l\w?|sum(me|a)?|average|avg|mean|median|count|gesamt\w*|durchschnitt|mittelwert|moyenne|promedio"
    r"|m[eé]dia|gemiddelde|итого|среднее)\b|[合总][計计]|平均",
    re.IGNORECASE,
)
NINES = str.maketrans("012345678", "9" * 9)
UNIT = re.compile(r"[(\[].*[)\]]|(free.)?text|string", re.IGNORECASE)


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
    if re.fullmatch(r"-?\d+[.,]\d{3}", match[0]):  # among ratings, 3.333 is an average
        whole, fraction = re.split("[.,]", match[0])
    digits = re.sub(r"[^-0-9]", "", whole) or "0"
    return Number(float(f"{digits}.{fraction}"), decimals=len(fraction.rstrip("0")))


class Comparison(NamedTuple):
    """How a row's numbers stand to those of the reviews."""

    is_derived: bool  # each is their sum, mean or count
    is_beyond: bool  # one is unlike theirs
    is_far_beyond: bool  # each is far from theirs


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

    def add(self, number: Number) -> None:
        self.count += 1
        self.total += number.value
        if number.value > self.largest:
            self.largest = number.value
        if number.decimals > self.decimals:
            self.decimals = number.decimals

    def gives(self, number: Number) -> bool:
        """Whether the number is their sum or their mean, as far as its decimals go."""
        if self.count < 2:
            return False
        # A whole number must be exact, since any rating is close to a rounded mean.
        rounding = 0.51 * 10**-number.decimals if number.decimals else 0.01
        results = (self.total, self.total / self.count)
        return any(abs(number.value - result) < rounding + 1e-9 * abs(result) for result in results)

    def is_beyond(self, number: Number) -> bool:
        """Whether the number is larger than any of theirs, or has more decimals."""
        return number.value > max(self.largest, TOP_OF_SCALE) or number.decimals > self.decimals

    def is_far_beyond(self, number: Number) -> bool:
        """Likewise, but beyond what the next review might bring, such as half a star."""
        is_finer = number.decimals > self.decimals and number.value % 0.5 != 0
        return is_finer or number.value > max(2 * self.largest, TOP_OF_SCALE)


class Summaries:
    """Tells summary rows from reviews, given a table's first rows."""

    def __init__(self, sample: list[Record], names: list[str]) -> None:
        self.names = names
        reviews = [self.cells(record) for record in sample[1:] if not is_blank(record.text)]  # the first may be units
        columns = {name: [row[name] for row in reviews if name in row] for name in (ID, *names)}
        self.mostly_filled = {name for name, cells in columns.items() if len(cells) > len(reviews) / 2}
        self.known_cells = {name: set(cells) for name, cells in columns.items()}
        self.shapes: dict[str, set[str]] = {}  # of the columns of dates and codes
        self.sampled: dict[str, Tally] = {}  # of the columns of numbers
        for name, cells in columns.items():
            numbers = [number for number in map(number_in, cells) if number]
            shapes = [form for form in map(shape, cells) if "9" in form]
            half = max(1, len(cells) / 2)
            if len(numbers) > half:
                self.sampled[name] = Tally()
                for number in numbers:
                    self.sampled[name].add(number)
            elif len(shapes) > half:
                self.shapes[name] = set(shapes)
        self.ratings = [name for name, tally in self.sampled.items() if name != ID and tally.largest <= TOP_OF_SCALE]
        self.so_far = {name: Tally() for name in self.sampled}
        self.section = {name: Tally() for name in self.sampled}  # since the last summary, for subtotals
        self.is_first, self.follows_summary = True, False

    def cells(self, record: Record) -> dict[str, str]:
        """The filled cells beside the text."""
        return {name: cell for name in (ID, *self.names) if (cell := cell_of(record, name).strip())}

    def leave_out(self, records: Iterable[Record], place: str, may_go: Callable[[Record], bool]) -> Iterator[Record]:
        """Yield the reviews. `may_go` is false of a row that the caller knows to be one."""
        rows = []
        for record, is_foot in mark_foot(records):
            if len(record.text) <= MAX_LABEL and may_go(record) and self.is_summary(record, is_foot):
                rows.append(record.source.rpartition(" ")[2])
                self.follows_summary = True
            else:
                self.add(record)
                yield record
        if rows:
            listed = ", ".join(rows[:MAX_LISTED])
            if len(rows) > MAX_LISTED:
                listed += f" and {len(rows) - MAX_LISTED:,} more"
            logger.warning("%s: rows passed over as totals, units or notes: %s", place, listed)

    def add(self, record: Record) -> None:
        if self.follows_summary:
            self.section = {name: Tally() for name in self.sampled}
        self.is_first = self.follows_summary = False
        for name, tally in self.so_far.items():
            if number := number_in(cell_of(record, name)):
                tally.add(number)
                self.section[name].add(number)

    def is_summary(self, record: Record, is_foot: bool) -> bool:
        text = record.text.strip()
        has_date_or_code = any(shape(cell_of(record, name)) in shapes for name, shapes in self.shapes.items())
        if has_date_or_code:
            return not text and self.sums_ratings(record)
        cells = self.cells(record)
        has_gap = not self.mostly_filled <= cells.keys()
        if text and not (is_foot or self.is_first or has_gap or LABEL.search(text)):  # a full row among the others
            return False
        if not text and not cells:  # all that it has lies outside the table
            return True

        numbers = {name: number for name in self.sampled if (number := number_in(cells.get(name, "")))}
        words = {name: cell for name, cell in cells.items() if name not in numbers}
        if not numbers:
            return self.is_units_or_note(text, words, has_gap)
        new_words = self.new_words(words)
        has_label = bool(self.misplaced(words)) or any(map(LABEL.search, new_words))
        found = self.compare(numbers, may_count=has_label or self.follows_summary)
        if found.is_derived and found.is_beyond:
            return True
        if text:  # "Average" with three stars is a review
            return found.is_far_beyond and bool(LABEL.search(text))
        if found.is_far_beyond and (has_gap or has_label):
            return True

        # What is left has numbers that a review could have too, so it takes more signs.
        if has_label:
            is_strange = has_gap and len(new_words) == len(words)
            return found.is_derived or self.follows_summary or is_strange
        is_bare_mean = has_gap and any(number.decimals for number in numbers.values())
        return found.is_derived and is_foot and (self.follows_summary or is_bare_mean)

    def is_units_or_note(self, text: str, words: dict[str, str], has_gap: bool) -> bool:
        """For a row without numbers. Units stand right below the header, and a note has only words of its own."""
        misplaced, new_words = self.misplaced(words), self.new_words(words)
        if not misplaced:
            return False
        if text:
            return self.is_first and bool(UNIT.fullmatch(text))
        if self.is_first and (any(map(UNIT.fullmatch, new_words)) or misplaced >= min(2, len(words))):
            return True
        return len(new_words) == len(words) and (has_gap or self.follows_summary)

    def misplaced(self, words: dict[str, str]) -> int:
        """How many stand among numbers, dates or codes, as "Total" does."""
        return sum(name in self.sampled or name in self.shapes for name in words)

    def new_words(self, words: dict[str, str]) -> list[str]:
        return [cell for name, cell in words.items() if cell not in self.known_cells[name]]

    def sums_ratings(self, record: Record) -> bool:
        """As does the subtotal of one day, which has that day's date."""
        for name in self.ratings:
            number = number_in(cell_of(record, name))
            if number and number.value > TOP_OF_SCALE and self.section[name].gives(number):
                return True
        return False

    def compare(self, numbers: dict[str, Number], may_count: bool) -> Comparison:
        tallies = self.sampled if self.is_first else self.so_far
        derived, beyond, far_beyond = [], [], []
        for name, number in numbers.items():
            tally = tallies[name] if tallies[name].count else self.sampled[name]
            goes_on_numbering = number.value == tally.largest + 1 and tally.count >= tally.largest > 0
            if goes_on_numbering and len(numbers) > 1:
                continue
            is_count = may_count and number.value == tally.count
            derived.append(is_count or tally.gives(number) or self.section[name].gives(number))
            beyond.append(tally.is_beyond(number))
            far_beyond.append(tally.is_far_beyond(number))
        return Comparison(all(derived), any(beyond), all(far_beyond)) if derived else Comparison(False, False, False)


def mark_foot(rows: Iterable[Any]) -> Iterator[tuple[Any, bool]]:
    """Yield each row, and whether it is one of the last."""
    rows = iter(rows)
    waiting = deque(islice(rows, FOOT))
    for row in rows:
        waiting.append(row)
        yield waiting.popleft(), False
    for row in waiting:
        yield row, True
