"""Every figure of the report, as the plain data that `--json` writes and the page shows.

A new figure is a module in this folder. `View.figures` in view.py calls it, and templates/sections.js draws it.
"""

from dataclasses import asdict
from typing import Any

import numpy as np

from ..columns import Grouping, tidy
from ..contacts import mask
from ..options import Findings
from ..reviews import Reviews
from ..tallies import Ranking, Tally
from .answers import answers
from .places import compare_groups
from .statistics import DECIMALS, MIN_REVIEWS
from .view import MAX_THEMES, View, listed_themes

FULL_VIEWS = 100  # a column's largest groups get trends, impacts, quotes and themes under their topics
BRIEF_ROWS = 20_000  # in each list, shared by a column's other groups
ALERTS = 5  # that earlier periods may fill `alerts` up to
ALERT_KEYS = ("kind", "name", "side", "period", "reviews", "share", "usual")
ROUNDED = {"series", "quotes", "opinions"}  # keys under which nothing is left to round

Figures = dict[str, Any]


def complaint_tallies(reviews: Reviews, top: int) -> list[Tally]:
    """All complaints as one, then their topics, then their themes."""
    rows = reviews.opinions.on_side("complaint")
    topics, themes = Ranking(reviews, rows, "category"), Ranking(reviews, rows, "theme")
    every = Tally("side", "complaint", "complaint", "", False, rows, np.unique(reviews.opinions.review[rows]))
    common = np.flatnonzero(listed_themes(themes, top, fewest=MIN_REVIEWS))
    return [every, *topics.tallies(np.arange(len(topics))[:MAX_THEMES]), *themes.tallies(common)]


def group_figures(reviews: Reviews, grouping: Grouping, complaints: list[Tally], top: int) -> Figures:
    groups = compare_groups(grouping, complaints)
    brief_rows = max(1, min(top, BRIEF_ROWS // len(groups)))
    by_number = {group["number"]: group for group in groups}
    for place, (number, members) in enumerate(grouping.members()):
        full = place < FULL_VIEWS
        view = View(reviews, members, top if full else brief_rows, full, is_group=True)
        by_number[number]["view"] = view.figures()
    tested = sum(tally.is_headline and len(tally.reviews) >= MIN_REVIEWS for tally in complaints)
    return {"column": tidy(grouping.name), "tested": tested, "groups": groups}


def chief_alerts(recent: Figures | None) -> list[Figures]:
    """All of the leading period's, and the largest earlier ones while there is room."""
    alerts = recent["alerts"] if recent else []
    chief = [alert for place, alert in enumerate(alerts) if alert["current"] or place < ALERTS]
    return [{key: alert[key] for key in ALERT_KEYS} for alert in chief]


def describe_findings(findings: Findings, themes: list[Figures], show_contacts: bool) -> Figures:
    """Of the themes that it names, those that are in the figures, the commonest first."""

    def among(pairs: set[tuple[str, str]]) -> list[Figures]:
        shown = {(side, tidy(name if show_contacts else mask(name))) for side, name in pairs}
        found = [theme for theme in themes if (theme["side"], theme["name"]) in shown]
        return [{key: theme[key] for key in ("kind", "name", "side", "reviews", "share")} for theme in found]

    return asdict(findings) | {"proposed": among(findings.proposed), "lacking": among(findings.lacking)}


def round_in_place(figures: Figures | list[Any]) -> None:
    for key, value in figures.items() if isinstance(figures, dict) else enumerate(figures):
        if isinstance(value, float):
            figures[key] = round(float(value), DECIMALS) + 0.0  # type: ignore[index]
        elif isinstance(value, (dict, list)) and key not in ROUNDED:
            round_in_place(value)


def build_figures(reviews: Reviews, title: str, source: str, top: int, findings: Findings | None = None) -> Figures:
    columns = reviews.columns
    groupings = columns.groupings if len(reviews) else []
    complaints = complaint_tallies(reviews, top) if groupings else []
    figures = {
        "title": tidy(title),
        "source": tidy(source),
        "settings": asdict(reviews.cutoffs) | {"top": top, "min_reviews": MIN_REVIEWS},
        "show_contacts": reviews.show_contacts,
        "columns": {"date": columns.date and columns.date.name, "rating": columns.rating and columns.rating.name},
        "has_themes": reviews.has_themes,
        "scored": not np.isnan(reviews.opinions.score).all(),
        "left_out": {**reviews.left_out, **columns.unread, "first_error": reviews.first_error},
        "unread_languages": dict(reviews.unread_languages.most_common()),
        "ignored": list(reviews.placeholders.ignored.values()),
        "repeated": reviews.placeholders.suspects(len(reviews)),
        **View(reviews, np.arange(len(reviews)), top).figures(),
        "by": [group_figures(reviews, grouping, complaints, top) for grouping in groupings],
    }
    figures["alerts"] = chief_alerts(figures.get("recent"))
    figures["findings"] = describe_findings(findings or Findings(), figures["themes"], reviews.show_contacts)
    round_in_place(figures)
    figures["answers"] = answers(figures, figures)
    for column, grouping in enumerate(figures["by"]):
        for group in grouping["groups"]:
            group["view"]["answers"] = answers(figures, group["view"], (column, group))
    return figures
