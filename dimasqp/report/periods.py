"""Spans of days: as `--period` names them, and as a report picks the latest period and what is usual."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from statistics import median
from typing import Any, NamedTuple

from ..data.values import shown
from ..system.errors import InputError

DAY = timedelta(days=1)
USUAL_PERIODS = 12  # before a period, that show what is usual
REVIEWS_A_PERIOD = 20  # fewer would show mostly noise
FEWEST_TO_LEAD = 10  # reviews of the latest period
FINISHED = 0.9  # of a period's days; few files have a review on the very last

# The first day of a date's period, from the finest unit to the coarsest.
UNITS: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: date(day.year, day.month - (day.month - 1) % 3, 1),
    "year": lambda day: date(day.year, 1, 1),
}
LONGEST = {"day": 1, "week": 7, "month": 31, "quarter": 92, "year": 366}  # days
NAMED_UNITS = ("year", "quarter", "month", "day")
SPELLINGS = {"%Y": "year", "%Y-%m": "month", "%B %Y": "month", "%b %Y": "month", "%Y-%m-%d": "day"}
QUARTER = re.compile(r"(\d{4})[ -]?Q([1-4])|Q([1-4])[ -]?(\d{4})", re.IGNORECASE)


def label(day: date, unit: str) -> str:
    in_full = f"{day.day} {day:%b %Y}"
    quarter = f"Q{(day.month + 2) // 3} {day.year}"
    return {"day": in_full, "week": in_full, "month": f"{day:%b %Y}", "quarter": quarter, "year": f"{day.year}"}[unit]


def iso_name(day: date, unit: str) -> str:
    quarter = f"{day.year}-Q{(day.month + 2) // 3}"
    return {"day": day.isoformat(), "month": f"{day:%Y-%m}", "quarter": quarter, "year": f"{day.year}"}[unit]


class Span(NamedTuple):
    """Both days are inside it."""

    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def name(self) -> str:
        """As `--period` takes it: 2021-07, or 2021-01..2021-05."""
        return "..".join(self._ends(iso_name))

    @property
    def label(self) -> str:
        return " to ".join(self._ends(label))

    def _ends(self, spell: Callable[[date, str], str]) -> list[str]:
        fitting = (
            unit for unit in NAMED_UNITS if (UNITS[unit](self.first), period_of(self.last, unit).last) == tuple(self)
        )
        unit = next(fitting)
        if unit == "quarter" and self.days > LONGEST[unit]:
            unit = "month"
        return list(dict.fromkeys(spell(day, unit) for day in self))

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "label": self.label, "first": self.first.isoformat(), "last": self.last.isoformat()}


def period_of(day: date, unit: str) -> Span:
    first = UNITS[unit](day)
    if (date.max - first).days < LONGEST[unit]:
        return Span(first, date.max)
    return Span(first, UNITS[unit](first + LONGEST[unit] * DAY) - DAY)


def parse_period(text: str) -> Span | None:
    if match := QUARTER.fullmatch(text):
        text = f"{match[1] or match[4]}-{3 * int(match[2] or match[3])}"
    for spelling, unit in SPELLINGS.items():
        with suppress(ValueError):
            return period_of(datetime.strptime(text, spelling).date(), "quarter" if match else unit)
    return None


def parse_span(text: str, flag: str) -> Span:
    start, dots, end = text.partition("..")
    first, last = parse_period(start.strip()), parse_period((end if dots else start).strip())
    if first is None or last is None:
        raise InputError(
            f"{flag} takes a day, month, quarter or year, such as 2021-07-05, 2021-07, 2021-Q3 or 2021, "
            f"or a span such as 2021-01..2021-06, not {shown(text)}"
        )
    if last.last < first.first:
        raise InputError(f"{flag} {text}: the span ends before it starts")
    return Span(first.first, last.last)


def precision(days: Collection[date]) -> str:
    """Dates that all fall on the first of a month were given as months, and likewise for quarters and years."""
    return next(unit for unit in NAMED_UNITS if all(UNITS[unit](day) == day for day in days))


def sizes_by(unit: str, counts: Mapping[date, int]) -> dict[Span, int]:
    """The periods that have reviews, in order, and how many."""
    sizes: Counter[date] = Counter()
    for day, count in counts.items():
        sizes[UNITS[unit](day)] += count
    return {period_of(first, unit): sizes[first] for first in sorted(sizes)}


def reporting_unit(counts: Mapping[date, int]) -> str:
    """Months, unless the reviews are of a few weeks only, or too few a month."""
    finest, days = precision(counts), Span(min(counts), max(counts)).days
    if finest == "day" and days < 45:
        return "week" if days > 14 else "day"
    units = list(UNITS)[max(list(UNITS).index(finest), list(UNITS).index("month")) :]
    sizes = {unit: list(sizes_by(unit, counts).values())[-USUAL_PERIODS:] for unit in units}
    possible = [unit for unit in units if len(sizes[unit]) > 2] or units[:1]
    return next((unit for unit in possible if median(sizes[unit]) >= REVIEWS_A_PERIOD), possible[-1])


@dataclass
class Calendar:
    """The period that a report leads with, among the others. Those just before it in `periods` are what is usual."""

    unit: str
    periods: list[Span]
    lead: int  # an index into `periods`
    latest: date  # of the reviews, or the end of its month if dates are months
    against: Span | None = None  # only if the user chose the period

    @property
    def period(self) -> Span:
        return self.periods[self.lead]

    @property
    def usual(self) -> Span:
        return self.against or Span(self.periods[self.before(self.lead)][0].first, self.periods[self.lead - 1].last)

    def before(self, index: int) -> slice:
        """The periods that show what is usual for this one."""
        return slice(0 if self.against else max(0, index - USUAL_PERIODS), index)

    def days_covered(self, period: Span) -> int:
        return Span(period.first, min(period.last, self.latest)).days

    def is_finished(self, period: Span) -> bool:
        return self.days_covered(period) >= FINISHED * period.days


def plan_calendar(counts: Mapping[date, int], period: Span | None, against: Span | None) -> Calendar | None:
    """`counts` has the number of reviews on each day. `None` if they are all of one period."""
    if not counts:
        return None
    unit, latest = reporting_unit(counts), period_of(max(counts), precision(counts)).last
    if period:
        return chosen_calendar(counts, unit, latest, period, against)
    sizes = sizes_by(unit, counts)
    if len(sizes) < 2:
        return None
    periods, reviews = list(sizes), list(sizes.values())
    calendar = Calendar(unit, periods, len(periods) - 1, latest)
    # The first days of a month, or a mistyped year, must not push the last whole month out of the lead.
    for index in range(len(periods) - 1, 0, -1):
        is_small = reviews[index] < median(reviews[calendar.before(index)]) / 2
        if not is_small or (reviews[index] >= FEWEST_TO_LEAD and calendar.is_finished(periods[index])):
            calendar.lead = index
            break
    return calendar


def chosen_calendar(
    counts: Mapping[date, int], unit: str, latest: date, period: Span, against: Span | None
) -> Calendar:
    dated = f"the reviews are dated from {min(counts)} to {max(counts)}"
    for flag, span in (("--period", period), ("--against", against)):
        if span and not any(map(span.holds, counts)):
            raise InputError(f"{flag} {span.name}: no review is of that time; {dated}")
    if against is None:
        earlier = list(sizes_by(unit, {day: count for day, count in counts.items() if day < period.first}))
        if not earlier:
            raise InputError(f"--period {period.name}: no review is earlier, so give --against; {dated}")
        against = Span(earlier[-USUAL_PERIODS:][0].first, period.first - DAY)
    parts = sizes_by(unit, {day: count for day, count in counts.items() if against.holds(day)})
    usual = [Span(max(part.first, against.first), min(part.last, against.last)) for part in parts]
    return Calendar(unit, [*usual, period], len(usual), latest, against)
