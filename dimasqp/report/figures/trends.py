"""What is getting worse: shares over time, and the later half of the reviews against the earlier."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from typing import Any

import numpy as np

from ..tallies import Tally
from .statistics import MIN_REVIEWS, beyond_chance, share_difference, share_interval

MAX_PERIODS = 26
REVIEWS_A_PERIOD = 20  # on average; fewer would draw mostly noise
FEW_PERIODS = 6  # are drawn however small they are

# The first day of a date's period, from the finest unit to the coarsest.
UNITS: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: date(day.year, day.month - (day.month - 1) % 3, 1),
    "year": lambda day: date(day.year, 1, 1),
}


def precision(days: Sequence[date]) -> str:
    """Dates that all fall on the first of a month were given as months, and likewise for quarters and years."""
    return next(unit for unit in ("year", "quarter", "month", "day") if all(UNITS[unit](day) == day for day in days))


def choose_unit(days: Sequence[date], reviews: int) -> str:
    most = min(MAX_PERIODS, max(FEW_PERIODS, reviews // REVIEWS_A_PERIOD))
    units = list(UNITS)[list(UNITS).index(precision(days)) :]
    return next((unit for unit in units if len(set(map(UNITS[unit], days))) <= most), "year")


def label(day: date, unit: str) -> str:
    in_full = f"{day.day} {day:%b %Y}"
    quarter = f"Q{(day.month + 2) // 3} {day.year}"
    return {"day": in_full, "week": in_full, "month": f"{day:%b %Y}", "quarter": quarter, "year": f"{day.year}"}[unit]


class Timeline:
    """The dated reviews of one view. They must have at least two different dates."""

    def __init__(self, dates: Mapping[int, date]) -> None:
        self.dates = dates
        self.counts = Counter(dates.values())
        self.days = sorted(self.counts)
        self.unit = choose_unit(self.days, len(dates))
        # The halves are as equal in reviews as they can be without parting the reviews of one date.
        before = list(accumulate(self.counts[day] for day in self.days[:-1]))
        self.split = 1 + min(range(len(before)), key=lambda i: abs(2 * before[i] - len(dates)))
        self.earlier, self.later = before[self.split - 1], len(dates) - before[self.split - 1]
        self.periods: dict[date, list[date]] = {}
        for day in self.days:
            self.periods.setdefault(UNITS[self.unit](day), []).append(day)
        self.period_sizes = np.array([self._size(days) for days in self.periods.values()])

    def _size(self, days: list[date]) -> int:
        return sum(self.counts[day] for day in days)

    def _span(self, days: list[date], name: str | None = None) -> dict[str, Any]:
        unit = precision(self.days)
        name = name or " to ".join(dict.fromkeys([label(days[0], unit), label(days[-1], unit)]))
        return {"label": name, "first": days[0].isoformat(), "last": days[-1].isoformat(), "reviews": self._size(days)}

    def describe(self) -> dict[str, Any]:
        return {
            "unit": self.unit,
            "precision": precision(self.days),
            "earlier": self._span(self.days[: self.split]),
            "later": self._span(self.days[self.split :]),
            "periods": [
                self._span(days, label(start, self.unit)) | {"start": start.isoformat()}
                for start, days in self.periods.items()
            ],
        }

    def _series(self, days: list[date]) -> list[dict[str, Any]]:
        found = Counter(map(UNITS[self.unit], days))
        counts = np.array([found[start] for start in self.periods])
        low, high = share_interval(counts, self.period_sizes)
        return [
            {"reviews": int(count), "share": count / size, "low": low[i], "high": high[i]}
            for i, (count, size) in enumerate(zip(counts, self.period_sizes, strict=True))
        ]

    def trends(self, tallies: Sequence[Tally]) -> list[dict[str, Any]]:
        """One for each tally. They are corrected together."""
        if not tallies:
            return []
        dated = [[self.dates[review] for review in tally.reviews if review in self.dates] for tally in tallies]
        totals = np.array([len(days) for days in dated])
        later = np.array([sum(day >= self.days[self.split] for day in days) for days in dated])
        earlier = totals - later
        change = share_difference(later, self.later, earlier, self.earlier)
        tested = totals >= MIN_REVIEWS
        significant = beyond_chance(change.p, tested)
        return [
            {
                "change": change.value[i],
                "low": change.low[i],
                "high": change.high[i],
                "significant": bool(significant[i]),
                "earlier": {"reviews": int(earlier[i]), "share": earlier[i] / self.earlier},
                "later": {"reviews": int(later[i]), "share": later[i] / self.later},
                "series": self._series(days) if tested[i] else None,
            }
            for i, days in enumerate(dated)
        ]
