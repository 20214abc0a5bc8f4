"""Records as a table with one row per quad, and back."""

import json
import logging
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from ..system.errors import InputError, located
from .columns import SAMPLE, Columns, normal, text_columns
from .files import Input
from .quads import IMPLICIT, LABELS, parse_quad, written_quads
from .record import FILING, NOTES, Quad, Record, Subtask, notes
from .summaries import LABEL, Summaries
from .values import as_text, is_blank, plain, shown, spooled

logger = logging.getLogger(__name__)

OFFSETS = ("aspect_start", "aspect_end", "opinion_start", "opinion_end")
COLUMNS = ("id", "text", "aspect", "category", "opinion", "valence", "arousal", "score", *OFFSETS)
SPANS = {"aspect_span": OFFSETS[:2], "opinion_span": OFFSETS[2:]}
UNCHANGED = ("aspect", "category", "opinion", "polarity", "score", "column")  # a quad's keys that are cells as they are
OCCURRENCE = "id_occurrence"  # 2 for the second review with this ID, and so on
OPTIONAL = ("column", "polarity", *NOTES, OCCURRENCE)  # written only when some row has one
RESERVED = re.compile(f"(input_)*({'|'.join((*COLUMNS, *OPTIONAL, 'va'))})")
# Exports have columns of these names too, such as a garment's "Fit". They are ours only where both of the pair stand.
FILING_PAIR = {"theme", "fit"}
LIKE_FILING = re.compile(f"(input_)*({'|'.join(FILING)})")
OWN = "\0"  # starts the name of a quad's own column until the header is written
SYNONYMS = {"aspect_term": "aspect", "aspect_category": "category", "opinion_term": "opinion"}

# A row without an ID joins the rows that have its text. Each group stands where its first row stood.
GROUPS = """
SELECT min(position) OVER (PARTITION BY text, owner) AS first, row
FROM (SELECT *, coalesce(id, min(id) OVER (PARTITION BY text), run) AS owner FROM rows)
ORDER BY first, position
"""


class Layout(NamedTuple):
    """Of a table that a person may have laid out, as a CSV file or a sheet."""

    source: str  # what messages call it
    rows_before: int = 0  # in the sheets that were read before it


def read_table(
    names: list[str], rows: Iterable[tuple[int | str, Any]], file: Input, place: str, layout: Layout | None = None
) -> Iterator[Record]:
    rows = iter(rows)
    first = list(islice(rows, SAMPLE))
    sample = [row for _, row in first]
    is_labelled = "aspect" in label_columns(names) and text_columns(names, file)
    with located(place):
        columns = Columns(names, file, [] if is_labelled else sample)
    logger.info("%s: %s", place, columns)
    others = [name for name in names if name and name not in (columns.id, *columns.texts)]
    roles = label_columns(others) if file.labels else {}
    if "aspect" in roles and (twice := [name for name in names if normal(name.rpartition(" (column ")[0]) in LABELS]):
        raise InputError(f"{place}: two columns are named {twice[0].split()[0]!r}; give each quad a row of its own")
    source = layout.source if layout else file.name
    records: Iterable[Record] = (columns.record(row, f"{source}, row {number}") for number, row in chain(first, rows))
    if layout:
        labels = label_columns(others) if is_labelled else {}
        telling = [name for name in others if not (labels and name in OFFSETS)]  # they would only cost time
        summaries = Summaries([columns.record(dict(row), "") for row in sample], telling)
        records = summaries.leave_out(records, source, may_go=lambda row: not labels or may_be_total(row, labels))
    shares_texts = "aspect" in roles or (roles and columns.id)  # else it is an export with, say, an "Opinion" column
    groups = group_rows(records, roles) if shares_texts else enumerate(([record] for record in records), 1)
    for position, group in groups:
        number = position + (layout.rows_before if layout else 0)
        for part in [group] if file.unique_ids else split_alike(group, roles):
            record = merge(part, roles, file) if roles else part[0]
            # Beside given IDs, which are often 1, 2, 3, a bare number could be another row's.
            record.id = record.id or (f"row {number}" if columns.id and roles else str(number))
            yield record
    if first:
        columns.warn_of_wordless()


def may_be_total(row: Record, roles: dict[str, str]) -> bool:
    """In a table of quads, a row that names no term. With an ID and no VA, it is a text that holds no opinion."""
    filled = {role for role, name in roles.items() if not is_blank(row.fields.get(name))}
    if not filled.isdisjoint(("aspect", "category", "opinion", "polarity", "va", *NOTES)):
        return False
    return not filled.isdisjoint(("valence", "arousal")) or not row.id or bool(LABEL.search(row.id))


def label_columns(header: list[str]) -> dict[str, str]:
    """Map our names to the table's. An export's own "category" or "score" does not make it a table of quads."""
    roles = {SYNONYMS[normal(name)]: name for name in header if normal(name) in SYNONYMS}
    roles |= {normal(name): name for name in header if normal(name) in (*COLUMNS[2:], *OPTIONAL, "va")}
    if "aspect" in roles and FILING_PAIR.issubset(header):
        roles |= {name: name for name in FILING if name in header}
    if "aspect" not in roles:  # our own tables have one, so this score is a rating
        roles.pop("score", None)
    return {} if roles.keys().isdisjoint(("aspect", "opinion", "valence", "arousal")) else roles


def group_rows(records: Iterable[Record], roles: dict[str, str]) -> Iterator[tuple[int, list[Record]]]:
    """Gather the rows of each text, however they were sorted. SQLite sorts on disk, which keeps memory flat."""
    runs: dict[str, tuple[int, dict[str, Any]]] = {}  # for each text without an ID, its latest run's number and cells

    def keyed(record: Record) -> tuple[str | None, str, int, str]:
        text = json.dumps(record.text.split())  # a stray space, which nobody can see in a cell, makes no new text
        run, earlier = runs.get(text, (0, {}))
        if not record.id:  # the same words beside another name or date are another review
            own = {name: cell for name, cell in record.fields.items() if name not in roles.values() and as_text(cell)}
            run, earlier = (run + 1, {}) if differing(earlier, own) else (run, earlier)
            runs[text] = (run, earlier | own)
        occurrence = as_text(record.fields.get(roles.get(OCCURRENCE, ""))).strip() or "1"
        owner = json.dumps([record.id.strip(), occurrence]) if record.id else None
        return owner, text, run, json.dumps(vars(record))

    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        database.execute("CREATE TABLE rows (position INTEGER PRIMARY KEY, id TEXT, text TEXT, run INTEGER, row TEXT)")
        database.executemany("INSERT INTO rows VALUES (NULL, ?, ?, ?, ?)", map(keyed, records))
        for position, group in groupby(database.execute(GROUPS), key=itemgetter(0)):
            yield position, [Record(**json.loads(row)) for _, row in group]


def split_alike(group: list[Record], roles: dict[str, str]) -> Iterable[list[Record]]:
    """The same labels over again, beside another date or name, are another review with that ID and text."""
    if len(group) == 1:
        return [group]
    parts, labels = defaultdict(list), defaultdict(list)
    for row in group:
        carried = json.dumps([cell for name, cell in row.fields.items() if name not in roles.values()])
        parts[carried].append(row)
        labels[carried].append([row.fields[name] for name in roles.values()])
    first, *others = labels.values()
    return parts.values() if all(other == first for other in others) else [group]


def differing(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    """The columns that both rows fill, but not alike."""
    pairs = {name: (as_text(first.get(name)).strip(), as_text(cell).strip()) for name, cell in second.items()}
    return [name for name, (one, other) in pairs.items() if one and other and one != other]


def merge(group: list[Record], roles: dict[str, str], file: Input) -> Record:
    """Join the rows of one text. Each carried column keeps its first filled cell."""
    record = Record(max(row.id for row in group), group[0].text, source=group[0].source, columns=group[0].columns)
    quads = []
    for row in group:
        cells = {role: row.fields.pop(name) for role, name in roles.items()}
        record.error = as_text(cells.get("error")) or record.error
        record.unread_language = as_text(cells.get("unread_language")).strip() or record.unread_language
        if not all(is_blank(cells.get(role)) for role in (*LABELS, "va")):
            with located(row.source):
                if file.require_text and is_blank(row.text):
                    raise InputError("labels without a text; repeat the text in each of its rows")
                quads.append(parse_cells(cells, record.text))
        for name in differing(record.fields, row.fields):
            logger.warning("%s: rows of one text differ in %s; its first cell is kept", file.name, shown(name))
        record.fields |= {name: cell for name, cell in row.fields.items() if is_blank(record.fields.get(name))}
    record.quads = None if record.error and not quads else quads
    record.fields = {
        name.removeprefix("input_") if is_reserved(name, "theme" in roles) else name: cell
        for name, cell in record.fields.items()
    }
    return record


def is_reserved(name: str, has_themes: bool) -> bool:
    return bool(RESERVED.fullmatch(normal(name)) or (has_themes and LIKE_FILING.fullmatch(name)))


def parse_cells(cells: dict[str, Any], text: str) -> Quad:
    values = {role: cell for role, cell in cells.items() if not is_blank(cell)}
    if "category" in values:
        values["category"] = as_text(values["category"]).strip()
    for name, (start, end) in SPANS.items():
        span = [values.get(start), values.get(end)]
        if None not in span:
            values[name] = None if IMPLICIT in span else span
    return parse_quad(values, text)


def shared_cells(record: Record, occurrence: int) -> dict[str, Any]:
    """Return what every row holds of a record that is the `occurrence`th with its ID."""
    shared: dict[str, Any] = {"id": record.id, "text": record.text} | notes(record)
    if occurrence > 1:
        shared[OCCURRENCE] = occurrence
    for name, value in plain(record.fields).items():
        column = f"input_{name}" if RESERVED.fullmatch(normal(name)) else name
        shared[column] = as_text(value) if isinstance(value, list | dict) else value
    return shared


def quad_cells(quad: dict[str, Any]) -> dict[str, Any]:
    cells = {name: plain(quad[name]) for name in UNCHANGED if name in quad}
    for name in ("valence", "arousal"):
        if name in quad:
            cells[name] = round(float(quad[name]), 2)
    if not quad.keys().isdisjoint(FILING):
        cells |= {OWN + name: plain(quad.get(name)) for name in FILING if name in quad or name in FILING_PAIR}
    for span, (start, end) in SPANS.items():
        if span in quad:
            cells[start], cells[end] = plain(quad[span]) or (IMPLICIT, IMPLICIT)
    return cells


def write_table(
    records: Iterable[Record], path: Path, subtask: Subtask, write_rows: Callable[[Iterable[Sequence[Any]], Path], None]
) -> int:
    """Hand `write_rows` the header and the rows. They wait on disk, as the last may bring a new column."""
    names = dict.fromkeys(COLUMNS)  # only the keys matter
    ids: Counter[str] = Counter()
    with TemporaryFile(dir=path.parent) as spool:
        for record in records:
            ids[record.id.strip()] += 1
            with located(record.source or f"ID {shown(record.id)}"):
                shared = shared_cells(record, ids[record.id.strip()])
                quads = [quad_cells(quad) for quad in written_quads(record, subtask)]
                spool.write(spooled({"shared": shared, "quads": quads}))
            for cells in (shared, *quads):
                names |= cells
        spool.seek(0)
        if FILING_PAIR.issubset(names):  # carried columns that would pass for ours
            names |= dict.fromkeys((OWN + "theme", OWN + "fit"))
        header = sorted(names, key=lambda name: name not in (*COLUMNS, *OPTIONAL, *(OWN + key for key in FILING)))
        write_rows(chain([headings(header)], spooled_rows(spool, header)), path)
    return ids.total()


def spooled_rows(spool: Iterable[bytes], header: list[str]) -> Iterator[list[Any]]:
    """One row for each quad. A text with no quad keeps one."""
    blank = dict.fromkeys(header)
    for review in map(json.loads, spool):
        shared = blank | review["shared"]
        for cells in review["quads"] or [{}]:
            yield list((shared | cells).values())


def headings(names: list[str]) -> list[str]:
    """Carried columns make way for those of the themes."""
    own = {OWN + name: name for name in FILING}
    if own.keys().isdisjoint(names):
        return names
    carried = {name: f"input_{name}" for name in names if LIKE_FILING.fullmatch(name)}
    return [(own | carried).get(name, name) for name in names]
