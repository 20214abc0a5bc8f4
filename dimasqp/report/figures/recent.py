"""What is new: the leading period against what is usual, the alerts, and what moved the rating."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..opinions import Integers
from ..periods import Calendar, Span
from ..reviews import Reviews
from ..tallies import Ranking, Tally, count_in
from .alerts import FEWEST, WORDS, Spike, find_spikes
from .bursts import Burst, Wording
from .impact import rating_change
from .quotes import QUOTES, choose_quotes
from .sentences import label
from .trends import series

STRAYS = 0.1  # of a new theme's reviews may be earlier ones, since a model misfiles a few

Figures = dict[str, Any]


class Recent:
    """The reviews of one view, in the periods of the report's calendar."""

    def __init__(self, reviews: Reviews, members: Integers, calendar: Calendar) -> None:
        self.reviews, self.members, self.calendar = reviews, members, calendar
        self.period_of = reviews.columns.period_numbers  # of every review; one past the last for a review in none
        self.sizes = np.bincount(self.period_of[members], minlength=len(calendar.periods) + 1)[:-1]
        self.usual = calendar.before(calendar.lead)

    def _span(self, span: Span, reviews: int) -> Figures:
        return span.describe() | {"reviews": int(reviews)}

    def shares(self, tallies: Sequence[Tally]) -> list[Figures]:
        """Each tally's reviews and share in the leading period, and usually."""
        counts, lead = count_in(tallies, self.period_of, len(self.sizes)), self.calendar.lead
        size, usual_size = max(1, int(self.sizes[lead])), max(1, int(self.sizes[self.usual].sum()))
        return [
            {"reviews": now, "share": now / size, "usual_reviews": usual, "usual": usual / usual_size}
            for now, usual in zip(counts[:, lead].tolist(), counts[:, self.usual].sum(axis=1).tolist(), strict=True)
        ]

    def _watched(self, topics: Ranking, themes: Ranking) -> list[Tally]:
        """Themes that were found by their meaning say it all. Those of stems miss what names no aspect."""
        watched: dict[tuple[str, bytes], Tally] = {}
        for ranking in [themes] if self.reviews.has_themes else [themes, topics]:
            has_side = ranking.on_side("complaint") | ranking.on_side("praise")
            for tally in ranking.tallies(np.flatnonzero(has_side & ranking.is_headline & (ranking.sizes >= FEWEST))):
                watched.setdefault((tally.side, tally.reviews.tobytes()), tally)
        return list(watched.values())

    def figures(self, topics: Ranking, themes: Ranking, every_period: bool) -> Figures:
        calendar, lead = self.calendar, self.calendar.lead
        watched = self._watched(topics, themes)
        counts = count_in(watched, self.period_of, len(self.sizes))
        scan = find_spikes(counts, self.sizes, calendar, every_period)
        spikes = scan.spikes
        bursts = self._bursts(spikes, watched) if every_period else []
        for burst in bursts:
            watched.append(burst.tally)
            spikes.append(Spike(len(watched) - 1, lead, self.shares([burst.tally])[0]["usual"]))
        counts = np.vstack([counts, count_in([burst.tally for burst in bursts], self.period_of, len(self.sizes))])
        spikes = self._worth_telling(spikes, watched, counts)
        marks = {tally: {"words": words, "rows": tally.reviews.tolist()} for tally, words in bursts}
        figures = {
            "unit": calendar.unit,
            "chosen": calendar.against is not None,
            "period": self._span(calendar.period, self.sizes[lead]),
            "usual": self._span(calendar.usual, self.sizes[self.usual].sum()),
            "until": None if calendar.is_finished(calendar.period) else Span(calendar.latest, calendar.latest).label,
            "later": None,
            "periods": [period.describe() for period in calendar.periods] if every_period else None,
            "tested": scan.tested,
            "alerts": [
                self._alert(spike, watched[spike.theme], counts[spike.theme]) | marks.get(watched[spike.theme], {})
                for spike in spikes
            ],
        }
        if later := self.sizes[lead + 1 :].sum():
            figures["later"] = self._span(Span(calendar.periods[lead + 1].first, calendar.periods[-1].last), later)
        if self.reviews.columns.rating:
            figures["rating"] = self._rating_change(themes)
        return figures

    def _bursts(self, spikes: list[Spike], tallies: list[Tally]) -> list[Burst]:
        """A theme that has risen as steeply as a word must tells its incident. Any other is mostly something else."""
        latest = [(tallies[spike.theme], spike.usual) for spike in spikes if spike.period == self.calendar.lead]
        alerted = [tally for tally, usual in latest if self.shares([tally])[0]["share"] >= WORDS.ratio * usual]
        told = {review for tally in alerted if tally.side == "complaint" for review in tally.reviews.tolist()}
        return Wording(self.reviews, self.calendar).bursts(told)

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
        days = self.reviews.columns.day_numbers[tally.reviews]
        earlier = np.sum((days > 0) & (days < period.first.toordinal()))
        is_new = max(earlier, counts[self.calendar.before(spike.period)].sum()) <= STRAYS * count
        said = tally.opinions[self.period_of[self.reviews.opinions.review[tally.opinions]] == spike.period]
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
            "quotes": choose_quotes(self.reviews, said, QUOTES, tally.name),
            "periods": [self._span(self.calendar.periods[index], self.sizes[index]) for index in drawn],
            "series": series(counts[None, drawn], self.sizes[drawn])[0],
        }

    def _rating_change(self, themes: Ranking) -> Figures | None:
        periods, scores = self.period_of[self.members], self.reviews.columns.scores
        is_compared = (self.usual.start <= periods) & (periods <= self.calendar.lead)
        rated = self.members[is_compared & ~np.isnan(scores[self.members])]
        return rating_change(themes, rated, scores[rated], self.period_of[rated] == self.calendar.lead)
