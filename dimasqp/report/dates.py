"""Dates as people save them. A cell gives its own day or none, so no part of a date is ever guessed or filled in.

Numbers are taken by their place in a known layout. `dateparser` names the months: given whole cells, it would take
stray numbers for parts of the date, and minutes for a large column.
"""

import unicodedata
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any, NamedTuple

import regex
from babel import Locale

from ..data.values import shown
from ..system.errors import InputError

ORDERS = ("dmy", "mdy", "ymd")
YEARS = range(1971, 2100)  # others are placeholders, such as the day 0 of Unix or of a spreadsheet
UNIX_SECONDS = range(631_152_000, 2**31)  # 1990 to 2038
EXCEL_DAY_0, UNIX_DAY_0 = date(1899, 12, 30), date(1970, 1, 1)
EXCEL_DIGITS = 5  # of a spreadsheet's day, from 1927 to 2173
OTHER_CALENDARS = range(61, 90)  # two-digit years that are neither 20xx nor 19xx, such as Thailand's
LONGEST = 100  # characters
LANGUAGES = 50  # dateparser's first, which are the commonest on the web
MAX_WORDINGS = 1_000  # of months, in one column; each costs a question to every language

NUMBER = regex.compile(r"([1-9]\d*)([.,]\d+)?")
COMPACT = regex.compile(r"(\d{4})(\d\d)(?:(\d\d)(?:(?:[01]\d|2[0-3])(?:[0-5]\d){0,2})?)?")  # 202403051030
CLOCK = regex.compile(
    r"(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp]\.?[Mm]\b\.?)?"
    r"(?: ?(?:GMT|UTC)(?:[+-]\d\d?(?![\d:]))?| [A-Z]{2,4}(?=(?: \d{4})?$))?"  # its zone may stand before the year
    r"(?: ?[+-]\d\d:?\d\d\b| ?\+\d\d\b)?"
    r"|(?<=^\d{4}-\d\d-\d\d)-\d\d\.\d\d\.\d\d(?:\.\d+)?$"  # as Db2 writes it
)
TIMESTAMP = regex.compile(r"(?a)(\d{4}-\d\d-\d\d)[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?")
QUARTER = regex.compile(r"(?i)Q(?P<q>[1-4])[ /-]?(?P<y>\d{4})|(?P<y>\d{4})[ /-]?Q(?P<q>[1-4])")
ANOTHER_DATE = regex.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|\d[/-]\d\d?[/-]\d|[–-] ?\d\d?\.\d\d?\.\d")

PARTS = {
    "year": r"(?P<y>\d{4})",
    "short_year": r"['’]?(?P<y>\d\d)",
    "month": r"(?P<m>\d\d?)",
    "day": r"(?P<d>\d\d?)(?:\p{L}{1,2}\b)?",  # 5th, 1er
    "name": r"\b(?P<name>[\p{L}\p{M}]+)\.?",
    "words": r"(?P<name>\p{L}[^\d,]*?)",  # "de mayo de"
    "link": r"(?: \p{L}\p{L})?",  # "of", "de"
    "sign": r"(?: ?[./年月년월-] ?)",
}


def layout(pattern: str) -> regex.Pattern[str]:
    """Words may stand before a date, but no number, which could be a part of it: "Mar 3 - 5, 2024"."""
    return regex.compile(rf"\D*?{pattern.format_map(PARTS)}(?!\d)(?P<rest>.*)")


# The first that fits decides. A month stands for its first day.
LAYOUTS = [
    layout(r"{year}{sign}{month}{sign}(?P<d>\d\d?)"),  # 2024-03-05
    layout(r"^{year}(?P<m>\d\d)(?P<d>\d\d)(?:[ _-]\d{{4}}(?:\d\d)?)?$"),  # 20240305 103000
    layout(r"^{year} {month} (?P<d>\d\d?)$"),
    layout(r"(?<![A-Za-z])(?P<a>\d\d?)(?P<s>[./-]) ?(?P<b>\d\d?)(?P=s) ?(?P<c>\d{{4}}|\d\d?)"),  # 05/03/24
    layout(r"^(?P<a>\d\d?)[ ./-](?P<b>\d\d?)[ ./-](?P<c>\d{{4}})"),  # 5/3 2024
    layout(r"^{year}(?!\.\d$){sign}{month} ?[月월]?$"),  # 2024-03, but 2024.1 may have lost October's zero
    layout(r"^{month}[./-]{year}$"),
    layout(r"{name}[ /-]?{day}{link}[ ,./-]+{year}"),  # March 5th, 2024
    layout(r"{day}\.?[ /-]?{words}[ ,/-]*{year}"),  # 5 de marzo de 2024
    layout(r"{year}\.?,?[ /-]?{words}[ /-]?(?P<d>\d\d?)"),  # 2024. március 5.
    layout(r"{day}\.?[ /-]?{name}[ /-]?{short_year}$"),  # 05-Mar-24
    layout(r"^{name} {day},? {short_year}$"),
    layout(r"(?<!(?:st|nd|rd|th) (?:of )?){name}{link}[ ,/-]*{year}"),  # May 2024, but not the fifth of May 2024
    layout(r"^{year}\.?[ /-]{name}$"),
    layout(r"^{name} ?[-'’]{short_year}$"),  # Excel's Aug-22
]


class Written(NamedTuple):
    """A date's parts, as its cell has them."""

    year: str = ""
    month: str = ""  # a number or a name
    day: str = "1"
    unordered: tuple[str, ...] = ()  # in place of those, the numbers of 03/04/26


def read_dates(cells: dict[str, str], order: str | None) -> dict[str, date]:
    """The day of each cell that has one. `cells` maps a column's different cells to where they stand."""
    written = {cell: parts for cell in cells if len(cell) <= LONGEST and (parts := split_date(cell))}
    months = name_months(Counter(parts.month for parts in written.values() if parts.month[:1].isalpha()))
    examples: dict[tuple[str, ...], str] = {}
    for cell, parts in written.items():
        if parts.unordered:
            examples.setdefault(parts.unordered, cell)
    order = order or find_order(examples, cells)
    days: dict[Written, date | None] = {}
    for parts in set(written.values()):
        if parts.unordered:
            days[parts] = in_order(parts.unordered, order)
        else:
            days[parts] = to_date(parts.year, months.get(parts.month, parts.month), parts.day)
    return {cell: day for cell, parts in written.items() if (day := days[parts])}


def split_date(cell: str) -> Written | None:
    """Times and time zones are ignored."""
    if match := TIMESTAMP.fullmatch(cell):
        return split_day(match[1])
    text = regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", cell))
    if match := NUMBER.fullmatch(text):
        whole, fraction = match.groups()
        if not fraction or len(whole) >= EXCEL_DIGITS:  # a day's fraction is its time, but 2024.03 is a month
            return split_number(whole)
    if match := QUARTER.fullmatch(text):
        first_month = 3 * int(match["q"]) - 2
        return Written(match["y"], str(first_month))
    with suppress(ValueError):
        return as_written(date.fromisoformat(text.partition("T")[0]))
    return find_layout(" ".join(CLOCK.sub(" ", text).split()))


split_day = lru_cache(maxsize=2**14)(split_date)  # a column of times has far fewer days than cells


def find_layout(text: str) -> Written | None:
    match = next(filter(None, (each.fullmatch(text) for each in LAYOUTS)), None)
    if match is None or ANOTHER_DATE.search(match["rest"]):
        return None
    parts = match.groupdict()
    if "a" in parts:
        return Written(unordered=(parts["a"], parts["b"], parts["c"]))
    if name := parts.get("name"):
        before = "" if "d" in parts else text[: match.start("name")]  # before a day, "mar." may be Tuesday
        if names_another_month(f"{before} {match['rest']}", name):
            return None
    return Written(parts["y"], parts.get("m") or parts["name"].lower(), parts.get("d", "1"))


def names_another_month(text: str, name: str) -> bool:
    """As in the range "March to May 2024". Both must be months in one language."""
    own, others = (set(regex.findall(r"[\p{L}\p{M}]+", each.lower())) for each in (name, text))
    return bool(others) and any(own & months and others & months for months in month_names())


@cache
def month_names() -> list[set[str]]:
    """Each language's, in all their forms."""
    from dateparser.data import language_order
    from dateparser.languages.loader import default_loader

    months = [month.lower() for month in Locale("en").months["format"]["wide"].values()]
    languages = (default_loader.get_locale(code).info for code in language_order[:LANGUAGES])
    return [{name.lower() for month in months for name in language[month]} for language in languages]


def split_number(digits: str) -> Written | None:
    """A year, a spreadsheet's day, a date without separators or a Unix time, unless it could be two of them."""
    if len(digits) < EXCEL_DIGITS:
        return Written(year=digits, month="1")
    if len(digits) == EXCEL_DIGITS:
        return as_written(EXCEL_DAY_0 + timedelta(int(digits)))
    readings = []
    if (match := COMPACT.fullmatch(digits)) and (day := to_date(*match.groups("1"))):
        readings.append(day)
    for per_second in (1, 10**3, 10**6, 10**9):
        if (seconds := int(digits) // per_second) in UNIX_SECONDS:
            readings.append(UNIX_DAY_0 + timedelta(seconds=seconds))
    return as_written(readings[0]) if len(readings) == 1 else None


def as_written(day: date) -> Written:
    return Written(f"{day.year:04}", str(day.month), str(day.day))


def to_date(year: str, month: str, day: str) -> date | None:
    """A two-digit year is from 1990 to 2060."""
    if len(year) == 2 and int(year) not in OTHER_CALENDARS:
        year = ("20" if int(year) < OTHER_CALENDARS.start else "19") + year
    try:
        return date(int(year), int(month), int(day)) if int(year) in YEARS else None
    except ValueError:
        return None


def in_order(numbers: tuple[str, ...], order: str) -> date | None:
    parts = dict(zip(order, numbers, strict=True))
    return to_date(parts["y"], parts["m"], parts["d"])


def find_order(examples: dict[tuple[str, ...], str], sources: dict[str, str]) -> str:
    """How to read 03/04/26, which the column's other dates may settle. `examples` has a cell for each such date."""
    if may_start_with_year(examples):
        cell = next(iter(examples.values()))
        raise InputError(
            f"{sources[cell]}: {shown(cell)} could have the year first. Say which with --date-order ymd, dmy or mdy."
        )
    witnesses: dict[str, str] = {}
    for numbers, cell in examples.items():
        readings = {order: day for order in ("dmy", "mdy") if (day := in_order(numbers, order))}
        if len(readings) == 1:
            witnesses.setdefault(next(iter(readings)), cell)
        elif len(set(readings.values())) == 2:
            witnesses.setdefault("either", cell)
    if "dmy" in witnesses and "mdy" in witnesses:
        day_first, month_first = witnesses["dmy"], witnesses["mdy"]
        raise InputError(
            f"{sources[day_first]}: {shown(day_first)} has the day first, but {shown(month_first)} "
            f"({sources[month_first]}) has the month first. Correct the column, or choose with --date-order."
        )
    if witnesses.keys() == {"either"}:
        cell = witnesses["either"]
        raise InputError(
            f"{sources[cell]}: {shown(cell)} could have the day or the month first. "
            "Say which with --date-order dmy or --date-order mdy."
        )
    return "mdy" if "mdy" in witnesses else "dmy"


def may_start_with_year(dates: Collection[tuple[str, ...]]) -> bool:
    """24-03-15 is a date with either end as its year. The year is the end that varies less down the column."""
    readable = {order: [numbers for numbers in dates if in_order(numbers, order)] for order in ORDERS}
    year_first, year_last = len(readable["ymd"]), max(len(readable["dmy"]), len(readable["mdy"]))
    if year_first != year_last:
        return year_first > year_last
    firsts = {numbers[0] for numbers in readable["ymd"]}
    lasts = {numbers[-1] for numbers in readable["ymd"]}
    return len(lasts) > max(2, len(firsts))  # two values may be the years around one New Year


def name_months(wordings: Counter[str]) -> dict[str, str]:
    """Each named month's number. "listopada" is November among Polish names, and October among Croatian ones."""
    if not wordings:
        return {}
    from dateparser.data import language_order

    months, foreign = {}, {}
    for words, _ in wordings.most_common(MAX_WORDINGS):
        if month := month_in("en", words):
            months[words] = month
        elif meanings := {code: month for code in language_order[:LANGUAGES] if (month := month_in(code, words))}:
            foreign[words] = meanings
    fitting = {code for code in language_order if all(code in meanings for meanings in foreign.values())}
    for words, meanings in foreign.items():
        found = {meanings[code] for code in fitting or meanings}
        if len(found) == 1:
            months[words] = found.pop()
    return months


@cache
def parser_of(language: str, kind: str, drops_accents: bool = True) -> Any:
    from dateparser.date import DateDataParser

    return DateDataParser([language], settings={"PARSERS": [kind], "DATE_ORDER": "DMY", "NORMALIZE": drops_accents})


@cache
def month_in(language: str, words: str) -> str | None:
    """The month that the words make of a date that lacks only that."""
    # Without its marks, the Thai for March would be January.
    found = parser_of(language, "absolute-time", drops_accents=words.isascii()).get_date_data(f"28 {words} 2020")
    is_whole = found.parts == ("year", "month", "day") and (found.date_obj.day, found.date_obj.year) == (28, 2020)
    return str(found.date_obj.month) if is_whole else None


def why_no_date(cell: str) -> str:
    """The cause, where it is not plain to see."""
    from dateparser.data import language_order

    if len(cell) > LONGEST:
        return ""
    endings = [cell, cell.partition(" ")[2]]  # "Edited 2 weeks ago"
    parsers = (parser_of(code, "relative-time") for code in language_order[:LANGUAGES])
    if any(parser.get_date_data(text).date_obj for parser in parsers for text in endings):
        return "It is a relative date, which counts back from an unknown day: export the reviews with calendar dates."
    return ""
