"""The reviews that travel inside the page: all of them, or as many as fit."""

import gzip
import json
import random
from collections import Counter
from io import BytesIO
from typing import Any

from .highlighting import find_marks
from .reviews import Reviews

MAX_UNPACKED = 60_000_000  # bytes that a browser has to parse and search


def to_json(value: Any) -> bytes:
    """Half an emoji becomes "?", so offsets into the text still hold."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode(errors="replace")


def by_need(reviews: Reviews) -> list[int]:
    """The reviews in a seeded random order, but each figure's first review before any figure's second, and so on."""
    order = list(range(len(reviews)))
    random.Random(0).shuffle(order)
    seen: Counter[tuple[Any, ...]] = Counter()
    place = {}
    for review in order:
        topics = {(mention.side, mention.category) for mention in reviews.mentions[review]} or {("silent", "")}
        groups = [(column, each.group_of[review]) for column, each in enumerate(reviews.columns.groupings)]
        cells: set[tuple[Any, ...]] = {(topic, group) for topic in topics for group in (None, *groups)}
        cells |= {(mention.side, mention.theme) for mention in reviews.mentions[review]}
        seen.update(cells)
        place[review] = min(seen[cell] for cell in cells)
    return sorted(order, key=place.__getitem__)


def review_row(reviews: Reviews, review: int) -> list[Any]:
    """The layout that reader.js unpacks. Offsets count code points."""
    id_, text, quads = reviews.content(review)
    columns = reviews.columns
    day = columns.dates[review] if columns.date else None
    rating = columns.ratings[review] if columns.rating else None
    groups = [grouping.group_of[review] for grouping in columns.groupings]
    opinions = []
    for mention, quad in zip(reviews.mentions[review], quads, strict=True):
        marks = [[mark.start, mark.end, mark.role] for mark in find_marks(text, quad)]
        opinions.append([mention.side, mention.category, mention.theme, mention.remark, mention.opinion, marks])
    return [review, id_, text, day and day.isoformat(), rating, groups, opinions]


def pack_reviews(reviews: Reviews, room: int) -> tuple[bytes, int]:
    """Gzipped JSON Lines of about `room` bytes at most, and the number of reviews in them."""
    packed, held = BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as stream:
        for review in by_need(reviews):
            if packed.tell() > room or stream.tell() > MAX_UNPACKED:
                break
            stream.write(to_json(review_row(reviews, review)) + b"\n")
            held += 1
    return packed.getvalue(), held
