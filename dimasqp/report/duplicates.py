"""Rows that repeat a review, as after pasting exports that overlap.

Equal rows are not always one review: two guests may both write "Good" and give five stars on one day. They are one if
some cell is a witness: an ID, a time, or another value that no other review has.
"""

import json
import re
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from math import ceil
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text

ID, TEXT = "", " "  # no carried column is named so
MOSTLY = 0.8  # of a column's values must stand in one row only, if one of them is to identify a review
ENOUGH_VALUES = 20  # to see that of a column which neither its name nor its form gives away
LONG_TEXT = 25  # bytes; two people may well write the same shorter text on one day

IDENTIFYING_NAME = re.compile(
    r"(author|reviewer|user|guest|customer|review|response|order|booking|ticket)?_?(id|name|url|link|e_?mail)?"
)
DATE = re.compile(r"(?<!\d)(19|20)\d\d(\d{4})?(?!\d)|\d[./-]\w+[./-]\d|^\d{5}$")
TIME = re.compile(r"(?<![\d:+-])(?!0?0:00(?!:0*[1-9])|12:00(:00)? ?AM)\d\d?:\d\d")  # but not midnight, or a zone

Cells = dict[str, str]
Key = tuple[str, bytes]  # a row's ID and digest, so the same for equal rows


class Witness(NamedTuple):
    column: str
    value: int  # its hash
    is_plain: bool  # whether the column's name or the value's form says that it identifies a review


def mark_duplicates(records: Iterable[Record]) -> Iterator[tuple[Record, bool]]:
    """Each record, and whether it repeats an earlier one. They wait on disk, since that depends on all of them."""
    with TemporaryFile() as spool:
        rows, ids = [], []
        for record in records:
            spool.write(json.dumps(vars(record), default=str).encode() + b"\n")
            rows.append(digest(record))
            ids.append(record.id.strip())
        # A file without IDs has been given the rows' numbers, which predictions keep like any other ID.
        if all(id_ in (str(number), f"row {number}") for number, id_ in enumerate(ids, 1)):
            ids = [""] * len(ids)
        keys = list(zip(ids, rows, strict=True))
        counts = Counter(keys)
        has_equal_rows = len(counts) < len(keys)
        reviews_left = count_reviews(spool, keys, counts) if has_equal_rows else counts
        for key, record in zip(keys, replay(spool), strict=True):
            reviews_left[key] -= 1
            yield record, reviews_left[key] < 0


def replay(spool: IO[bytes]) -> Iterator[Record]:
    spool.seek(0)
    return (Record(**json.loads(line)) for line in spool)


def cells_of(record: Record) -> Cells:
    cells = {sys.intern(name): as_text(value).strip() for name, value in record.fields.items()}
    cells[TEXT] = " ".join(record.text.split())
    return {name: cell for name, cell in cells.items() if cell}


def digest(record: Record) -> bytes:
    """Of all but the ID. Labels are part of a row, unlike a model's predictions, which vary a little by batch."""
    labels = [quad for quad in record.quads or [] if "score" not in quad]
    row = [cells_of(record), labels, bool(record.error)]
    return blake2b(json.dumps(row, sort_keys=True, default=str).encode(), digest_size=16).digest()


def count_reviews(spool: IO[bytes], keys: list[Key], counts: Counter[Key]) -> Counter[Key]:
    """How many reviews each set of equal rows stands for."""
    witnesses: dict[Key, list[Witness]] = {}
    for key, record in zip(keys, replay(spool), strict=True):
        if key not in witnesses:
            id_, _ = key
            cells = cells_of(record) | ({ID: id_} if id_ else {})
            witnesses[key] = list(possible_witnesses(cells))
    distinct = list(witnesses)
    sure = identified(list(witnesses.values()))  # places in `distinct`, of rows that are surely one review each

    reviews: Counter[Key] = Counter()
    for place, key in enumerate(distinct):
        after = bisect(sure, place)
        if after and sure[after - 1] == place:
            reviews[key] = 1
        else:  # it was pasted as often as the two sure rows around it
            start = max(0, min(after - 1, len(sure) - 2))  # at either end, the nearest two
            around = [counts[distinct[other]] for other in sure[start : start + 2]]
            pasted = min(around) if len(around) == 2 else 1
            reviews[key] = ceil(counts[key] / pasted)
    return reviews


def possible_witnesses(cells: Cells) -> Iterator[Witness]:
    has_date = any(DATE.search(cell) for name, cell in cells.items() if name not in (ID, TEXT))
    for name, cell in cells.items():
        if name == TEXT:
            if has_date and len(cell.encode(errors="replace")) >= LONG_TEXT:
                yield Witness(name, hash(cell), is_plain=True)
        elif name == ID or IDENTIFYING_NAME.fullmatch(normal(name)) or TIME.search(cell):
            yield Witness(name, hash(cell), is_plain=True)
        elif not DATE.search(cell):
            yield Witness(name, hash(cell), is_plain=False)


def identified(rows: list[list[Witness]]) -> list[int]:
    """The places of the rows that have a value to themselves, in a column where most values are like that."""
    uses = Counter(witness for row in rows for witness in row)
    values = Counter(witness.column for witness in uses)
    unique = Counter(witness.column for witness, count in uses.items() if count == 1)

    def identifies(witness: Witness) -> bool:
        enough = max(MOSTLY * values[witness.column], 1 if witness.is_plain else ENOUGH_VALUES)
        return uses[witness] == 1 and unique[witness.column] >= enough

    return [place for place, row in enumerate(rows) if any(map(identifies, row))]
