"""The quotations that stand for a theme: typical of it, from different reviews, and not alike."""

import heapq
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..highlighting import excerpt
from ..reviews import UNNAMED, Mention, Reviews
from ..themes import words_of

QUOTES = 3
CANDIDATES = 40  # opinions whose reviews are read, at most
TELLING = 30  # characters; a shorter quotation seldom says more than the theme's name
ALIKE = 0.7  # of the shorter quotation's words

Quote = dict[str, Any]


def quote_text(quote: Quote) -> str:
    return " ".join("".join(piece[0] for piece in quote["pieces"]).split())


def most_typical(mentions: Sequence[Mention]) -> list[Mention]:
    """By fit. Without one, by how common an opinion's theme and words are here, and then by its score."""
    themes = Counter(each.theme for each in mentions if each.theme not in UNNAMED)
    remarks = Counter(each.remark for each in mentions if each.remark)

    def typicality(each: Mention) -> tuple[float, ...]:
        return themes.get(each.theme, 0), each.fit or 0, remarks.get(each.remark, 0), each.score or 0

    return heapq.nlargest(CANDIDATES, mentions, key=typicality)


def choose_quotes(reviews: Reviews, mentions: Sequence[Mention], count: int) -> list[Quote]:
    candidates: dict[int, Mention] = {}
    for mention in most_typical(mentions):
        candidates.setdefault(mention.review, mention)
    telling: list[Quote] = []
    short: list[Quote] = []
    for mention in candidates.values():
        id_, text, quads = reviews.content(mention.review)
        quote = {"id": id_, "pieces": excerpt(text, quads[mention.position])}
        if len(quote_text(quote)) < TELLING:
            short.append(quote)
        elif is_fresh(quote, telling):
            telling.append(quote)
        if len(telling) == count:
            break
    for quote in short:
        if len(telling) < count and quote_text(quote) and is_fresh(quote, telling):
            telling.append(quote)
    return telling


def is_fresh(quote: Quote, chosen: list[Quote]) -> bool:
    for other in chosen:
        words, others = (set(words_of(quote_text(each))) for each in (quote, other))
        if len(words & others) > ALIKE * min(len(words), len(others)):
            return False
    return True
