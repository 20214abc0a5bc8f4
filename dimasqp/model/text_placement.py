"""Where a term stands in its text: the one rule for training, rating and highlighting."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from .text_plain import Span, read_plainly
from .text_words import is_inside_word, overlap

_PAUSE = re.compile(r"[,;:，、；]|\b(?:but|and)\b", re.IGNORECASE)
_STOP = re.compile(r"[.!?。\n]")


def find_term(text: str, term: str, inside_words: bool = False) -> list[Span]:
    """Where a term occurs, in any letter case, spacing and escaping."""
    plain, words = read_plainly(text), read_plainly(term).text.split()
    if not words:
        return []
    pattern = r"\s+".join(map(re.escape, words))
    found = [match.span(1) for match in re.finditer(f"(?=({pattern}))", plain.text, re.IGNORECASE)]
    if not inside_words:
        found = [span for span in found if not any(is_inside_word(plain.text, edge) for edge in span)]
    return list(map(plain.written_at, found))


def occurrences(text: str, quad: Mapping[str, Any], name: str) -> list[Span]:
    """Where a quad's explicit `aspect` or `opinion` may be. Offsets that hold the term win, and then whole words."""
    span = quad.get(f"{name}_span")
    if span and text[span[0] : span[1]] == quad[name]:
        return [(span[0], span[1])]
    return find_term(text, quad[name]) or find_term(text, quad[name], inside_words=True)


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
