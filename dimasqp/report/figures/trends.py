"""What is getting worse: shares over time, and the later half of the reviews against the earlier, or two spans."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import Any

import numpy as np

from ..columns import Columns, span_numbers
from ..opinions import Integers
from ..periods import REVIEWS_A_PERIOD, UNITS, Span, label, precision, sizes_by
from ..tallies import Tally, count_in
from .statistics import DECIMALS, MIN_REVIEWS, beyond_chance, could_differ, share_difference, share_interval

MAX_PERIODS = 26
FEW_PERIODS = 6  # are drawn however small they are


def choose_unit(days: Sequence[date], reviews: int) -> str:
    most = min(MAX_PERIODS, max(FEW_PERIODS, reviews // REVIEWS_A_PERIOD))
    units = list(UNITS)[list(UNITS).index(precision(days)) :]
    return next((unit for unit in units if len(set(map(UNITS[unit], days))) <= most), "year")


def series(counts: np.ndarray, sizes: np.ndarray) -> list[list[dict[str, Any]]]:
    """The points of a line for each row of `counts`, which is (lines, periods)."""
    columns = (counts, *(shares.round(DECIMALS) + 0.0 for shares in (counts / sizes, *share_interval(counts, sizes))))
    return [
        [{"reviews": n, "share": share, "low": low, "high": high} for n, share, low, high in zip(*line, strict=True)]
        for line in zip(*(column.tolist() for column in columns), strict=True)
    ]


class Timeline:
    """The dated reviews of one view."""

    def __init__(self, columns: Columns, members: Integers) -> None:
        self.day_numbers = columns.day_numbers
        self.counts = Counter(day for review in members.tolist() if (day := columns.dates[review]))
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

    def compare(
        self, tallies: Sequence[Tally], is_shown: Sequence[bool]
    ) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The spans and periods, and a trend for each tally. The trends are corrected together.

        One that is not shown gets a line only if it has moved.
        """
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
        by_span = [
            count_in(tallies, span_numbers(self.day_numbers, each), len(each)) for each in (spans, list(periods))
        ]
        sizes = np.array(list(periods.values()))
        return time, self._trends(np.hstack(by_span), earlier["reviews"], later["reviews"], sizes, is_shown)

    def _trends(
        self, counts: Integers, before: int, after: int, sizes: Integers, is_shown: Sequence[bool]
    ) -> list[dict[str, Any]]:
        earlier, later, by_period = counts[:, 0], counts[:, 1], counts[:, 2:]
        change = share_difference(later, after, earlier, before)
        tested = could_differ(earlier + later, after, before)
        significant = beyond_chance(change.p, tested)
        is_drawn = significant | ((by_period.sum(axis=1) >= MIN_REVIEWS) & is_shown)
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
