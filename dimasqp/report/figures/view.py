"""The figures of one set of reviews: all of them, or one group's."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...data.sides import SIDES
from ..opinions import LEFT_OVER, UNNAMED, Integers
from ..options import MAX_TOP
from ..reviews import Reviews
from ..tallies import Ranking, Tally, places_within
from .answers import PROBLEMS
from .impact import MIN_RATED, describe_ratings, impacts
from .quotes import QUOTES, choose_quotes
from .recent import Recent
from .sentences import label
from .trends import Timeline

MAX_THEMES = 200  # that are tested, and so listed, beyond the top ones; but a file's own themes are all listed
PHRASES = 5
LISTS = {"sides": "side", "topics": "category", "themes": "theme"}

Figures = dict[str, Any]
Mask = NDArray[np.bool_]


def leading(ranking: Ranking, rows: int) -> Mask:
    """The first `rows` tallies of each side, and as many as it takes to have that many headlines."""
    is_filed = ~ranking.named(LEFT_OVER)
    kept = np.zeros(len(ranking), dtype=bool)
    for side in SIDES:
        on_side = is_filed & ranking.on_side(side)
        headlines = np.flatnonzero(on_side & ranking.is_headline)[:rows]
        end = headlines[-1] if len(headlines) == rows else len(ranking)
        kept[headlines] = kept[np.flatnonzero(on_side[:end] & ~ranking.is_headline[:end])[:rows]] = True
    return kept


def listed_themes(themes: Ranking, rows: int, fewest: int = MIN_RATED) -> Mask:
    is_filed = ~themes.named(LEFT_OVER)
    return leading(themes, rows) | (is_filed & (is_filed.cumsum() <= MAX_THEMES) & (themes.sizes >= fewest))


def count_by_side(sides: Integers) -> dict[str, int]:
    return {side: count for side, count in zip(SIDES, np.bincount(sides).tolist(), strict=False) if count}


class View:
    """The figures of all reviews, or of one group's. A view that is not `full` has only its rankings."""

    def __init__(self, reviews: Reviews, members: Integers, rows: int, full: bool = True, is_group: bool = False):
        self.reviews, self.members, self.rows, self.full, self.is_group = reviews, members, rows, full, is_group
        self.opinions, self.mentions = reviews.opinions.of_reviews(members)
        self.rankings = {name: Ranking(reviews, self.opinions, kind) for name, kind in LISTS.items()}
        self.listed = {name: np.flatnonzero(self._listed(name)) for name in LISTS}
        self.tallies = {name: self.rankings[name].tallies(places) for name, places in self.listed.items()}

    def _listed(self, name: str) -> Mask:
        ranking = self.rankings[name]
        if name == "sides" or not self.full:
            return leading(ranking, self.rows)
        if name == "topics":
            return leading(ranking, MAX_TOP)
        if self.is_group:
            return listed_themes(ranking, self.rows)
        return ~ranking.named(LEFT_OVER) if self.reviews.has_themes else listed_themes(ranking, self.rows, fewest=1)

    def figures(self) -> Figures:
        lists = {name: self._entries(name) for name in LISTS}
        silent = int((self.mentions == 0).sum())
        figures = {
            "reviews": len(self.members),
            "silent": {"reviews": silent, "share": silent / max(1, len(self.members))},
            "full": self.full,
            **lists,
            "left_over": self._left_over(),
            "found": self._found(),
            "phrases": self._repeated_complaints(),
        }
        if not self.full:
            return figures
        entries = {tally: entry for name in LISTS for tally, entry in zip(self.tallies[name], lists[name], strict=True)}
        self._add_themes(lists["topics"])
        self._add_quotes(lists["topics"], "topics")
        self._add_quotes(lists["themes"], "themes")
        if self.reviews.columns.date:
            figures["time"] = self._add_trends(entries)
            figures["recent"] = self._add_recent(entries)
        if self.reviews.columns.rating:
            figures["rating"] = self._add_impacts(lists)
        return figures

    def _counts(self, ranking: Ranking, places: Integers) -> list[Figures]:
        kind, total = ranking.kind, len(self.members)
        sides, sizes = ranking.sides[places].tolist(), ranking.sizes[places].tolist()
        columns = zip(ranking.names(places), sides, sizes, ranking.typical_opinions(places), strict=True)
        return [
            {
                "kind": kind,
                "name": name,
                "label": label(kind, name),
                "side": SIDES[side],
                "reviews": size,
                "share": size / total,
                "opinions": words,
            }
            for name, side, size, words in columns
        ]

    def _entries(self, name: str) -> list[Figures]:
        ranking, places = self.rankings[name], self.listed[name]
        entries = self._counts(ranking, places)
        means = (ranking.means(column, places) for column in ("valence", "arousal"))
        for entry, tally, valence, arousal in zip(entries, self.tallies[name], *means, strict=True):
            entry |= {"valence": valence, "arousal": arousal, "headline": tally.is_headline}
            if name == "themes":
                entry["category"] = tally.category
        return entries

    def _left_over(self) -> list[Figures]:
        themes = self.rankings["themes"]
        places = np.flatnonzero(themes.named(LEFT_OVER))
        mentions = themes.mentions[places].tolist()
        return [entry | {"mentions": n} for entry, n in zip(self._counts(themes, places), mentions, strict=True)]

    def _found(self) -> Figures:
        topics, themes = self.rankings["topics"], self.rankings["themes"]
        named = sum(int((each.is_headline & each.on_side("complaint")).sum()) for each in (topics, themes))
        return {
            "topics": count_by_side(topics.sides),
            "themes": count_by_side(themes.sides[~themes.named(LEFT_OVER)]),
            "named_complaints": named,
        }

    def _repeated_complaints(self) -> list[Figures]:
        """The pairs of a theme and a remark that the most reviews use, if more than one does."""
        themes = self.rankings["themes"]
        places, codes, counts = themes.remarks
        wanted = np.flatnonzero((themes.is_headline & themes.on_side("complaint"))[places])
        best = wanted[np.argsort(-counts[wanted], kind="stable")[:PHRASES]]
        return [
            {"theme": theme, "remark": self.reviews.opinions.remark.names[code], "reviews": int(count)}
            for theme, code, count in zip(themes.names(places[best]), codes[best], counts[best], strict=True)
        ]

    def _add_themes(self, topics: list[Figures]) -> None:
        """Under each category, its commonest."""
        themes = Ranking(self.reviews, self.opinions, "theme", by_category=True)
        is_unnamed = themes.named(*UNNAMED)
        places = np.concatenate([np.flatnonzero(~is_unnamed), np.flatnonzero(is_unnamed & ~themes.named(LEFT_OVER))])
        homes = themes.categories.codes[places] * len(SIDES) + themes.sides[places]
        is_shown = places_within(homes) < self.rows
        found, shown = np.bincount(homes)[homes[is_shown]].tolist(), places[is_shown]
        under: dict[tuple[str, str], Figures] = defaultdict(lambda: {"themes": [], "themes_found": 0})
        for entry, category, count in zip(self._counts(themes, shown), themes.categories.at(shown), found, strict=True):
            under[entry["side"], category]["themes"].append(entry)
            under[entry["side"], category]["themes_found"] = count
        for topic in topics:
            topic |= under[topic["side"], topic["name"]]

    def _on_page(self, name: str) -> list[bool]:
        """For each listed tally, whether it needs quotes and a line. A group's page shows only its leading ones."""
        return (leading(self.rankings[name], max(self.rows, PROBLEMS)) | (not self.is_group))[
            self.listed[name]
        ].tolist()

    def _add_quotes(self, entries: list[Figures], name: str) -> None:
        is_phrase = name == "themes" and self.reviews.has_themes
        count = QUOTES if is_phrase else 1
        for entry, tally, is_shown in zip(entries, self.tallies[name], self._on_page(name), strict=True):
            if is_shown and (tally.side in ("complaint", "praise") or not self.is_group):
                entry["quotes"] = choose_quotes(self.reviews, tally.opinions, count, tally.name if is_phrase else "")

    def _add_trends(self, entries: dict[Tally, Figures]) -> Figures | None:
        timeline = Timeline(self.reviews.columns, self.members)
        is_shown = [each for name in LISTS for each in self._on_page(name)]
        time, trends = timeline.compare(list(entries), is_shown) if timeline.is_comparable() else (None, [])
        for entry, trend in zip_longest(entries.values(), trends):
            entry["trend"] = trend
        return time

    def _add_recent(self, entries: dict[Tally, Figures]) -> Figures | None:
        if self.reviews.columns.calendar is None:
            return None
        recent = Recent(self.reviews, self.members, self.reviews.columns.calendar)
        figures = recent.figures(self.rankings["topics"], self.rankings["themes"], every_period=not self.is_group)
        current = [alert for alert in figures["alerts"] if alert["period"] == figures["period"]["name"]]
        kinds = {(alert["side"], alert["topic"]["kind"], alert["name"]): alert["kind"] for alert in current}
        for (tally, entry), shares in zip(entries.items(), recent.shares(list(entries)), strict=True):
            entry["latest"] = shares | {"alert": kinds.get((tally.side, tally.kind, tally.name))}
        return figures

    def _add_impacts(self, lists: dict[str, list[Figures]]) -> Figures | None:
        scores = self.reviews.columns.scores
        rated = self.members[~np.isnan(scores[self.members])]
        for name in ("topics", "themes"):
            found = impacts(self.rankings[name], rated, scores[rated])
            for entry, place in zip(lists[name], self.listed[name].tolist(), strict=True):
                entry["impact"] = found.get(place)
        return describe_ratings(self.reviews.columns, self.members)
