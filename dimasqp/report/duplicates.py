"""Rows that repeat a review, as after pasting exports that overlap.

Equal rows are not always one review: two guests may both write "Good" and give five stars on one day. They are one if
they have an ID or a time to themselves, or stand in a run of different rows that were all repeated equally often.
"""

import json
import re
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import groupby
from math import ceil
from operator import itemgetter
from tempfile import TemporaryFile
from typing import IO, Literal, NamedTuple

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text

ID, TEXT = "", " "  # no carried column is named so
SHEET = "sheet"  # the column that the reader adds to a workbook's rows
FILE = "source_file"  # and the one that the rows of several files get
MOSTLY = 0.8  # of a column's values must stand in one row only, if one of them is to identify a review
ENOUGH_VALUES = 6  # to see that of a column which neither its name nor its form gives away: more than stars have
LONG_TEXT = 25  # characters; two people may well write the same shorter text on one day
RUN = 3  # different rows, which chance does not repeat together

# No writer's name, since many are called "Anonymous".
KEY_NAME = re.compile(
    r"(author|reviewer|user|guest|customer|review|response|respondent|order|booking|ticket)?_?(id|url|link|e_?mail)"
)
DATE = re.compile(r"(?<!\d)(19|20)\d\d(\d{4})?(?!\d)|\d[./-]\w+[./-]\d|^\d{5}$")
TIME = re.compile(r"(?<![\d:+-])(?!0?0:00(?!:0*[1-9])|12:00(:00)? ?AM)\d\d?:\d\d")  # but not midnight, or a zone

Cells = dict[str, str]
Key = tuple[str, bytes]  # a row's ID and digest, so the same for equal rows


class Witness(NamedTuple):
    column: str
    value: int  # its hash
    kind: Literal["key", "text", "dated text", "other"]  # a key is an ID or a time


def mark_duplicates(records: Iterable[Record]) -> Iterator[tuple[Record, bool]]:
    """Each record, and whether it repeats an earlier one. They wait on disk, since that depends on all of them."""
    with TemporaryFile() as spool:
        rows, ids, files, texts = [], [], [], []
        for record in records:
            spool.write(json.dumps(vars(record), default=str).encode() + b"\n")
            rows.append(digest(record))
            files.append(file_of(record))
            own_id = record.id.removeprefix(f"{files[-1]}!")
            ids.append(own_id.removeprefix(f"{record.fields.get(SHEET)}!").strip())
            texts.append(hash(record.text) if len(record.text) >= LONG_TEXT else None)
        ids = given_ids(ids, files)
        keys = list(zip(ids, rows, strict=True))
        counts = Counter(keys)
        has_equal_rows = len(counts) < len(keys)
        reviews_left = count_reviews(spool, keys, counts) if has_equal_rows else counts
        first_files: dict[tuple[str, int], str] = {}
        for key, id_, file, text, record in zip(keys, ids, files, texts, replay(spool), strict=True):
            reviews_left[key] -= 1
            # A later export may give the same review with more votes, or a reply.
            is_exported_again = bool(file and id_ and text and first_files.setdefault((id_, text), file) != file)
            yield record, reviews_left[key] < 0 or is_exported_again


def file_of(record: Record) -> str:
    """Where several files are one table, the name of the record's."""
    name = record.fields.get(FILE)
    return name if isinstance(name, str) and record.id.startswith(f"{name}!") else ""


def given_ids(ids: list[str], files: list[str]) -> list[str]:
    """A file without IDs has been given the rows' numbers, which predictions keep like any other ID. Blank those."""
    given = []
    for _, rows in groupby(zip(ids, files, strict=True), key=itemgetter(1)):
        own = [id_ for id_, _ in rows]
        are_numbers = all(id_ in (str(number), f"row {number}") for number, id_ in enumerate(own, 1))
        given += [""] * len(own) if are_numbers else own
    return given


def replay(spool: IO[bytes]) -> Iterator[Record]:
    spool.seek(0)
    return (Record(**json.loads(line)) for line in spool)


def cells_of(record: Record) -> Cells:
    added = (SHEET, FILE) if file_of(record) else (SHEET,)
    cells = {sys.intern(name): as_text(value).strip() for name, value in record.fields.items() if name not in added}
    cells[TEXT] = " ".join(record.text.split())
    return {name: cell for name, cell in cells.items() if cell}


def digest(record: Record) -> bytes:
    """Of all but the ID, file and sheet. Labels are part of a row, unlike predictions, which vary a little by batch."""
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
    sure = single_reviews(own_witnesses(list(witnesses.values())), [counts[key] for key in distinct])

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
            if len(cell) >= LONG_TEXT:
                yield Witness(name, hash(cell), "dated text" if has_date else "text")
        elif name == ID or KEY_NAME.fullmatch(normal(name)) or TIME.search(cell):
            yield Witness(name, hash(cell), "key")
        elif not DATE.search(cell):
            yield Witness(name, hash(cell), "other")


def own_witnesses(rows: list[list[Witness]]) -> Iterator[set[str]]:
    """The kinds of the values that each row has to itself, in columns where most values are like that."""
    uses = Counter(witness for row in rows for witness in row)
    values = Counter(witness.column for witness in uses)
    unique = Counter(witness.column for witness, count in uses.items() if count == 1)

    def identifies(witness: Witness) -> bool:
        enough = max(MOSTLY * values[witness.column], ENOUGH_VALUES if witness.kind == "other" else 1)
        return uses[witness] == 1 and unique[witness.column] >= enough

    return ({witness.kind for witness in row if identifies(witness)} for row in rows)


def single_reviews(kinds: Iterable[set[str]], copies: list[int]) -> list[int]:
    """The places of the different rows that are surely one review each, however many copies they have."""
    telling = {place: own for place, own in enumerate(kinds) if own - {"text"}}
    sure = []
    for count, places in groupby(telling, copies.__getitem__):
        run = list(places)
        if count == 1 or len(run) >= RUN:
            sure += run
        else:  # a name or a text alone could be a site's filler, so it takes both
            sure += [place for place in run if "key" in telling[place] or len(telling[place]) > 1]
    return sure
