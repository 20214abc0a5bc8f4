"""The plain sentences that open the page, written from its figures."""

from .answers_time import changes, news
from .sentences import (
    NAMED,
    Figures,
    Parts,
    amount,
    counted,
    headlines,
    link,
    listing,
    name_of,
    of_tested,
    percent,
    quoted,
    too_rare,
)

Chosen = tuple[int, Figures]  # the number of a column of `--by`, and one of its groups

PROBLEMS = 5  # that are named with a quotation each


def with_share(entry: Figures) -> Parts:
    return [name_of(entry), f" ({percent(entry['share'])})"]


def complaints(view: Figures, has_themes: bool) -> Parts:
    sides = {entry["name"]: entry for entry in view["sides"]}
    if sides.keys() == {"unrated"}:
        return ["No valence or polarity is given, so complaints cannot be told from praise."]
    if "complaint" not in sides:
        return [f"No complaints were found in {counted(view['reviews'])}."]
    every = sides["complaint"]
    parts: Parts = [link(percent(every["share"]), every), f" of {counted(view['reviews'])} hold a complaint."]
    if themes := headlines(view, "themes")[:PROBLEMS]:
        parts.append(" The commonest problems:" if has_themes else " The commonest themes:")
        for theme in themes:
            parts += ["\n", *with_share(theme), *quoted(theme)]
    if topics := headlines(view, "topics")[:NAMED]:
        parts += ["\nThe commonest categories: ", *listing(map(with_share, topics)), "."]
    for rest in (entry for entry in view["left_over"] if entry["side"] == "complaint"):
        parts += ["\n", link(percent(rest["share"]), rest), " of the reviews hold a complaint that fits no theme."]
    return parts


def delights(view: Figures) -> Parts:
    if themes := headlines(view, "themes", "praise")[:NAMED]:
        return ["Most often: ", *listing(map(with_share, themes)), "."]
    return ["No theme of praise names anything in particular."]


def excess(cell: Figures, group: Figures) -> float:
    """How far a cell lies above the rest, in a measure that neither a small group nor a common topic wins by itself."""
    return (cell["share"] - cell["elsewhere"]) * (group["reviews"] / max(cell["share"], 1e-9)) ** 0.5


def standing_out(column: int, group: Figures, cells: list[Figures], has_themes: bool) -> Parts:
    """A sentence on the category and the theme in which a group differs most, unless they say much the same."""

    def described(cell: Figures) -> Parts:
        share = link(percent(cell["share"]), cell, group=[column, group["number"]])
        return [f"{name_of(cell)['text']} (", share, f" of its reviews, {percent(cell['elsewhere'])} elsewhere)"]

    name = {"text": group["name"], "reviews": group["reviews"], "selection": {"group": [column, group["number"]]}}
    best = {cell["kind"]: cell for cell in sorted(cells, key=lambda cell: excess(cell, group))}
    if (
        has_themes
        and best.keys() >= {"theme", "category"}
        and 2 * best["theme"]["reviews"] > best["category"]["reviews"]
    ):
        del best["category"]
    chosen = {best[kind]["label"].casefold(): best[kind] for kind in ("category", "theme") if kind in best}
    if not chosen:
        return [name, " stands out for ", *described(cells[0] | {"label": "complaints of any kind"}), ".\n"]
    return [name, " stands out for complaints about ", *listing(map(described, chosen.values())), ".\n"]


def places_in(figures: Figures, column: int, groups: list[Figures]) -> Parts:
    """The groups that stand out most."""
    name, tested = figures["by"][column]["column"], figures["by"][column]["tested"]
    found = []
    for group in groups:
        cells = [cell for cell in group["cells"] if cell["headline"] or cell["kind"] == "side"]
        if higher := [cell for cell in cells if cell["differs"] == "higher"]:
            found.append((max(excess(cell, group) for cell in higher), group, higher))
    untested = sum(not group["compared"] for group in groups)
    if untested == len(groups) or not (found or tested):
        return [f"By {name}, there are too few reviews to compare.\n"]
    if not found:
        subject = f"{groups[0]['name']} does not stand" if len(groups) == 1 else f"By {name}, no group stands"
        finding = f"{subject} out by more than chance, in {counted(tested, 'kind')} of complaint tested."
        small = f" {counted(untested, 'group has', 'groups have')} too few reviews to tell." if untested else ""
        return [f"{finding}{too_rare(figures, tested)}{small}\n"]
    parts: Parts = []
    for _, group, higher in sorted(found, key=lambda each: -each[0])[:NAMED]:
        parts += standing_out(column, group, higher, figures["has_themes"])
    return parts + ([f"The table by {name} marks {len(found) - NAMED} more.\n"] if len(found) > NAMED else [])


def places(figures: Figures, chosen: Chosen | None) -> Parts:
    if chosen:
        column, group = chosen
        return places_in(figures, column, [group])
    return [part for column, by in enumerate(figures["by"]) for part in places_in(figures, column, by["groups"])]


def costliest(entries: list[Figures]) -> list[Figures]:
    costly = [entry for entry in entries if entry["impact"] and (entry["impact"]["overall"] or 0) < 0]
    return sorted(costly, key=lambda entry: entry["impact"]["overall"])[:NAMED]


def with_costs(opening: str, entries: list[Figures], rating: Figures) -> Parts:
    items: list[Parts] = [[name_of(each), f" ({amount(-each['impact']['overall'], rating)})"] for each in entries]
    return [opening, *listing(items), "."] if entries else []


def costs(view: Figures, has_themes: bool) -> Parts:
    rating = view["rating"]
    if rating is None:
        return ["These reviews have no ratings."]
    parts: Parts = []
    if nps := rating.get("nps"):
        score, low, high = (amount(nps[key], rating) for key in ("score", "low", "high"))
        parts.append(f"The Net Promoter Score is {score} (95% interval {low} to {high}).\n")
    named = {kind: headlines(view, kind) for kind in (("themes", "topics") if has_themes else ("topics", "themes"))}
    tested = sum(bool(entry["impact"]) for entries in named.values() for entry in entries)
    if not tested:
        return [*parts, "Too few rated reviews share a complaint, or differ in their complaints, to tell."]
    leading, following = map(costliest, named.values())
    if not leading and not following:
        finding = f"{of_tested(tested)}, none goes with a lower rating by more than chance would explain."
        return [*parts, finding + too_rare(view, tested)]
    first, *others = leading or following
    impact = first["impact"]
    stars, overall = amount(-impact["stars"], rating), amount(-impact["overall"], rating)
    whole = "the score" if nps else "the average"
    return [
        *parts,
        "Reviews that complain about ",
        name_of(first),
        f" score {stars} points lower" if nps else f" give {stars} stars fewer",
        ", other things being equal. They are ",
        link(percent(impact["share"]), first, impact["reviews"], rated=True),
        f" of the rated reviews, which takes {overall} ",
        "points off the score." if nps else f"off the average of {rating['mean']:.2f}.",
        *with_costs(f"\nNext, by what they take off {whole}: ", others, rating),
        *with_costs(" By category: " if has_themes else " By theme: ", following if leading else [], rating),
        "\nThis is an association, not proof of a cause.",
    ]


def words(view: Figures) -> Parts:
    def said(phrase: Figures) -> Parts:
        entry = {"kind": "theme", "name": phrase["theme"], "reviews": phrase["reviews"]}
        text = f"{phrase['theme']}: “{phrase['remark']}”"
        return [link(text, entry, remark=phrase["remark"]), f" ({counted(phrase['reviews'])})"]

    repeated = ["Most often: ", *listing(map(said, view["phrases"])), ".\n"] if view["phrases"] else []
    return [*repeated, "Click any figure to read the reviews behind it."]


def named_themes(opening: str, themes: list[Figures]) -> Parts:
    items = [with_share(theme | {"label": theme["name"]}) for theme in themes[:PROBLEMS]]
    more: list[Parts] = [[f"{len(themes) - PROBLEMS} more"]] if len(themes) > PROBLEMS else []
    return [opening, *listing(items + more), ".\n"] if themes else []


def gaps(findings: Figures) -> Parts:
    return [
        *(["Your list fits these reviews badly, so go by the themes.\n"] if findings["fits_badly"] else []),
        *named_themes("Themes that none of your categories fits: ", findings["lacking"]),
        *named_themes("Proposed beside your codebook's themes: ", findings["proposed"]),
    ]


def answer(place: int, question: str, parts: Parts, flag: str | None = None) -> Figures:
    text = "".join(part if isinstance(part, str) else part["text"] for part in parts).strip()
    return {"question": question, "text": text, "parts": parts, "needs": None if parts else flag, "place": place}


def answers(figures: Figures, view: Figures, chosen: Chosen | None = None) -> list[Figures]:
    """The first five are always there, and `place` is the order to read them in.

    One that the report's flags leave open has no parts, and names the flag that it `needs`.
    """
    has_themes, is_chosen = figures["has_themes"], bool(figures.get("recent") and figures["recent"]["chosen"])
    last = ("What do people like?", delights(view)) if has_themes else ("What do they actually say?", words(view))
    found = [
        answer(2, "What do people complain about?", complaints(view, has_themes)),
        answer(5, "What is getting worse?", changes(view, is_chosen) if "time" in view else [], "--date"),
        answer(6, "Where?", places(figures, chosen), "--by"),
        answer(4, "What costs the most?", costs(view, has_themes) if "rating" in view else [], "--rating"),
        answer(7, *last),
    ]
    if view.get("recent"):
        found.append(answer(1, f"What is new in {view['recent']['period']['label']}?", news(view)))
    if not chosen and (lacks := gaps(figures["findings"])):
        found.append(answer(3, "What does your list lack?", lacks))
    return [each for each in found if each["parts"] or view["full"]]
