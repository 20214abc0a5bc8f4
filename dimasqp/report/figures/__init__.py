"""Every figure of the report, as the plain data that `--json` writes and the page shows.

A new figure is a module in this folder. `View.figures` calls it, and templates/sections.js draws it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import mode
from typing import Any

from ..columns import Grouping, tidy
from ..highlighting import excerpt
from ..reviews import UNNAMED, Mention, Reviews
from ..tallies import MAX_TOP, Tally, rank
from .answers import answers, label
from .impact import impacts
from .places import compare_groups
from .statistics import MIN_REVIEWS
from .trends import Timeline

MAX_THEMES = 200  # that are tested, and so listed, beyond the top ones
FULL_VIEWS = 100  # a column's largest groups get trends, impacts, quotes and themes under their topics
BRIEF_ROWS = 20_000  # in each list, shared by a column's other groups
PHRASES = 5

Figures = dict[str, Any]


def leading(tallies: Sequence[Tally], rows: int) -> list[Tally]:
    """The first `rows` tallies of each side."""
    places: Counter[str] = Counter()
    kept = []
    for tally in tallies:
        places[tally.side] += 1
        if places[tally.side] <= rows:
            kept.append(tally)
    return kept


def listed_themes(themes: Sequence[Tally], rows: int) -> list[Tally]:
    common = [tally for tally in themes[:MAX_THEMES] if len(tally.reviews) >= MIN_REVIEWS]
    return list(dict.fromkeys(common + leading(themes, rows)))


def repeated_complaints(mentions: Sequence[Mention]) -> list[Figures]:
    """The pairs of a theme and a remark that the most reviews use, if more than one does, in their commonest words."""
    pairs: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for mention in mentions:
        if mention.side == "complaint" and mention.words:
            pairs[mention.theme, mention.remark].append(mention)
    counts = Counter({pair: len({each.review for each in said}) for pair, said in pairs.items()})
    return [
        {
            "theme": theme,
            "remark": remark,
            "opinion": mode(each.words for each in pairs[theme, remark]),
            "reviews": count,
        }
        for (theme, remark), count in counts.most_common(PHRASES)
        if count > 1
    ]


@dataclass
class View:
    """The figures of all reviews, or of one group's. A view that is not `full` has only its rankings."""

    reviews: Reviews
    members: Sequence[int]
    rows: int
    full: bool = True

    def figures(self) -> Figures:
        mentions = self.reviews.mentions_of(self.members)
        sides, topics, themes = (rank(mentions, kind) for kind in ("side", "category", "theme"))
        lists = {
            "sides": sides,
            "topics": leading(topics, MAX_TOP if self.full else self.rows),
            "themes": listed_themes(themes, self.rows) if self.full else leading(themes, self.rows),
        }
        entries = {tally: self._entry(tally) for tallies in lists.values() for tally in tallies}
        silent = sum(not self.reviews.mentions[review] for review in self.members)
        figures = {
            "reviews": len(self.members),
            "silent": {"reviews": silent, "share": silent / max(1, len(self.members))},
            "full": self.full,
            **{name: [entries[tally] for tally in tallies] for name, tallies in lists.items()},
            "found": {"topics": Counter(each.side for each in topics), "themes": Counter(each.side for each in themes)},
            "phrases": repeated_complaints(mentions),
        }
        if self.full and self.reviews.columns.date:
            figures["time"] = self._add_trends(entries)
        if self.full and self.reviews.columns.rating:
            figures["rating"] = self._add_impacts(entries, topics, themes)
        return figures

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

    def _entry(self, tally: Tally) -> Figures:
        entry: Figures = self._count(tally) | {"valence": tally.valence, "arousal": tally.arousal}
        if self.full and tally.kind != "side":
            entry["quote"] = self._quote(tally, entry["opinions"])
        if self.full and tally.kind == "category":
            themes = sorted(rank(tally.mentions, "theme"), key=lambda theme: theme.name in UNNAMED)
            entry["themes"] = [self._count(theme) for theme in themes[: self.rows]]
            entry["themes_found"] = len(themes)
        return entry

    def _quote(self, tally: Tally, typical: list[str]) -> Figures:
        """An excerpt that stands for the tally: on its commonest theme, in typical words, and with a high score."""
        themes = Counter(mention.theme for mention in tally.mentions if mention.theme not in UNNAMED)
        weights = {words: len(typical) - place for place, words in enumerate(typical)}
        best = max(tally.mentions, key=lambda each: (themes[each.theme], weights.get(each.words, 0), each.score or 0))
        id_, text, quads = self.reviews.content(best.review)
        return {"id": id_, "pieces": excerpt(text, quads[best.position])}

    def _add_trends(self, entries: dict[Tally, Figures]) -> Figures | None:
        dates = {review: day for review in self.members if (day := self.reviews.columns.dates[review])}
        if len(set(dates.values())) < 2:
            for entry in entries.values():
                entry["trend"] = None
            return None
        timeline = Timeline(dates)
        for entry, trend in zip(entries.values(), timeline.trends(list(entries)), strict=True):
            entry["trend"] = trend
        return timeline.describe() | {"undated": len(self.members) - len(dates)}

    def _add_impacts(self, entries: dict[Tally, Figures], *rankings: list[Tally]) -> Figures | None:
        column = self.reviews.columns.ratings
        ratings = {review: rating for review in self.members if (rating := column[review]) is not None}
        for tallies in rankings:
            for tally, impact in zip(tallies, impacts(tallies, ratings), strict=True):
                if tally in entries:
                    entries[tally]["impact"] = impact
        if not ratings:
            return None
        values = list(ratings.values())
        return {
            "reviews": len(values),
            "unrated": len(self.members) - len(values),
            "mean": sum(values) / len(values),
            "lowest": min(values),
            "highest": max(values),
        }


def complaint_tallies(reviews: Reviews, top: int) -> list[Tally]:
    """All complaints as one, then their topics, then their themes."""
    mentions = [mention for mention in reviews.mentions_of(range(len(reviews))) if mention.side == "complaint"]
    topics = rank(mentions, "category")[:MAX_THEMES]
    return [Tally("complaint", "side", "complaint", mentions), *topics, *listed_themes(rank(mentions, "theme"), top)]


def group_figures(reviews: Reviews, grouping: Grouping, complaints: list[Tally], top: int) -> Figures:
    groups = compare_groups(grouping, complaints)
    brief_rows = max(1, min(top, BRIEF_ROWS // len(groups)))
    by_number = {group["number"]: group for group in groups}
    for place, (number, members) in enumerate(grouping.members()):
        full = place < FULL_VIEWS
        group = by_number[number]
        for cell in group["cells"]:
            cell["label"] = label(cell["kind"], cell["name"])
        group["view"] = View(reviews, members, top if full else brief_rows, full).figures()
    return {"column": tidy(grouping.name), "groups": groups}


def rounded(value: Any) -> Any:
    """Round to six decimals, in place, which keeps the files small and the same on every machine."""
    if isinstance(value, dict):
        for key, item in value.items():
            value[key] = rounded(item)
    elif isinstance(value, list):
        value[:] = map(rounded, value)
    return round(float(value), 6) + 0.0 if isinstance(value, float) else value


def build_figures(reviews: Reviews, title: str, source: str, top: int) -> Figures:
    columns = reviews.columns
    groupings = columns.groupings if len(reviews) else []
    complaints = complaint_tallies(reviews, top) if groupings else []
    figures = {
        "title": tidy(title),
        "source": tidy(source),
        "settings": asdict(reviews.cutoffs) | {"top": top, "min_reviews": MIN_REVIEWS},
        "show_contacts": reviews.show_contacts,
        "columns": {"date": columns.date and columns.date.name, "rating": columns.rating and columns.rating.name},
        "scored": any(mention.score is not None for mentions in reviews.mentions for mention in mentions),
        "left_out": {**reviews.left_out, **columns.unread, "first_error": reviews.first_error},
        "unread_languages": dict(reviews.unread_languages.most_common()),
        "ignored": list(reviews.placeholders.ignored.values()),
        "repeated": reviews.placeholders.suspects(len(reviews)),
        **View(reviews, range(len(reviews)), top).figures(),
        "by": [group_figures(reviews, grouping, complaints, top) for grouping in groupings],
    }
    figures = rounded(figures)
    figures["answers"] = answers(figures, figures)
    for column, grouping in enumerate(figures["by"]):
        for group in grouping["groups"]:
            group["view"]["answers"] = answers(figures, group["view"], (column, group))
    return figures
