"""What the page shows for all reviews and for each group, fitted into a fixed number of bytes."""

import json
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from ..errors import InputError
from .cutoffs import SIDES
from .groups import Group
from .summary import KINDS, QUOTES, Summary

BUDGET = 4_500_000  # bytes; the chart library takes 4.7 MB more
LONGEST_LABEL = 80
FIRST_ROWS = 3  # complaints and praise that come before all else when space is short
MAX_TOP = 1_000

View = dict[str, Any]
Detail = tuple[list[Any], list[Any]]  # a list in a view, and items to extend it with


def to_json(value: Any) -> str:
    """Compact JSON that cannot end the `<script>` element around it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").encode(errors="replace").decode()


def size(value: Any) -> int:
    return len(to_json(value).encode()) + 1  # and a comma


def clip(label: str, length: int = LONGEST_LABEL) -> str:
    return label if len(label) <= length else label[: length - 1] + "…"


def outline(group: Group) -> View:
    """The part of a view that is always there. `lists` has one list for each side and kind, in that order."""
    lists: list[list[Any]] = [[] for _ in SIDES for _ in KINDS]
    return {"name": group.name, "counts": group.counts, "lists": lists, "plane": [], "cut": False}


class Ranking:
    """One list of a view. Its rows and quotes are fetched only when they are asked for."""

    def __init__(self, summary: Summary, group: Group, kind: str, side: str, shown: list[Any], top: int) -> None:
        self.summary, self.key, self.shown = summary, (group, kind, side), shown
        self.rows = islice(summary.rows(*self.key) if group.counts[side] else (), top)
        self.quotes: list[tuple[list[Any], Iterator[Any]]] = []  # for each row: those shown, and the rest

    def next_row(self) -> Iterator[Detail]:
        for row in islice(self.rows, 1):
            opinions = [clip(opinion) for opinion in self.summary.opinions(*self.key, row.name)]
            quotes: list[Any] = []
            self.quotes.append((quotes, islice(self.summary.quotes(*self.key, row.name), QUOTES)))
            yield self.shown, [[clip(row.name), row.reviews, row.valence, row.arousal, opinions, quotes]]

    def next_quotes(self) -> Iterator[Detail]:
        for shown, rest in self.quotes:
            yield shown, [[clip(id_), excerpt] for id_, excerpt in islice(rest, 1)]


def details(summary: Summary, group: Group, view: View, top: int) -> Iterator[Detail]:
    """All that a view can hold, the most useful first."""
    keys = zip(product(SIDES, KINDS), view["lists"], strict=True)
    rankings = [Ranking(summary, group, kind, side, shown, top) for (side, kind), shown in keys]
    complaints_and_praise = rankings[: 2 * len(KINDS)]
    for rank in range(FIRST_ROWS):
        for ranking in complaints_and_praise:
            yield from ranking.next_row()
        if rank == 0:
            yield from rankings[0].next_quotes()
    yield view["plane"], summary.plane(group)
    for _, ranking in product(range(top), rankings):
        yield from ranking.next_row()
    for _, ranking in product(range(QUOTES), rankings):
        yield from ranking.next_quotes()


def fill(summary: Summary, group: Group, view: View, top: int, allowance: int) -> int:
    """Add details to a view until they run out or the allowance does, and return the bytes spent."""
    spent = 0
    for target, items in details(summary, group, view, top):
        cost = sum(map(size, items))
        if spent + cost > allowance:
            view["cut"] = True
            break
        target.extend(items)
        spent += cost
    return spent


def build_views(summary: Summary, top: int) -> list[View]:
    """The view of all reviews, then one for each group."""
    everything, groups = summary.groups.everything, summary.groups.members
    views = [outline(group) for group in (everything, *groups)]
    left = BUDGET - size(views)
    if left < BUDGET // 10:
        raise InputError(f"--by: the {len(groups):,} values of {summary.groups.column!r} are too long for one page")
    left -= fill(summary, everything, views[0], top, left // 2 if groups else left)
    # Half of the space is shared equally and half by size. Small groups go first and pass on what they do not need.
    weights = [group.counts["reviews"] * len(groups) + everything.counts["reviews"] for group in groups]
    total = sum(weights)
    for group, view, weight in reversed(list(zip(groups, views[1:], weights, strict=True))):
        left -= fill(summary, group, view, top, left * weight // total)
        total -= weight
    return views
