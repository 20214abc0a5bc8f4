"""The plain sentences that open the page, written from its figures.

A sentence is a list of parts. A part is text, or text with the selection of reviews that a click on it opens.
"""

from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from ..reviews import IMPLICIT, UNNAMED

Figures = dict[str, Any]
Parts = list[str | Figures]
Chosen = tuple[int, Figures]  # the number of a column of `--by`, and one of its groups

NAMED = 3  # topics or groups in one sentence


def label(kind: str, name: str) -> str:
    """FOOD#STYLE_OPTIONS reads as "Food: style options"."""
    if kind == "side":
        return {"complaint": "Any complaint", "praise": "Any praise"}.get(name, name)
    if kind == "category" and "#" in name:
        return name.replace("#", ": ").replace("_", " ").capitalize()
    return "(nothing named)" if name == IMPLICIT else name


def percent(share: float) -> str:
    """Rounded as the page's script does it."""
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{(100 * Decimal(str(share))).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"


def reviews(count: int) -> str:
    return f"{count:,} review{'s' * (count != 1)}"


def link(text: str, entry: Figures, count: int | None = None, **narrower: Any) -> Figures:
    selection = {"side": entry.get("side", "complaint"), entry["kind"]: entry["name"], **narrower}
    return {"text": text, "reviews": entry["reviews"] if count is None else count, "selection": selection}


def listing(items: Iterable[Parts]) -> Parts:
    parts: Parts = []
    lists = list(items)
    for place, item in enumerate(lists):
        separator = "" if place == 0 else " and " if place == len(lists) - 1 else ", "
        parts += [separator, *item]
    return parts


def is_named(entry: Figures) -> bool:
    return entry["name"] not in UNNAMED and entry["name"].casefold() != "other"


def named(view: Figures, kind: str, side: str = "complaint") -> list[Figures]:
    return [entry for entry in view[kind] if entry["side"] == side and is_named(entry)]


def leaders(entries: Iterable[Figures], weight: Callable[[Figures], float]) -> list[Figures]:
    """The weightiest topic and the weightiest theme, unless they have one name."""
    best: dict[str, Figures] = {}
    for entry in sorted(entries, key=weight, reverse=True):
        best.setdefault(entry["kind"], entry)
    in_order = [best[kind] for kind in ("theme", "category") if kind in best]
    return list({entry["label"].casefold(): entry for entry in in_order}.values())[::-1]


def complaints(view: Figures) -> Parts:
    sides = {entry["name"]: entry for entry in view["sides"]}
    if sides.keys() == {"unrated"}:
        return ["No valence or polarity is given, so complaints cannot be told from praise."]
    if "complaint" not in sides:
        return [f"No complaints were found in {reviews(view['reviews'])}."]
    every = sides["complaint"]
    parts: Parts = [link(percent(every["share"]), every), f" of {reviews(view['reviews'])} hold a complaint."]
    for kind, opening in (("topics", "\nThe commonest categories: "), ("themes", "\nThe commonest themes: ")):
        if first := named(view, kind)[:NAMED]:
            shares: list[Parts] = [[link(each["label"], each), f" ({percent(each['share'])})"] for each in first]
            parts += [opening, *listing(shares), "."]
    return parts


def movement(entry: Figures, time: Figures) -> Parts:
    trend = entry["trend"]

    def share(half: str) -> Figures:
        days = [time[half]["first"], time[half]["last"]]
        return link(percent(trend[half]["share"]), entry, trend[half]["reviews"], days=days)

    subject = "Complaints about " if entry["side"] == "complaint" else "Praise for "
    opening: Parts = ["Complaints overall"] if entry["kind"] == "side" else [subject, link(entry["label"], entry)]
    verb = "rose" if trend["change"] > 0 else "fell"
    return [*opening, f" {verb} from ", share("earlier"), " to ", share("later"), " of reviews.\n"]


def changes(view: Figures) -> Parts:
    time = view["time"]
    if time is None:
        return ["These reviews do not have two different dates."]

    def movers(side: str, sign: int) -> list[Figures]:
        entries = named(view, "topics", side) + named(view, "themes", side)
        moved = [each for each in entries if each["trend"]["significant"] and sign * each["trend"]["change"] > 0]
        return leaders(moved, lambda entry: abs(entry["trend"]["change"]))

    overall = [each for each in view["sides"] if each["name"] == "complaint" and each["trend"]["significant"]]
    rising = [each for each in overall if each["trend"]["change"] > 0]
    worse = movers("complaint", 1) or rising or movers("praise", -1)
    parts: Parts = [] if worse else ["No named topic has worsened by more than chance would explain.\n"]
    for entry in worse + movers("complaint", -1)[:1]:
        parts += movement(entry, time)
    earlier, later = time["earlier"]["label"], time["later"]["label"]
    return [*parts, f"This compares the later reviews ({later}) with the earlier ({earlier})."]


def excess(cell: Figures, group: Figures) -> float:
    """How far a cell lies above the rest, in a measure that neither a small group nor a common topic wins by itself."""
    return (cell["share"] - cell["elsewhere"]) * (group["reviews"] / max(cell["share"], 1e-9)) ** 0.5


def standing_out(column: int, group: Figures, cells: list[Figures]) -> Parts:
    """A sentence on the category and the theme in which a group differs most."""

    def described(cell: Figures) -> Parts:
        share = link(percent(cell["share"]), cell, group=[column, group["number"]])
        return [f"{cell['label']} (", share, f" of its reviews, {percent(cell['elsewhere'])} elsewhere)"]

    name = {"text": group["name"], "reviews": group["reviews"], "selection": {"group": [column, group["number"]]}}
    chosen = leaders(cells, lambda cell: excess(cell, group))
    if not chosen:
        return [name, " stands out for ", *described(cells[0] | {"label": "complaints overall"}), ".\n"]
    return [name, " stands out for complaints about ", *listing(map(described, chosen)), ".\n"]


def places_in(column: int, name: str, groups: list[Figures]) -> Parts:
    """The groups that stand out most."""
    found = []
    for group in groups:
        if higher := [cell for cell in group["cells"] if cell["differs"] == "higher" and is_named(cell)]:
            found.append((max(excess(cell, group) for cell in higher), group, higher))
    if not any(group["compared"] for group in groups):
        return [f"By {name}, there are too few reviews to compare.\n"]
    if not found:
        subject = f"{groups[0]['name']} does not stand" if len(groups) == 1 else f"By {name}, no group stands"
        return [f"{subject} out for a named complaint by more than chance would explain.\n"]
    parts: Parts = []
    for _, group, higher in sorted(found, key=lambda each: -each[0])[:NAMED]:
        parts += standing_out(column, group, higher)
    return parts + ([f"The table by {name} marks {len(found) - NAMED} more.\n"] if len(found) > NAMED else [])


def places(figures: Figures, chosen: Chosen | None) -> Parts:
    if chosen:
        column, group = chosen
        return places_in(column, figures["by"][column]["column"], [group])
    return [part for i, by in enumerate(figures["by"]) for part in places_in(i, by["column"], by["groups"])]


def costliest(entries: list[Figures]) -> list[Figures]:
    costly = [entry for entry in entries if entry["impact"] and (entry["impact"]["overall"] or 0) < 0]
    return sorted(costly, key=lambda entry: entry["impact"]["overall"])[:NAMED]


def with_costs(opening: str, entries: list[Figures]) -> Parts:
    items: list[Parts] = [[link(each["label"], each), f" ({-each['impact']['overall']:.2f})"] for each in entries]
    return [opening, *listing(items), "."] if entries else []


def costs(view: Figures) -> Parts:
    if view["rating"] is None:
        return ["These reviews have no ratings."]
    topics, themes = named(view, "topics"), named(view, "themes")
    if (topics or themes) and not any(entry["impact"] for entry in topics + themes):
        return ["Too few rated reviews share a complaint, or differ in their complaints, to tell."]
    topics, themes = costliest(topics), costliest(themes)
    if not topics and not themes:
        return ["No named complaint goes with a lower rating by more than chance would explain."]
    first, *others = topics or themes
    impact = first["impact"]
    return [
        "Reviews that complain about ",
        link(first["label"], first),
        f" give {-impact['stars']:.2f} stars fewer, other topics being equal. They are ",
        link(percent(impact["share"]), first, impact["reviews"], rated=True),
        f" of the rated reviews, which takes {-impact['overall']:.2f} ",
        f"off the average of {view['rating']['mean']:.2f}.",
        *with_costs("\nNext, by what they take off the average: ", others),
        *with_costs(" By theme: ", themes if topics else []),
        "\nThis is an association, not proof of a cause.",
    ]


def words(view: Figures) -> Parts:
    def said(phrase: Figures) -> Parts:
        theme, opinion = phrase["theme"], phrase["opinion"]
        text = f"“{opinion}”" if theme.startswith("“") or opinion == f"no {theme}" else f"{theme}: “{opinion}”"
        entry = {"kind": "theme", "name": theme, "reviews": phrase["reviews"]}
        return [link(text, entry, remark=phrase["remark"]), f" ({reviews(phrase['reviews'])})"]

    repeated = (
        ["Most often, in these or like words: ", *listing(map(said, view["phrases"])), ".\n"] if view["phrases"] else []
    )
    return [*repeated, "Click any figure to read the reviews behind it."]


def answers(figures: Figures, view: Figures, chosen: Chosen | None = None) -> list[Figures]:
    """The five questions. One that the report's flags leave open has no parts, and names the flag that it `needs`."""
    questions = [
        ("What do people complain about?", complaints(view), None),
        ("What is getting worse?", changes(view) if "time" in view else [], "--date"),
        ("Where?", places(figures, chosen), "--by"),
        ("What costs the most?", costs(view) if "rating" in view else [], "--rating"),
        ("What do they actually say?", words(view), None),
    ]
    return [
        {
            "question": question,
            "text": "".join(part if isinstance(part, str) else part["text"] for part in parts).strip(),
            "parts": parts,
            "needs": None if parts else flag,
        }
        for question, parts, flag in questions
        if parts or view["full"]
    ]
