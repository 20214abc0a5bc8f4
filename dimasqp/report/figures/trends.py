"""What is getting worse: shares over time, and the later half of the reviews against the earlier, or two spans."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import Any

import numpy as np

from ..columns import Columns
from ..periods import REVIEWS_A_PERIOD, UNITS, Span, label, precision, sizes_by
from ..tallies import Tally
from .statistics import MIN_REVIEWS, beyond_chance, could_differ, share_difference, share_interval

MAX_PERIODS = 26
FEW_PERIODS = 6  # are drawn however small they are


def choose_unit(days: Sequence[date], reviews: int) -> str:
    most = min(MAX_PERIODS, max(FEW_PERIODS, reviews // REVIEWS_A_PERIOD))
    units = list(UNITS)[list(UNITS).index(precision(days)) :]
    return next((unit for unit in units if len(set(map(UNITS[unit], days))) <= most), "year")


def series(counts: np.ndarray, sizes: np.ndarray) -> list[list[dict[str, Any]]]:
    """The points of a line for each row of `counts`, which is (lines, periods)."""
    columns = (counts, counts / sizes, *share_interval(counts, sizes))
    return [
        [dict(zip(("reviews", "share", "low", "high"), point, strict=True)) for point in zip(*line, strict=True)]
        for line in zip(*(column.tolist() for column in columns), strict=True)
    ]


class Timeline:
    """The dated reviews of one view."""

    def __init__(self, columns: Columns, members: Sequence[int]) -> None:
        self.day_numbers = columns.day_numbers
        self.counts = Counter(day for review in members if (day := columns.dates[review]))
        self.days = sorted(self.counts)
        self.undated = len(members) - self.counts.total()
        calendar = columns.calendar
        self.chosen = (calendar.against, calendar.period) if calendar and calendar.against else None

    def is_comparable(self) -> bool:
        return all(map(self._size, self.chosen)) if self.chosen else len(self.days) > 1

    def _size(self, span: Span) -> int:
        return sum(count for day, count in self.counts.items() if span.holds(day))

    def _halves(self) -> tuple[Span, Span]:
        """As equal in reviews as they can be without parting the reviews of one date."""
        before, total = list(accumulate(self.counts[day] for day in self.days[:-1])), self.counts.total()
        split = min(range(len(before)), key=lambda i: abs(2 * before[i] - total))
        return Span(self.days[0], self.days[split]), Span(self.days[split + 1], self.days[-1])

    def _describe(self, span: Span, fineness: str) -> dict[str, Any]:
        name = span.label if self.chosen else " to ".join(dict.fromkeys(label(day, fineness) for day in span))
        return {"label": name, "first": str(span.first), "last": str(span.last), "reviews": self._size(span)}

    def compare(self, tallies: Sequence[Tally]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The spans and periods, and a trend for each tally. The trends are corrected together."""
        spans, fineness = self.chosen or self._halves(), precision(self.days)
        unit = choose_unit(self.days, self.counts.total())
        periods = sizes_by(unit, self.counts)
        earlier, later = (self._describe(span, fineness) for span in spans)
        time = {
            "unit": unit,
            "precision": fineness,
            "chosen": bool(self.chosen),
            "earlier": earlier,
            "later": later,
            "periods": [
                {"label": label(first, unit), "first": str(first), "last": str(last), "start": str(first), "reviews": n}
                for (first, last), n in periods.items()
            ],
            "undated": self.undated,
        }
        if not tallies:
            return time, []
        edges = np.array([(span.first.toordinal(), span.last.toordinal() + 1) for span in (*spans, *periods)])
        positions = np.array([np.searchsorted(np.sort(self.day_numbers[each.reviews]), edges) for each in tallies])
        counts = positions[..., 1] - positions[..., 0]  # (tallies, the two spans and then the periods)
        return time, self._trends(counts, earlier["reviews"], later["reviews"], np.array(list(periods.values())))

    def _trends(self, counts: np.ndarray, before: int, after: int, sizes: np.ndarray) -> list[dict[str, Any]]:
        earlier, later, by_period = counts[:, 0], counts[:, 1], counts[:, 2:]
        change = share_difference(later, after, earlier, before)
        tested = could_differ(earlier + later, after, before)
        significant = beyond_chance(change.p, tested)
        is_drawn = significant | (by_period.sum(axis=1) >= MIN_REVIEWS)
        lines = iter(series(by_period[is_drawn], sizes))
        return [
            {
                "change": change.value[i],
                "low": change.low[i],
                "high": change.high[i],
                "tested": bool(tested[i]),
                "significant": bool(significant[i]),
                "earlier": {"reviews": int(earlier[i]), "share": earlier[i] / before},
                "later": {"reviews": int(later[i]), "share": later[i] / after},
                "series": next(lines) if is_drawn[i] else None,
            }
            for i in range(len(counts))
        ]
