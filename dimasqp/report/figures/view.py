"""The figures of one set of reviews: all of them, or one group's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from ..reviews import LEFT_OVER, UNNAMED, Reviews
from ..tallies import MAX_TOP, Tally, rank
from .answers import PROBLEMS
from .impact import MIN_RATED, describe_ratings, impacts
from .quotes import QUOTES, choose_quotes
from .recent import Recent
from .sentences import label
from .trends import Timeline

MAX_THEMES = 200  # that are tested, and so listed, beyond the top ones; but a file's own themes are all listed
PHRASES = 5

Figures = dict[str, Any]


def leading(tallies: Sequence[Tally], rows: int) -> list[Tally]:
    """The first `rows` tallies of each side, and as many as it takes to have that many headlines."""
    places: Counter[tuple[str, bool]] = Counter()
    kept = []
    for tally in tallies:
        if places[tally.side, True] < rows and places[tally.side, tally.is_headline] < rows:
            places[tally.side, tally.is_headline] += 1
            kept.append(tally)
    return kept


def listed_themes(themes: Sequence[Tally], rows: int, most: int = MAX_THEMES, fewest: int = MIN_RATED) -> list[Tally]:
    listed = {tally for tally in themes[:most] if len(tally.reviews) >= fewest}.union(leading(themes, rows))
    return [tally for tally in themes if tally in listed]


def repeated_complaints(themes: Sequence[Tally]) -> list[Figures]:
    """The pairs of a theme and a remark that the most reviews use, if more than one does."""
    counts: Counter[tuple[str, str]] = Counter()
    for theme in themes:
        if theme.side == "complaint" and len(theme.reviews) > 1 and theme.is_headline:
            said = dict.fromkeys((each.review, each.remark) for each in theme.mentions if each.remark)
            counts.update((theme.name, remark) for _, remark in said)
    commonest = counts.most_common(PHRASES)
    return [{"theme": theme, "remark": remark, "reviews": count} for (theme, remark), count in commonest if count > 1]


def without_left_over(themes: Sequence[Tally]) -> list[Tally]:
    return [tally for tally in themes if tally.name != LEFT_OVER]


@dataclass
class View:
    """The figures of all reviews, or of one group's. A view that is not `full` has only its rankings."""

    reviews: Reviews
    members: Sequence[int]
    rows: int
    full: bool = True
    is_group: bool = False

    def figures(self) -> Figures:
        mentions = self.reviews.mentions_of(self.members)
        sides, topics, filed = (rank(mentions, kind) for kind in ("side", "category", "theme"))
        themes = without_left_over(filed)
        lists = {
            "sides": sides,
            "topics": leading(topics, MAX_TOP if self.full else self.rows),
            "themes": self._listed(themes),
        }
        entries = {tally: self._entry(tally) for tallies in lists.values() for tally in tallies}
        silent = sum(not self.reviews.mentions[review] for review in self.members)
        figures = {
            "reviews": len(self.members),
            "silent": {"reviews": silent, "share": silent / max(1, len(self.members))},
            "full": self.full,
            **{name: [entries[tally] for tally in tallies] for name, tallies in lists.items()},
            "left_over": [self._left_over(tally) for tally in filed if tally.name == LEFT_OVER],
            "found": {
                "topics": Counter(each.side for each in topics),
                "themes": Counter(each.side for each in themes),
                "named_complaints": sum(each.side == "complaint" and each.is_headline for each in topics + themes),
            },
            "phrases": repeated_complaints(themes),
        }
        if not self.full:
            return figures
        self._add_quotes(entries, lists["topics"], lists["themes"])
        if self.reviews.columns.date:
            figures["time"] = self._add_trends(entries)
            figures["recent"] = self._add_recent(entries, topics, filed)
        if self.reviews.columns.rating:
            figures["rating"] = self._add_impacts(entries, topics, filed)
        return figures

    def _listed(self, themes: list[Tally]) -> list[Tally]:
        if not self.full:
            return leading(themes, self.rows)
        if self.is_group:
            return listed_themes(themes, self.rows)
        return themes if self.reviews.has_themes else listed_themes(themes, self.rows, fewest=1)

    def _count(self, tally: Tally) -> Figures:
        return {
            "kind": tally.kind,
            "name": tally.name,
            "label": label(tally.kind, tally.name),
            "side": tally.side,
            "reviews": len(tally.reviews),
            "share": len(tally.reviews) / len(self.members),
            "opinions": tally.typical_opinions(),
        }

    def _left_over(self, tally: Tally) -> Figures:
        return self._count(tally) | {"mentions": len(tally.mentions)}

    def _entry(self, tally: Tally) -> Figures:
        entry = self._count(tally) | {"valence": tally.valence, "arousal": tally.arousal, "headline": tally.is_headline}
        if tally.kind == "theme":
            entry["category"] = tally.category
        if self.full and tally.kind == "category":
            themes = without_left_over(rank(tally.mentions, "theme"))
            themes.sort(key=lambda theme: theme.name in UNNAMED)
            entry["themes"] = [self._count(theme) for theme in themes[: self.rows]]
            entry["themes_found"] = len(themes)
        return entry

    def _add_quotes(self, entries: dict[Tally, Figures], topics: list[Tally], themes: list[Tally]) -> None:
        """A group has them only for the rows that its page shows."""
        for tallies, count in ((topics, 1), (themes, QUOTES if self.reviews.has_themes else 1)):
            for tally in leading(tallies, max(self.rows, PROBLEMS)) if self.is_group else tallies:
                entries[tally]["quotes"] = choose_quotes(self.reviews, tally.mentions, count)

    def _add_trends(self, entries: dict[Tally, Figures]) -> Figures | None:
        timeline = Timeline(self.reviews.columns, self.members)
        time, trends = timeline.compare(list(entries)) if timeline.is_comparable() else (None, [])
        for entry, trend in zip_longest(entries.values(), trends):
            entry["trend"] = trend
        return time

    def _add_recent(self, entries: dict[Tally, Figures], topics: list[Tally], themes: list[Tally]) -> Figures | None:
        if self.reviews.columns.calendar is None:
            return None
        recent = Recent(self.reviews, self.members, self.reviews.columns.calendar)
        figures = recent.figures(topics, themes, every_period=not self.is_group)
        current = [alert for alert in figures["alerts"] if alert["period"] == figures["period"]["name"]]
        kinds = {(alert["side"], alert["topic"]["kind"], alert["name"]): alert["kind"] for alert in current}
        for tally, entry in entries.items():
            alert = kinds.get((tally.side, tally.kind, tally.name))
            if alert or tally.kind == "side" or not self.is_group:
                entry["latest"] = recent.shares(tally) | {"alert": alert}
        return figures

    def _add_impacts(self, entries: dict[Tally, Figures], *rankings: list[Tally]) -> Figures | None:
        columns = self.reviews.columns
        scores = {review: score for review in self.members if (score := columns.scores[review]) is not None}
        for tallies in rankings:
            for tally, impact in zip(tallies, impacts(tallies, scores), strict=True):
                if tally in entries:
                    entries[tally]["impact"] = impact
        return describe_ratings(columns, self.members)
