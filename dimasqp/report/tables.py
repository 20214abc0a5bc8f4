"""The tables that are handed over, as DataFrames and as the workbook's sheets. Each is a header, then its rows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..data.codes import FLAG
from ..data.values import as_text
from .figures import ALERT_KEYS, Figures
from .figures.quotes import QUOTES, quote_text
from .opinions import NUMBERS, UNNAMED, Integers
from .reviews import Reviews
from .tallies import Ranking

if TYPE_CHECKING:
    from pandas import DataFrame

BATCH = 2_000  # opinions that are turned into rows at a time

Table = Iterator[Sequence[Any]]
Topic = tuple[str, str, str]  # a side, "theme" or "category", and a name


def as_frame(table: Table) -> "DataFrame":
    from pandas import DataFrame

    header = next(table)
    return DataFrame(table, columns=header)


def distinct(names: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The input's names. One that a column of ours has, in any case, gets "input_" in front."""
    used, renamed = set(map(str.casefold, taken)), []
    for name in names:
        while name.casefold() in used:
            name = f"input_{name}"
        used.add(name.casefold())
        renamed.append(name)
    return renamed


def flagged_topics(figures: Figures) -> dict[Topic, str]:
    """What gets a column of 0 and 1, and that column's name."""
    columns = {(entry["side"], "side", entry["side"]): f"any {entry['side']}" for entry in figures["sides"]}
    for entry in sorted(figures["themes"] + figures["topics"], key=lambda entry: entry["side"] != "complaint"):
        if entry["name"] not in UNNAMED:
            prefix = entry["side"] if entry["kind"] == "theme" else f"{entry['side']} category"
            columns[entry["side"], entry["kind"], entry["name"]] = f"{prefix}: {entry['name']}"
    return columns | {("complaint", "words", name): f"alert: {name}" for name in bursts(figures)}


def bursts(figures: Figures) -> dict[str, list[int]]:
    """The reviews behind each alert that is not of a theme or a category."""
    alerts = figures["recent"]["alerts"] if figures.get("recent") else []
    return {alert["name"]: alert["rows"] for alert in alerts if "rows" in alert}


def flags(reviews: Reviews, figures: Figures) -> np.ndarray:
    """Shape (reviews, topics)."""
    column_of = {topic: column for column, topic in enumerate(flagged_topics(figures))}
    present = np.zeros((len(reviews), len(column_of)), dtype=np.int8)
    for kind in ("side", "category", "theme"):
        ranking = Ranking(reviews, np.arange(len(reviews.opinions)), kind)
        names = ranking.named(*(name for _, each, name in column_of if each == kind))
        for tally in ranking.tallies(np.flatnonzero(names)):
            if (column := column_of.get((tally.side, kind, tally.name))) is not None:
                present[tally.reviews, column] = 1
    for name, rows in bursts(figures).items():
        present[rows, column_of["complaint", "words", name]] = 1
    return present


def review_frame(reviews: Reviews, figures: Figures) -> "DataFrame":
    """Nothing is masked, since the frame stays with whoever has the input."""
    from pandas import DataFrame, concat

    topics = flagged_topics(figures)
    header = ["id", *distinct(reviews.rows.names, ["id", *topics.values()])]
    own = DataFrame((reviews.rows.cells(row, masked=False) for row in reviews.row_of), columns=header)
    return concat([own, DataFrame(flags(reviews, figures), columns=list(topics.values()))], axis=1)


def flagged_frame(frame: "DataFrame", reviews: Reviews, figures: Figures) -> "DataFrame":
    """The frame that the reviews came in, with the columns of 0 and 1 in place of any from an earlier analysis."""
    from pandas import DataFrame, concat

    topics = flagged_topics(figures)
    counted = DataFrame(flags(reviews, figures), index=reviews.row_of, columns=list(topics.values()), dtype="Int8")
    earlier = [name for name in frame.columns if name in counted.columns or FLAG.fullmatch(str(name))]
    own = frame.drop(columns=earlier).reset_index(drop=True)
    return concat([own, counted.reindex(own.index)], axis=1).set_axis(frame.index)


def flat(cells: list[Any]) -> list[Any]:
    """A spreadsheet holds a list or an object as its JSON."""
    return [as_text(cell) if isinstance(cell, (list, dict)) else cell for cell in cells]


def review_rows(reviews: Reviews, figures: Figures) -> Table:
    """For a spreadsheet, which needs the date and the rating as it can sort and average them."""
    columns, topics = reviews.columns, flagged_topics(figures)
    read: dict[str, Sequence[Any]] = {}
    if columns.date:
        read["date as read"] = columns.dates
    if columns.rating:
        read["rating as read"] = columns.ratings
    ours = [*read, *topics.values()]
    yield ["review_number", "id", *distinct(reviews.rows.names, ["review_number", "id", *ours]), *ours]
    for review, present in enumerate(flags(reviews, figures)):
        cells = reviews.rows.cells(reviews.row_of[review], not reviews.show_contacts, columns.read_in(review))
        yield [review + 1, *flat(cells), *(values[review] for values in read.values()), *present.tolist()]


def opinion_columns(reviews: Reviews, rows: Integers, ids: Sequence[str]) -> dict[str, Any]:
    """`review_number` counts the reviews from 1, and joins the two tables even where IDs repeat."""
    opinions = reviews.opinions
    owners = opinions.review[rows]
    named = {"aspect": opinions.written_aspect, "opinion": opinions.written_opinion, "side": opinions.side}
    named |= {"category": opinions.category, "theme": opinions.theme}
    columns = {"review_number": owners + 1, "id": [ids[review] for review in owners.tolist()]}
    columns |= {key: [None if name in ("", *UNNAMED) else name for name in named[key].at(rows)] for key in named}
    return columns | {name: getattr(opinions, name)[rows].round(3) for name in NUMBERS}


def opinion_frame(reviews: Reviews) -> "DataFrame":
    from pandas import DataFrame

    ids = [reviews.rows.record(row, masked=False).id for row in reviews.row_of]
    return DataFrame(opinion_columns(reviews, np.arange(len(reviews.opinions)), ids))


def opinion_rows(reviews: Reviews) -> Table:
    ids, rows = [reviews.record(review).id for review in range(len(reviews))], np.arange(len(reviews.opinions))
    yield list(opinion_columns(reviews, rows[:0], ids))
    for start in range(0, len(rows), BATCH):
        columns = opinion_columns(reviews, rows[start : start + BATCH], ids).values()
        yield from zip(*(each if isinstance(each, list) else each.tolist() for each in columns), strict=True)


def topic_cells(entry: Figures, figures: Figures) -> dict[str, Any]:
    keys = ("name", "category", "side", "reviews", "share", "valence", "arousal")
    cells = {key: entry.get(key) for key in keys}
    if figures.get("recent"):
        latest = entry.get("latest", {})
        cells |= {"period_reviews": latest.get("reviews"), "period_share": latest.get("share")}
        cells |= {"usual_share": latest.get("usual"), "alert": latest.get("alert")}
    if figures.get("time"):
        trend = entry.get("trend") or {}
        cells |= {"trend": trend.get("change"), "trend_significant": trend.get("significant")}
    if figures.get("rating"):
        impact = entry.get("impact") or {}
        cells |= {"impact": impact.get("stars"), "impact_significant": impact.get("significant")}
        cells |= {"impact_overall": impact.get("overall")}
    quotes = [quote_text(quote) for quote in entry.get("quotes", [])] + [None] * QUOTES
    return cells | {f"quote_{place + 1}": quotes[place] for place in range(QUOTES)}


def topic_rows(figures: Figures, kind: str) -> Table:
    """`kind` is "themes", or "topics" for the categories."""
    header = [name for name in topic_cells({}, figures) if kind == "themes" or name != "category"]
    yield header
    for entry in figures[kind]:
        cells = topic_cells(entry, figures)
        yield [cells[name] for name in header]


def alert_rows(figures: Figures) -> Table:
    yield ALERT_KEYS
    for alert in figures["alerts"]:
        yield [alert[key] for key in ALERT_KEYS]


def left_out_rows(reviews: Reviews) -> Table:
    rows = reviews.rows
    yield ["left out as", "id", *distinct(rows.names, ["left out as", "id"])]
    for row, reason in sorted(reviews.reasons.items()):
        yield [reason, *flat(rows.cells(row, not reviews.show_contacts))]
