"""Rows that repeat a review, as after pasting exports that overlap.

Equal rows are not always one review: two guests may both write "Good" and give five stars on one day. They are one if
they have an ID or a time to themselves, or stand in a run of different rows that were all repeated equally often.
"""

import json
import re
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from hashlib import blake2b
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import Literal, NamedTuple

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text

ID, TEXT = "", " "  # no carried column is named so
SHEET = "sheet"  # the column that the reader adds to a workbook's rows
FILE = "source_file"  # and the one that the rows of several files get
MOSTLY = 0.8  # of a column's values must stand in one row only, if one of them is to identify a review
ENOUGH_VALUES = 6  # to see that of a column which neither its name nor its form gives away: more than stars have
LONG_TEXT = 25  # characters; two people may well write the same shorter text on one day
SKETCHED = 20  # words of a text, which tell most from all others
RUN = 3  # different rows, which chance does not repeat together
OVERLAP = 5  # different texts in a row, which two files do not share by chance

# No writer's name, since many are called "Anonymous".
KEY_NAME = re.compile(
    r"(author|reviewer|user|guest|customer|review|response|respondent|order|booking|ticket)?_?(id|url|link|e_?mail)"
)
DATE = re.compile(r"(?<!\d)(19|20)\d\d(\d{4})?(?!\d)|\d[./-]\w+[./-]\d|^\d{5}$")
TIME = re.compile(r"(?<![\d:+-])(?!0?0:00(?!:0*[1-9])|12:00(:00)? ?AM)\d\d?:\d\d")  # but not midnight, or a zone

Cells = dict[str, str]
Key = Hashable  # the same for rows that are equal in all but their file and sheet


class Witness(NamedTuple):
    column: str
    value: int  # its hash
    kind: Literal["key", "text", "dated text", "other"]  # a key is an ID or a time


class Duplicates:
    """Takes every record, since whether two equal rows are one review depends on all the others."""

    def __init__(self) -> None:
        self._ids: list[str] = []
        self._files: list[str] = []
        self._first_files: dict[tuple[str, int], str] = {}
        self._exported_again: list[int] = []
        self._dated: list[tuple[int, str] | None] = []  # of several files' rows, the text's hash and the date
        self._sketches: list[tuple[int, bytes]] = []  # equal rows have equal ones, and most others do not

    def add(self, record: Record) -> None:
        file = file_of(record)
        id_ = record.id.removeprefix(f"{file}!").removeprefix(f"{record.fields.get(SHEET)}!").strip()
        # A later export may give the same review with more votes, or a reply.
        if (
            file
            and len(record.text) >= LONG_TEXT
            and self._first_files.setdefault((id_, hash(record.text)), file) != file
        ):
            self._exported_again.append(len(self._ids))
        self._dated.append((hash(record.text), day) if file and (day := first_date(cells_of(record))) else None)
        self._ids.append(id_)
        self._files.append(file)
        # Labels are part of a row, unlike predictions, which vary a little by batch.
        labels = [quad for quad in record.quads or [] if "score" not in quad]
        outcome = digest([labels, bool(record.error)]) if labels or record.error else b""
        self._sketches.append((hash(tuple(record.text.split(maxsplit=SKETCHED)[:SKETCHED])), outcome))

    def find(self, record_at: Callable[[int], Record]) -> list[int]:
        """The rows that repeat an earlier one."""
        ids = given_ids(self._ids, self._files)
        again = [row for row in self._exported_again if ids[row]]
        return sorted({*self._equal_rows(ids, record_at), *again, *self._overlaps()})

    def _equal_rows(self, ids: list[str], record_at: Callable[[int], Record]) -> list[int]:
        sketches = list(zip(ids, self._sketches, strict=True))
        alike = Counter(sketches)
        keys: list[Key] = [
            (sketch, digest(cells_of(record_at(row))) if alike[sketch] > 1 else b"")
            for row, sketch in enumerate(sketches)
        ]
        counts = Counter(keys)
        if len(counts) == len(keys):
            return []
        witnesses: dict[Key, list[Witness]] = {}
        for row, (key, id_) in enumerate(zip(keys, ids, strict=True)):
            if key not in witnesses:
                witnesses[key] = list(possible_witnesses(cells_of(record_at(row)) | ({ID: id_} if id_ else {})))
        reviews_left, repeats = count_reviews(witnesses, counts), []
        for row, key in enumerate(keys):
            reviews_left[key] -= 1
            if reviews_left[key] < 0:
                repeats.append(row)
        return repeats

    def _overlaps(self) -> Iterator[int]:
        """Runs of rows whose texts and dates an earlier file has too, however short the texts are."""
        first_files: dict[Key, str] = {}
        rows = zip(self._dated, self._files, strict=True)
        are_repeats = [bool(key and first_files.setdefault(key, file) != file) for key, file in rows]
        for is_repeat, numbers in groupby(range(len(are_repeats)), are_repeats.__getitem__):
            run = list(numbers)
            if is_repeat and len({self._sketches[row] for row in run}) >= OVERLAP:
                yield from run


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


def cells_of(record: Record) -> Cells:
    added = (SHEET, FILE) if file_of(record) else (SHEET,)
    cells = {sys.intern(name): as_text(value).strip() for name, value in record.fields.items() if name not in added}
    cells[TEXT] = " ".join(record.text.split())
    return {name: cell for name, cell in cells.items() if cell}


def digest(value: object) -> bytes:
    return blake2b(json.dumps(value, sort_keys=True, default=str).encode(), digest_size=16).digest()


def count_reviews(witnesses: dict[Key, list[Witness]], counts: Counter[Key]) -> Counter[Key]:
    """How many reviews each set of equal rows stands for."""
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


def first_date(cells: Cells) -> str:
    return next((cell for name, cell in cells.items() if name not in (ID, TEXT) and DATE.search(cell)), "")


def possible_witnesses(cells: Cells) -> Iterator[Witness]:
    is_dated = first_date(cells)
    for name, cell in cells.items():
        if name == TEXT:
            if len(cell) >= LONG_TEXT:
                yield Witness(name, hash(cell), "dated text" if is_dated else "text")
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
