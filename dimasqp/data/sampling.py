"""Choose the reviews that are most worth correcting: those that the model is unsure of, and unlike each other."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from ..model.text_categories import OTHER
from ..model.text_words import split_words
from . import Quad, Record

POOL_FACTOR = 5  # the varied choice is made among this many doubtful reviews for each one wanted
NOTHING_FOUND = 0.5  # the doubt about a review without a quad, which may hold a missed opinion or none
COVERED = 0.3  # what is left of a word's worth once a chosen review has it


def choose(records: Iterable[Record], count: int) -> list[Record]:
    """Up to `count` records with distinct texts, the most useful first."""
    pool = heapq.nlargest(POOL_FACTOR * count, _distinct(records), key=doubt)
    return _most_varied(pool, count)


def doubt(record: Record) -> float:
    """From 0 to 1: the mean over its quads, so that a review is not chosen for being long."""
    return fmean(map(_doubt_about, record.quads)) if record.quads else NOTHING_FOUND


def _doubt_about(quad: Quad) -> float:
    """The greatest of three: whether there is an opinion, which side it is on, and where it belongs."""
    existence = 1 - quad.get("score", 1.0)
    side = 0.5 * max(1 - abs(quad.get("valence", 9.0) - 5) / 1.5, 0)
    category = 0.5 * (quad.get("category", "").lower() == OTHER)
    return max(existence, side, category)


def _distinct(records: Iterable[Record]) -> Iterable[Record]:
    seen = set()
    for record in records:
        key = hash(" ".join(record.text.casefold().split()))
        if key not in seen and not record.error and any(map(str.isalnum, record.text)):
            seen.add(key)
            yield record


def _most_varied(pool: Sequence[Record], count: int) -> list[Record]:
    """Take, again and again, the review with most words that are common in the pool and not yet in the sample."""
    words = [_words(record.text) for record in pool]
    worth = {word: math.log(1 + uses) for word, uses in Counter(word for own in words for word in own).items()}

    def gain(index: int) -> float:
        return doubt(pool[index]) * sum(worth[word] for word in words[index]) / math.sqrt(len(words[index]))

    # A gain only ever falls, so a review that still leads after its own is brought up to date is the best.
    queue = sorted((-gain(index), index) for index in range(len(pool)))
    chosen: list[Record] = []
    while queue and len(chosen) < count:
        stale, index = heapq.heappop(queue)
        if (current := -gain(index)) > stale:
            heapq.heappush(queue, (current, index))
            continue
        chosen.append(pool[index])
        for word in words[index]:
            worth[word] *= COVERED
    return chosen


def _words(text: str) -> list[str]:
    return sorted({text[start:end].casefold() for start, end in split_words(text)})
