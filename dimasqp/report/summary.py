"""Exact counts over a stream of records.

Aspects, opinions and the values of a column have no fixed vocabulary, so tallies in memory would grow with the input.
They go to a temporary SQLite database instead, which holds a fixed cache in memory and the rest on disk.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Self

from ..data.labelled import drop_stray_va
from ..data.record import Quad, Record
from .cutoffs import Cutoffs
from .groups import Group, Groups, tidy
from .highlighting import excerpt

KINDS = ("category", "aspect")
IMPLICIT, NOT_LABELLED = "(implicit)", "(not labelled)"
CELL = 0.5  # the side of a cell of the valence-arousal plane
TYPICAL_OPINIONS = 3
QUOTES = 3

TABLES = """
PRAGMA cache_size = -32000;
CREATE TABLE reviews (review INTEGER PRIMARY KEY, content);
CREATE TABLE mentions (review, digest, grp, side, position, category, aspect, opinion, valence, arousal, merit);
"""
INDEXES = """
CREATE INDEX by_group ON mentions (grp, side);
CREATE INDEX by_category ON mentions (side, category, grp, opinion);
CREATE INDEX by_aspect ON mentions (side, aspect, grp, opinion);
"""


class Row(NamedTuple):
    """A category or an aspect, with its opinions on one side."""

    name: str
    reviews: int
    mentions: int
    valence: float | None
    arousal: float | None


def term(quad: Mapping[str, Any], key: str) -> str:
    """The name that a term is counted under."""
    if key not in quad:
        return NOT_LABELLED
    return IMPLICIT if quad[key] is None else tidy(quad[key]).lower()


def merit(quad: Quad) -> float:
    """How good a quote the quad makes: terms to highlight count most, then the score, then the feeling's strength."""
    explicit = bool(quad.get("aspect")) + bool(quad.get("opinion"))
    return 2 * explicit + quad.get("score", 1) + abs(quad.get("valence", 5) - 5) / 100


def mention(quad: Quad) -> tuple[Any, ...]:
    category = tidy(quad.get("category", NOT_LABELLED))
    opinion = term(quad, "opinion") if quad.get("opinion") else None
    return category, term(quad, "aspect"), opinion, quad.get("valence"), quad.get("arousal"), merit(quad)


class Summary:
    """Takes records in `read`, then answers for all of them (`groups.everything`) or for one group."""

    def __init__(self, cutoffs: Cutoffs, by: str | None = None) -> None:
        self.cutoffs = cutoffs
        self.groups = Groups(by)
        self.first_error: str | None = None

    def __enter__(self) -> Self:
        self.db = sqlite3.connect("")  # no name: a file that is gone when the process is
        self.db.executescript(TABLES)
        return self

    def __exit__(self, *exception: object) -> None:
        self.db.close()

    def read(self, records: Iterable[Record]) -> None:
        for number, record in enumerate(records):
            group = self.groups.find(record)
            group.counts.update(self._add(number, record, group))
        self.groups.finish()
        self.db.executescript(INDEXES)

    def _add(self, number: int, record: Record, group: Group) -> list[str]:
        """Store a record's opinions, and name the counts that it adds one to."""
        if record.error:
            self.first_error = self.first_error or f"ID {record.id}: {record.error}"
            return ["failed"]
        if record.quads is None:
            return ["unlabelled"]
        counts = ["reviews", *("stray_va" for _ in drop_stray_va([record]))]
        quads = [quad for quad in record.quads if quad.get("score", 1) >= self.cutoffs.min_score]
        counts += ["below_score"] * (len(record.quads) - len(quads))
        if not quads:
            return [*counts, "silent"]
        sides = [self.cutoffs.side(quad) for quad in quads]
        digest = zlib.crc32(record.text.encode(errors="replace"))
        mentions = [(number, digest, group.number, sides[i], i, *mention(quad)) for i, quad in enumerate(quads)]
        self.db.execute("INSERT INTO reviews VALUES (?, ?)", (number, json.dumps([record.id, record.text, quads])))
        self.db.executemany("INSERT INTO mentions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", mentions)
        on_plane = ["with_va" if "valence" in quad and "arousal" in quad else "without_va" for quad in quads]
        return [*counts, *set(sides), *on_plane]

    def _select(self, columns: str, group: Group, equal: dict[str, str], rest: str) -> sqlite3.Cursor:
        values = equal if group is self.groups.everything else {**equal, "grp": group.number}
        where = " AND ".join(f"{column} = :{column}" for column in values) or "TRUE"
        return self.db.execute(f"SELECT {columns} FROM mentions WHERE {where} {rest}", values)

    def rows(self, group: Group, kind: str, side: str) -> Iterator[Row]:
        """Categories or aspects, the one in most reviews first; among equals, the most strongly felt."""
        # The plus keeps SQLite from walking every group's rows in the order of the name's index.
        name = kind if group is self.groups.everything else f"+{kind}"
        columns = f"{name}, COUNT(DISTINCT review), COUNT(*), ROUND(AVG(valence), 2), ROUND(AVG(arousal), 2)"
        order = "GROUP BY 1 ORDER BY 2 DESC, ABS(AVG(valence) - 5) DESC, 1"
        return map(Row._make, self._select(columns, group, {"side": side}, order))

    def opinions(self, group: Group, kind: str, side: str, name: str) -> list[str]:
        """The commonest opinion terms of one row, without those that are a tenth as common as the first."""
        order = f"AND opinion IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {TYPICAL_OPINIONS}"
        counts = self._select("opinion, COUNT(*)", group, {"side": side, kind: name}, order).fetchall()
        return [opinion for opinion, count in counts if 10 * count > counts[0][1]]

    def quotes(self, group: Group, kind: str, side: str, name: str) -> Iterator[tuple[str, list[list[str]]]]:
        """The ID and an excerpt of a few different texts behind one row: one for each typical opinion, then any."""
        typical = [{"opinion": opinion} for opinion in self.opinions(group, kind, side, name)]
        used = [zlib.crc32(b"")]  # an empty text is no quote
        for wanted in [*typical, *[{}] * QUOTES]:
            order = f"AND digest NOT IN ({', '.join(map(str, used))}) ORDER BY merit DESC, review LIMIT 1"
            best = self._select("review, position, digest", group, {"side": side, kind: name, **wanted}, order)
            for review, position, digest in best.fetchall():
                used.append(digest)
                (content,) = self.db.execute("SELECT content FROM reviews WHERE review = ?", (review,)).fetchone()
                id_, text, quads = json.loads(content)
                yield id_, excerpt(text, quads[position])

    def has_valence(self) -> bool:
        return bool(self.db.execute("SELECT 1 FROM mentions WHERE valence IS NOT NULL LIMIT 1").fetchall())

    def plane(self, group: Group) -> list[tuple[int, int, int]]:
        """`(column, row, opinions)` for each cell of the valence-arousal plane that is not empty."""
        cell = f"MAX(0, MIN({int(8 / CELL) - 1}, CAST(({{}} - 1) / {CELL} AS INTEGER)))"
        columns = f"{cell.format('valence')}, {cell.format('arousal')}, COUNT(*)"
        return self._select(columns, group, {}, "AND valence + arousal IS NOT NULL GROUP BY 1, 2").fetchall()
