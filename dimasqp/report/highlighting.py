"""Text cut into pieces at the edges of its aspects and opinions: for quotes on the page, and for notebooks."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from typing import Any, NamedTuple

from ..data.record import Quad
from ..data.sides import side
from ..model.text_placement import locate

CONTEXT = 70  # characters that a quote keeps on each side of a term
LONGEST_TERM = 120  # characters of a term that a quote shows
FULL_WIDTH_STOPS = "。！？"
STOP = re.compile(rf"(?<=[.!?])\s|(?<=[{FULL_WIDTH_STOPS}])|\n")  # between sentences, and so between text columns
TINTS = {"complaint": "#d6452f40", "praise": "#1f7fc440", "neutral": "#88888840", "unrated": "#88888840"}


class Mark(NamedTuple):
    start: int
    end: int
    role: str  # "aspect" or "opinion"
    quad: Quad


def find_marks(text: str, quad: Quad) -> list[Mark]:
    """Where the quad's explicit terms stand, by the rule that training uses. A term that is not there has no mark."""
    aspect, opinion = quad.get("aspect") or None, quad.get("opinion") or None
    both_then_each = [(aspect, opinion), (aspect, None), (None, opinion)]
    found = (locate(text, {**quad, "aspect": first, "opinion": second}) for first, second in both_then_each)
    spans = next(filter(None, found), {})
    return sorted((Mark(*span, role, quad) for role, span in spans.items()), key=lambda mark: mark.start)


def pieces(marks: Sequence[Mark], start: int, end: int) -> Iterator[tuple[int, int, list[Mark]]]:
    """Cut `[start, end)` at every edge of a mark, and give each piece with the marks that cover it."""
    edges = {start, end} | {edge for mark in marks for edge in mark[:2] if start < edge < end}
    waiting = sorted(marks, key=lambda mark: -mark.start)
    covering: list[Mark] = []
    for left, right in pairwise(sorted(edges)):
        while waiting and waiting[-1].start <= left:
            covering.append(waiting.pop())
        covering = [mark for mark in covering if mark.end > left]
        yield left, right, covering


def surroundings(text: str, mark: Mark) -> tuple[int, int]:
    """The range of a mark's sentence or, if that is long, of its context without half words at the ends."""
    term_end = min(mark.end, mark.start + LONGEST_TERM)
    start, end = max(0, mark.start - CONTEXT), min(len(text), term_end + CONTEXT)
    if stops := list(STOP.finditer(text, start, mark.start)):
        start = stops[-1].end()
    elif start > 0:
        start = max(start, text.find(" ", start, mark.start) + 1)
    if stop := STOP.search(text, term_end, end):
        end = stop.start()
    elif end < len(text) and (space := text.rfind(" ", term_end, end)) >= 0:
        end = space
    return start, end


def excerpt(text: str, quad: Quad) -> list[list[str]]:
    """A short quote around one quad, as `[piece, *roles]` lists, so that no offset has to reach JavaScript."""
    marks = find_marks(text, quad)
    ranges = sorted(surroundings(text, mark) for mark in marks) or [(0, min(len(text), 2 * CONTEXT))]
    if len(ranges) == 2 and not text[ranges[0][1] : ranges[1][0]].strip():
        ranges = [(ranges[0][0], max(ranges[0][1], ranges[1][1]))]
    quote: list[list[str]] = []
    for start, end in ranges:
        if quote or (start > 0 and not STOP.match(text, start - 1) and text[start - 1] not in FULL_WIDTH_STOPS):
            quote.append([" … "])
        quote += [[text[a:b], *(mark.role for mark in covering)] for a, b, covering in pieces(marks, start, end)]
    return quote if end == len(text) or STOP.match(text, end) else [*quote, [" …"]]


def describe(quad: Quad) -> str:
    """A quad in one line, with only what is labelled."""
    values: Mapping[str, Any] = quad
    parts = [values[key] or f"(implicit {key})" for key in ("aspect", "category", "opinion") if key in quad]
    parts += [f"{key} {values[key]:.2f}" for key in ("valence", "arousal") if key in quad]
    return " · ".join([*parts, quad["polarity"]] if "polarity" in quad else parts)


def tint(quad: Quad) -> str:
    return f"background:{TINTS[side(quad)]};color:inherit;"


def marked_up(piece: str, marks: list[Mark]) -> str:
    if not marks:
        return escape(piece)
    opinions = [mark.quad for mark in marks if mark.role == "opinion"]
    style = tint(opinions[-1]) if opinions else "background:none;color:inherit;"
    if len(opinions) < len(marks):
        style += "font-weight:bold;border-bottom:2px solid;"
    title = "\n".join(dict.fromkeys(describe(mark.quad) for mark in marks))
    return f'<mark style="{style}" title="{escape(title)}">{escape(piece)}</mark>'


@dataclass(frozen=True, repr=False)
class Highlighted:
    text: str
    quads: list[Quad]

    def __repr__(self) -> str:
        return "\n  ".join([self.text, *map(describe, self.quads)])

    def _repr_html_(self) -> str:
        marks = [mark for quad in self.quads for mark in find_marks(self.text, quad)]
        body = "".join(marked_up(self.text[a:b], covering) for a, b, covering in pieces(marks, 0, len(self.text)))
        items = "".join(f'<li><span style="{tint(quad)}">{escape(describe(quad))}</span></li>' for quad in self.quads)
        # The classes keep Jupyter from typesetting "$5 ... $9" as a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.8">'
            f'<p dir="auto" style="white-space:pre-wrap">{body}</p><ul>{items}</ul></div>'
        )


def highlight(text: str, quads: Iterable[Quad]) -> Highlighted:
    """Show a text in a notebook, with its aspects underlined and its opinions tinted by valence.

    Example:
        >>> highlight(text, analyse(text))
    """
    return Highlighted(text, list(quads))
