"""The quotations that stand for a theme: typical of it, from different reviews, and not alike."""

from functools import lru_cache
from typing import Any

import numpy as np

from ..highlighting import excerpt
from ..opinions import Integers
from ..reviews import Reviews
from ..themes import stems, words_of

QUOTES = 3
CANDIDATES = 40  # opinions whose reviews are read, at most
TELLING = 30  # characters; a shorter quotation seldom says more than the theme's name
ALIKE = 0.7  # of the shorter quotation's words

Quote = dict[str, Any]


def quote_text(quote: Quote) -> str:
    return " ".join("".join(piece[0] for piece in quote["pieces"]).split())


@lru_cache(maxsize=10_000)
def stems_of(wording: str) -> set[str]:
    return set(map(stems, words_of(wording)))


def most_typical(reviews: Reviews, rows: Integers, name: str) -> dict[int, int]:
    """Reviews, each with the row of its most typical opinion. Among those, any that echo the name come first."""
    opinions = reviews.opinions
    ranks = -opinions.typicality[rows]
    best = np.argpartition(ranks, CANDIDATES)[:CANDIDATES] if len(rows) > CANDIDATES else np.arange(len(rows))
    rows = rows[best[np.argsort(ranks[best])]]
    if named := stems_of(name) if name else None:
        terms = zip(opinions.aspect.at(rows), opinions.opinion.at(rows), strict=True)
        echoes = [len(named & (stems_of(aspect) | stems_of(opinion))) for aspect, opinion in terms]
        rows = rows[np.argsort(np.negative(echoes), kind="stable")]
    candidates: dict[int, int] = {}
    for review, row in zip(opinions.review[rows].tolist(), rows.tolist(), strict=True):
        candidates.setdefault(review, row)
    return candidates


def choose_quotes(reviews: Reviews, rows: Integers, count: int, name: str = "") -> list[Quote]:
    """`rows` are those of a tally's opinions, and `name` is its name, if that is a phrase."""
    telling: list[Quote] = []
    short: list[Quote] = []
    for review, row in most_typical(reviews, rows, name).items():
        record = reviews.record(review)
        quote = {"id": record.id, "pieces": excerpt(record.text, reviews.opinions.quad(row))}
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
