"""Every figure of the report, as the plain data that `--json` writes and the page shows.

A new figure is a module in this folder. `View.figures` in view.py calls it, and templates/sections.js draws it.
"""

from dataclasses import asdict
from typing import Any

from ..columns import Grouping, tidy
from ..contacts import mask
from ..options import Findings
from ..reviews import Reviews
from ..tallies import Tally, rank
from .answers import answers
from .places import compare_groups
from .statistics import MIN_REVIEWS
from .view import MAX_THEMES, View, listed_themes, without_left_over

FULL_VIEWS = 100  # a column's largest groups get trends, impacts, quotes and themes under their topics
BRIEF_ROWS = 20_000  # in each list, shared by a column's other groups
ALERTS = 5  # that earlier periods may fill `alerts` up to
ALERT_KEYS = ("kind", "name", "side", "period", "reviews", "share", "usual")

Figures = dict[str, Any]


def complaint_tallies(reviews: Reviews, top: int) -> list[Tally]:
    """All complaints as one, then their topics, then their themes."""
    mentions = [mention for mention in reviews.mentions_of(range(len(reviews))) if mention.side == "complaint"]
    topics = rank(mentions, "category")[:MAX_THEMES]
    themes = listed_themes(without_left_over(rank(mentions, "theme")), top, fewest=MIN_REVIEWS)
    return [Tally("complaint", "side", "complaint", mentions), *topics, *themes]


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


def rounded(value: Any) -> Any:
    """Round to six decimals, in place, which keeps the files small and the same on every machine."""
    if isinstance(value, dict):
        for key, item in value.items():
            value[key] = rounded(item)
    elif isinstance(value, list):
        value[:] = map(rounded, value)
    return round(float(value), 6) + 0.0 if isinstance(value, float) else value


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
        "scored": any(mention.score is not None for mentions in reviews.mentions for mention in mentions),
        "left_out": {**reviews.left_out, **columns.unread, "first_error": reviews.first_error},
        "unread_languages": dict(reviews.unread_languages.most_common()),
        "ignored": list(reviews.placeholders.ignored.values()),
        "repeated": reviews.placeholders.suspects(len(reviews)),
        **View(reviews, range(len(reviews)), top).figures(),
        "by": [group_figures(reviews, grouping, complaints, top) for grouping in groupings],
    }
    figures["alerts"] = chief_alerts(figures.get("recent"))
    figures["findings"] = describe_findings(findings or Findings(), figures["themes"], reviews.show_contacts)
    figures = rounded(figures)
    figures["answers"] = answers(figures, figures)
    for column, grouping in enumerate(figures["by"]):
        for group in grouping["groups"]:
            group["view"]["answers"] = answers(figures, group["view"], (column, group))
    return figures
