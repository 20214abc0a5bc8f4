"""Dates as people save them."""

import re
import unicodedata
from collections.abc import Callable, Collection
from datetime import date, datetime, timedelta
from functools import partial

from dateutil import parser

from ..data.values import shown
from ..errors import InputError

ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1950, 2100)  # others are placeholders, such as a spreadsheet's day 0
LONGEST = 100  # characters
EXCEL_DAY_0, UNIX_DAY_0 = date(1899, 12, 30), date(1970, 1, 1)

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
YEAR_FIRST = re.compile(r"(?<![\d./-])(\d{4}) ?[./年년-] ?(\d\d?)(?: ?[./月월-] ?(\d\d?))?(?!\d)")
YEAR_LAST = re.compile(r"(?<![\d./:-])(\d\d?)(?:[./-] ?| )(\d\d?)(?:[./-] ?| )(\d{4}|\d\d)(?![\d:])")
MONTH_AND_YEAR = re.compile(r"(\d\d?)[./-](\d{4})")
MONTH_AND_SHORT_YEAR = re.compile(rf"({MONTH}[a-z]*) ?[-'’](\d\d)", re.IGNORECASE)  # Excel's "Aug-22"
QUARTER = re.compile(r"Q(?P<quarter>[1-4])[ /-]?(?P<year>\d{4})|(\d{4})[ /-]?Q([1-4])", re.IGNORECASE)
NUMBER = re.compile(r"\d+([.,]\d+)?")


def date_reader(cells: dict[str, str], order: str | None) -> Callable[[str], date | None]:
    """The function that reads a column's dates. `cells` maps each different cell to where it stands."""
    return partial(read_date, order=order or find_order(cells))


def find_order(cells: dict[str, str]) -> str:
    """Whether 03/04/2026 has the day or the month first, which the column's other dates may settle."""
    in_question = {
        cell: match[0]
        for cell in cells
        if len(cell) <= LONGEST and not YEAR_FIRST.search(cell) and (match := YEAR_LAST.search(cell))
    }
    if may_start_with_year(in_question.values()):
        cell = next(iter(in_question))
        raise InputError(
            f"{cells[cell]}: {shown(cell)} could have the year first. Say which with --date-order ymd, dmy or mdy."
        )
    examples: dict[str, str] = {}
    for cell, numbers in in_question.items():
        readings = {order: day for order in ("dmy", "mdy") if (day := read_date(numbers, order))}
        if len(readings) == 1:
            examples.setdefault(next(iter(readings)), cell)
        elif len(set(readings.values())) == 2:
            examples.setdefault("either", cell)
    if "dmy" in examples and "mdy" in examples:
        day_first, month_first = examples["dmy"], examples["mdy"]
        raise InputError(
            f"{cells[day_first]}: {shown(day_first)} has the day first, but {shown(month_first)} "
            f"({cells[month_first]}) has the month first. Correct the column, or choose with --date-order."
        )
    if examples.keys() == {"either"}:
        cell = examples["either"]
        raise InputError(
            f"{cells[cell]}: {shown(cell)} could have the day or the month first. "
            "Say which with --date-order dmy or --date-order mdy."
        )
    return "mdy" if "mdy" in examples else "dmy"


def may_start_with_year(dates: Collection[str]) -> bool:
    """24-03-15 is a date with either end as its year. The year is the end that varies far less down the column."""
    parts = [re.findall(r"\d+", text) for text in dates]
    firsts, lasts = {first for first, _, _ in parts}, {last for _, _, last in parts}
    return 0 < 3 * len(firsts) <= len(lasts) and all(read_date(text, "ymd") for text in dates)


def read_date(cell: str, order: str) -> date | None:
    """A month, a quarter or a year stands for its first day. Times and time zones are ignored."""
    if len(cell) > LONGEST:
        return None
    try:
        day = parse(unicodedata.normalize("NFKC", cell), order)
    except (ValueError, OverflowError):
        return None
    return day if day.year in YEARS else None


def parse(text: str, order: str) -> date:
    if match := MONTH_AND_YEAR.fullmatch(text):
        return date(int(match[2]), int(match[1]), 1)
    if match := YEAR_FIRST.search(text):
        return date(int(match[1]), int(match[2]), int(match[3] or 1))
    if NUMBER.fullmatch(text):
        return from_number(int(float(text.replace(",", "."))))
    if match := QUARTER.fullmatch(text):
        return date(int(match["year"] or match[3]), 3 * int(match["quarter"] or match[4]) - 2, 1)
    if match := MONTH_AND_SHORT_YEAR.fullmatch(text):
        return from_words(f"{match[1]} {full_year(match[2])}")
    if re.search(MONTH, text, re.IGNORECASE):
        return from_words(text)
    if match := YEAR_LAST.search(text):
        parts = dict(zip(order, match.groups(), strict=True))
        return date(full_year(parts["y"]), int(parts["m"]), int(parts["d"]))
    return datetime.fromisoformat(text).date()


def full_year(digits: str) -> int:
    return datetime.strptime(digits, "%y").year if len(digits) == 2 else int(digits)


def from_number(number: int) -> date:
    """The ranges of these spellings do not overlap within `YEARS`."""
    if number < 10_000:
        return date(number, 1, 1)
    if number < 100_000:
        return EXCEL_DAY_0 + timedelta(days=number)
    if number < 100_000_000:
        return datetime.strptime(str(number).ljust(7, "0").ljust(8, "1"), "%Y%m%d").date()
    seconds = number if number < 10**11 else number / 1000
    return UNIX_DAY_0 + timedelta(seconds=seconds)


def from_words(text: str) -> date:
    """A date with an English month's name, perhaps among other words. Without a year, it gets the year 4."""
    if not any(parser.parserinfo().month(word) for word in re.findall(r"[^\W\d]+", text)):
        raise ValueError("no month")  # or the 5 of "5 marzo" would be taken for May
    return parser.parse(text, default=datetime(4, 1, 1), fuzzy=True, ignoretz=True).date()
