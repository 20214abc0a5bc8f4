"""The reviews that the page holds for reading: all of them, or the sample that fits."""

import gzip
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import numpy as np

from ..data.json_text import dumps
from ..data.quads import TERMS
from .highlighting import find_marks
from .opinions import NOWHERE, UNPLACED, Integers, Names
from .reviews import Reviews
from .tallies import count_pairs, places_within

MAX_UNPACKED = 60_000_000  # bytes that a browser has to parse and search
BATCHES = 40  # in the room for the reviews, which the last may overrun
COMPRESSION = 3  # higher levels take twice as long to save a tenth
NAMED = ("category", "theme", "remark")


def to_json(value: Any) -> bytes:
    """Half an emoji becomes "?", so offsets into the text still hold."""
    return dumps(value, errors="replace")


def by_need(reviews: Reviews) -> Integers:
    """The reviews in a seeded random order, but each figure's first review before any figure's second, and so on."""
    opinions = reviews.opinions
    order = np.random.default_rng(0).permutation(len(reviews))
    turn_of = np.argsort(order)
    silent = np.setdiff1d(order, opinions.review)
    # The reviews without an opinion are one more category, and one more theme.
    owners = np.concatenate([opinions.review, silent])
    topics, themes = (np.concatenate([opinions.keys(kind) + 1, 0 * silent]) for kind in ("category", "theme"))
    in_groups = [topics * len(each.names) + np.array(each.group_of)[owners] for each in reviews.columns.groupings]
    need = np.full(len(reviews), len(reviews))
    for figures in (topics, themes, *in_groups):
        figures, turns, _ = count_pairs(figures, turn_of[owners])
        np.minimum.at(need, turns, places_within(figures))
    return order[np.argsort(need, kind="stable")]


def batches(reviews: Reviews, size: int) -> Iterator[Integers]:
    """Of about `size` bytes each, before they are packed."""
    if not len(reviews):
        return
    order = by_need(reviews)
    numbers = reviews.rows.sizes()[reviews.row_of][order].cumsum() // size
    yield from np.split(order, np.flatnonzero(np.diff(numbers)) + 1)


def located(reviews: Reviews, rows: Integers, texts: dict[int, str]) -> np.ndarray:
    """The opinions' spans. Terms that came without one are looked up in the text."""
    opinions = reviews.opinions
    spans = opinions.spans[rows]
    for place in np.flatnonzero((spans == UNPLACED).any(axis=(1, 2))):
        spans[place] = NOWHERE
        for mark in find_marks(texts[opinions.review[rows[place]]], opinions.quad(rows[place])):
            spans[place, TERMS.index(mark.role)] = mark.start, mark.end
    return spans


def batch_columns(reviews: Reviews, members: Integers) -> dict[str, Any]:
    """The layout that reader.js unpacks. Offsets count code points."""
    columns, opinions, numbers = reviews.columns, reviews.opinions, members.tolist()
    records = [reviews.record(review) for review in numbers]
    texts = [record.text for record in records]
    rows, sizes = opinions.of_reviews(members)
    masked = not reviews.show_contacts
    batch = {
        "number": numbers,
        "id": [record.id for record in records],
        "text": texts,
        "cells": [reviews.rows.carried(r, masked, columns.read_in(n)) for n, r in zip(numbers, records, strict=True)],
        "parts": len(reviews.rows.text_names) > 1 and list(map(reviews.rows.text_spans, records)),
        "date": bool(columns.date) and [day and day.isoformat() for day in map(columns.dates.__getitem__, numbers)],
        "rating": bool(columns.rating) and [columns.ratings[review] for review in numbers],
        "groups": [[grouping.group_of[review] for review in numbers] for grouping in columns.groupings],
        "opinions": sizes.tolist(),
        "spans": located(reviews, rows, dict(zip(numbers, texts, strict=True))).ravel().tolist(),
    }
    for name in ("side", *NAMED):
        column: Names = getattr(opinions, name)
        used, codes = np.unique(column.codes[rows], return_inverse=True)
        batch[name] = {"names": [column.names[code] for code in used.tolist()], "codes": codes.tolist()}
    return batch


def pack_reviews(reviews: Reviews, room: int) -> tuple[bytes, int]:
    """Gzipped JSON Lines of about `room` bytes at most, and the number of reviews in them."""
    packed, held = BytesIO(), 0
    stream = gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=COMPRESSION, mtime=0)
    with stream, ThreadPoolExecutor(1) as packer:  # it compresses one batch while the next is laid out
        writing = packer.submit(stream.write, b"")
        for members in batches(reviews, room // BATCHES):
            line = to_json(batch_columns(reviews, members)) + b"\n"
            writing.result()
            if packed.tell() > room or stream.tell() > MAX_UNPACKED:
                break
            writing = packer.submit(stream.write, line)
            held += len(members)
        writing.result()
    return packed.getvalue(), held
