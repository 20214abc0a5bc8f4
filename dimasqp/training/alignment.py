"""Place gold terms in their text, and then in its token windows."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from ..model.encoding import NULL_SLOT, Window
from ..model.segmentation import Span, find_term, overlap

_PAUSE = re.compile(r"[,;:，、；]|\b(?:but|and)\b", re.IGNORECASE)
_STOP = re.compile(r"[.!?。\n]")


def occurrences(text: str, quad: Mapping[str, Any], name: str) -> list[Span]:
    """Where a quad's explicit `aspect` or `opinion` may be. Offsets that hold the term win."""
    span = quad.get(f"{name}_span")
    return [(span[0], span[1])] if span and text[span[0] : span[1]] == quad[name] else find_term(text, quad[name])


def locate(text: str, quad: Mapping[str, Any]) -> dict[str, Span] | None:
    """The character spans of a quad's explicit terms, or `None` if one is not in the text.

    Where a term is repeated, the closest aspect and opinion are taken.
    """
    found = {name: occurrences(text, quad, name) for name in ("aspect", "opinion") if quad.get(name) is not None}
    if not all(found.values()):
        return None
    if len(found) < 2:
        return {name: spans[0] for name, spans in found.items()}
    opinions = found["opinion"]
    neighbours = (
        (aspect, opinion)
        for aspect in found["aspect"]
        for after in [bisect_left(opinions, aspect)]
        for opinion in opinions[max(after - 1, 0) : after + 2]
    )
    return dict(zip(found, min(neighbours, key=lambda pair: _distance(text, *pair)), strict=True))


def _distance(text: str, first: Span, second: Span) -> int:
    """The characters between two spans, where the end of a clause or a sentence counts as many."""
    if overlap(first, second):
        return 100
    gap = text[min(first[1], second[1]) : max(first[0], second[0])]
    return len(gap) + 10 * len(_PAUSE.findall(gap)) + 100 * len(_STOP.findall(gap))


def token_span(window: Window, span: Span | None) -> Span | None:
    """The first and last token of the words that a span touches, or `None` if the window does not hold them all."""
    if span is None:
        return NULL_SLOT, NULL_SLOT
    first = [index for index, start in enumerate(window.starts) if 0 <= start <= span[0]]
    last = [index for index, end in enumerate(window.ends) if end >= span[1]]
    return (first[-1], last[0]) if first and last else None
