"""What is new: the leading period against what is usual, the alerts, and what moved the rating."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..periods import Calendar, Span
from ..reviews import Reviews
from ..tallies import Tally
from .alerts import FEWEST, Spike, find_spikes
from .impact import rating_change
from .quotes import QUOTES, choose_quotes
from .sentences import label
from .trends import series

STRAYS = 0.1  # of a new theme's reviews may be earlier ones, since a model misfiles a few

Figures = dict[str, Any]


class Recent:
    """The reviews of one view, in the periods of the report's calendar."""

    def __init__(self, reviews: Reviews, members: Sequence[int], calendar: Calendar) -> None:
        self.reviews, self.calendar = reviews, calendar
        self.members = np.array(members)
        self.period_of = reviews.columns.period_numbers  # of every review; one past the last for a review in none
        self.sizes = self._count(self.members)
        self.usual = calendar.before(calendar.lead)

    def _count(self, members: Sequence[int] | np.ndarray) -> np.ndarray:
        return np.bincount(self.period_of[members], minlength=len(self.calendar.periods) + 1)[:-1]

    def _span(self, span: Span, reviews: int) -> Figures:
        return span.describe() | {"reviews": int(reviews)}

    def shares(self, tally: Tally) -> Figures:
        """A tally's reviews and share in the leading period, and usually."""
        counts, lead = self._count(tally.reviews), self.calendar.lead
        usual = int(counts[self.usual].sum())
        return {
            "reviews": int(counts[lead]),
            "share": counts[lead] / max(1, self.sizes[lead]),
            "usual_reviews": usual,
            "usual": usual / max(1, self.sizes[self.usual].sum()),
        }

    def figures(self, topics: Sequence[Tally], themes: Sequence[Tally], every_period: bool) -> Figures:
        calendar, lead = self.calendar, self.calendar.lead
        # Themes that were found by their meaning say it all. Those of stems miss what names no aspect.
        watched = [*themes, *([] if self.reviews.has_themes else topics)]
        watched = [each for each in watched if each.side in ("complaint", "praise") and each.is_headline]
        common = [each for each in watched if len(each.reviews) >= FEWEST]
        distinct = list({(each.side, *each.reviews): each for each in reversed(common)}.values())[::-1]
        counts = np.array([self._count(each.reviews) for each in distinct], dtype=int).reshape(-1, len(self.sizes))
        scan = find_spikes(counts, self.sizes, calendar, every_period)
        spikes = self._worth_telling(scan.spikes, distinct, counts)
        figures = {
            "unit": calendar.unit,
            "chosen": calendar.against is not None,
            "period": self._span(calendar.period, self.sizes[lead]),
            "usual": self._span(calendar.usual, self.sizes[self.usual].sum()),
            "until": None if calendar.is_finished(calendar.period) else Span(calendar.latest, calendar.latest).label,
            "later": None,
            "periods": [period.describe() for period in calendar.periods] if every_period else None,
            "tested": scan.tested,
            "alerts": [self._alert(spike, distinct[spike.theme], counts[spike.theme]) for spike in spikes],
        }
        if later := self.sizes[lead + 1 :].sum():
            figures["later"] = self._span(Span(calendar.periods[lead + 1].first, calendar.periods[-1].last), later)
        if self.reviews.columns.rating:
            figures["rating"] = self._rating_change(themes)
        return figures

    def _worth_telling(self, spikes: list[Spike], tallies: list[Tally], counts: np.ndarray) -> list[Spike]:
        """The leading period's and later ones first, complaints before praise, and then by the reviews too many."""
        lead = self.calendar.lead

        def excess(spike: Spike) -> float:
            return counts[spike.theme, spike.period] - spike.usual * self.sizes[spike.period]

        def is_told(spike: Spike) -> bool:
            """As the period before, or as one of this category's themes."""
            tally = tallies[spike.theme]
            for other in spikes:
                if other.theme == spike.theme and other.period + 1 == spike.period < lead:
                    return True
                is_inside = other.period == spike.period and tallies[other.theme].is_inside(tally)
                if is_inside and excess(other) >= excess(spike) / 2:
                    return True
            return False

        fresh = [spike for spike in spikes if not is_told(spike)]
        return sorted(fresh, key=lambda each: (each.period < lead, tallies[each.theme].side, -excess(each)))

    def _alert(self, spike: Spike, tally: Tally, counts: np.ndarray) -> Figures:
        period, count = self.calendar.periods[spike.period], int(counts[spike.period])
        dates = self.reviews.columns.dates
        earlier = sum((dates[review] or period.first) < period.first for review in tally.reviews)
        is_new = max(earlier, counts[self.calendar.before(spike.period)].sum()) <= STRAYS * count
        said = [each for each in tally.mentions if self.period_of[each.review] == spike.period]
        drawn = [index for index in np.flatnonzero(self.sizes) if index >= self.calendar.before(spike.period).start]
        drawn = sorted(drawn[:30], key=lambda index: self.calendar.periods[index])
        return {
            "kind": "new" if is_new else "spike",
            "name": tally.name,
            "side": tally.side,
            "period": period.name,
            "reviews": count,
            "share": count / self.sizes[spike.period],
            "usual": spike.usual,
            "topic": {
                "kind": tally.kind,
                "name": tally.name,
                "side": tally.side,
                "label": label(tally.kind, tally.name),
            },
            "span": self._span(period, self.sizes[spike.period]),
            "current": spike.period >= self.calendar.lead,
            "quotes": choose_quotes(self.reviews, said, QUOTES),
            "periods": [self._span(self.calendar.periods[index], self.sizes[index]) for index in drawn],
            "series": series(counts[None, drawn], self.sizes[drawn])[0],
        }

    def _rating_change(self, themes: Sequence[Tally]) -> Figures | None:
        periods, scores = self.period_of[self.members], self.reviews.columns.scores
        rated = self.members[(self.usual.start <= periods) & (periods <= self.calendar.lead)]
        outcomes = {review: score for review in rated.tolist() if (score := scores[review]) is not None}
        return rating_change(themes, outcomes, self.period_of[list(outcomes)] == self.calendar.lead)
