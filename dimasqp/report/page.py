"""The HTML page: one file, with its figures, reviews, style and scripts inside."""

import gzip
import json
import random
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from typing import Any

from jinja2 import Environment, StrictUndefined

from ..system.errors import InputError
from .figures import Figures
from .highlighting import find_marks
from .placeholders import ignore_flag
from .reviews import Reviews

ROOM = 17_000_000  # bytes of gzipped data, which Base64 makes a third larger
SCRIPTS = ("elements.js", "reader.js", "charts.js", "sections.js", "report.js")

MAX_UNPACKED = 60_000_000  # bytes that a browser has to parse and search


def asset(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def by_name(groups: list[Figures]) -> list[Figures]:
    """Shop 2 comes before Shop 10."""
    return sorted(
        groups, key=lambda group: re.sub(r"\d+", lambda digits: digits[0].zfill(20), group["name"].casefold())
    )


def render_page(figures: Figures, reviews: Reviews, room: int = 0) -> Iterator[str]:
    """The page, in pieces. `room` is the bytes for its reviews, if not all that the figures leave."""
    packed_figures = gzip.compress(to_json(figures), compresslevel=6, mtime=0)
    if len(packed_figures) > ROOM // 2:
        raise InputError("the figures are too many for one page: lower --top, or give --by columns with fewer values")
    packed_reviews, held = pack_reviews(reviews, room or ROOM - len(packed_figures))
    script = "\n".join(map(asset, SCRIPTS))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(number="{:,}".format, by_name=by_name, ignore_flag=ignore_flag)
    return environment.from_string(asset("report.html")).generate(
        figures,
        held=held,
        packed_figures=b64encode(packed_figures).decode(),
        packed_reviews=b64encode(packed_reviews).decode(),
        style=asset("report.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),  # the only script that the page may run
    )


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
