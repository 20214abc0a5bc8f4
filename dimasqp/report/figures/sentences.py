"""What the answers are made of.

A sentence is a list of parts. A part is text, or text with the selection of reviews that a click on it opens, or a
quotation, which only the page shows.
"""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from ...model.text_categories import is_catch_all
from ..opinions import IMPLICIT

Figures = dict[str, Any]
Parts = list[str | Figures]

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


def amount(value: float, rating: Figures, sign: str = "") -> str:
    """In stars, or in points of the Net Promoter Score."""
    return f"{value:{sign}z.{1 if 'nps' in rating else 2}f}".replace("-", "−")


def counted(count: int, noun: str = "review", plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def link(text: str, entry: Figures, count: int | None = None, **narrower: Any) -> Figures:
    selection = {"side": entry.get("side", "complaint"), entry["kind"]: entry["name"], **narrower}
    return {"text": text, "reviews": entry["reviews"] if count is None else count, "selection": selection}


def name_of(entry: Figures, count: int | None = None, **narrower: Any) -> Figures:
    is_leftover = entry["kind"] == "category" and is_catch_all(entry["name"])
    return link(
        f"“{entry['name']}”, which fits no category" if is_leftover else entry["label"], entry, count, **narrower
    )


def days_of(span: Figures) -> list[str]:
    return [span["first"], span["last"]]


def quoted(entry: Figures) -> Parts:
    return [{"text": "", "quote": quote} for quote in entry.get("quotes", [])[:1]]


def listing(items: Iterable[Parts]) -> Parts:
    parts: Parts = []
    lists = list(items)
    for place, item in enumerate(lists):
        separator = "" if place == 0 else " and " if place == len(lists) - 1 else ", "
        parts += [separator, *item]
    return parts


def headlines(view: Figures, kind: str, side: str = "complaint") -> list[Figures]:
    return [entry for entry in view[kind] if entry["side"] == side and entry["headline"]]


def too_rare(view: Figures, tested: int) -> str:
    """What an answer that found nothing must add, about the complaints that it did not test."""
    untested = view["found"]["named_complaints"] - tested
    return f" {untested:,} more {'is' if untested == 1 else 'are'} in too few reviews to tell." if untested > 0 else ""


def of_tested(tested: int) -> str:
    return f"Of {counted(tested, 'kind')} of complaint tested"
