"""Records as a table with one row per quad, and back."""

import json
import logging
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from ..system.errors import InputError, located
from .columns import SAMPLE, Columns, normal, text_columns
from .files import Input
from .json_text import dumps, loads, spooled
from .quads import IMPLICIT, LABELS, parse_quad, subtask_quads
from .record import FILING, NOTES, Quad, Record, Subtask, notes
from .summaries import LABEL, Summaries
from .values import as_text, filled, is_blank, plain, shown

logger = logging.getLogger(__name__)

OFFSETS = ("aspect_start", "aspect_end", "opinion_start", "opinion_end")
COLUMNS = ("id", "text", "aspect", "category", "opinion", "valence", "arousal", "score", *OFFSETS)
SPANS = {"aspect_span": OFFSETS[:2], "opinion_span": OFFSETS[2:]}
NO_OFFSETS, IMPLICIT_OFFSETS = (None, None), (IMPLICIT, IMPLICIT)
OCCURRENCE = "id_occurrence"  # 2 for the second review with this ID, and so on
OPTIONAL = ("column", "polarity", *NOTES, OCCURRENCE)  # written only when some row has one
RESERVED = re.compile(f"(input_)*({'|'.join((*COLUMNS, *OPTIONAL, 'va'))})")
# Exports have columns of these names too, such as a garment's "Fit". They are ours only where both of the pair stand.
FILING_PAIR = {"theme", "fit"}
LIKE_FILING = re.compile(f"(input_)*({'|'.join(FILING)})")
OWN = "\0"  # starts the name of a quad's own column until the header is written
QUAD_COLUMNS = (*COLUMNS[2:], "polarity", "column", *(OWN + name for name in FILING))  # as `quad_cells` has them
QUAD_LABELS = frozenset((*LABELS, "va"))
SYNONYMS = {"aspect_term": "aspect", "aspect_category": "category", "opinion_term": "opinion"}

# A row without an ID joins the rows that have its text. Each group stands where its first row stood.
GROUPS = """
SELECT min(position) OVER (PARTITION BY text, owner) AS first, position
FROM (SELECT position, text, coalesce(id, min(id) OVER (PARTITION BY text), turn) AS owner FROM runs)
ORDER BY first, position
"""


class Run(NamedTuple):
    """Rows that follow each other, and differ in nothing but their labels."""

    record: Record  # without the labels' columns
    occurrence: str
    sources: list[str]  # of each row
    labels: list[list[Any]]  # each row's cells, in the order of the roles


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
    shares_texts = bool("aspect" in roles or (roles and columns.id))  # else an export with, say, an "Opinion" column
    runs = find_runs(records, roles, shares_texts)
    for position, group in group_runs(runs) if shares_texts else enumerate(([run] for run in runs), 1):
        number = position + (layout.rows_before if layout else 0)
        for part in [group] if file.unique_ids else split_alike(group):
            record = merge(part, roles, file) if roles else part[0].record
            # Beside given IDs, which are often 1, 2, 3, a bare number could be another row's.
            record.id = record.id or (f"row {number}" if columns.id and roles else str(number))
            yield record
    if first:
        columns.warn_of_wordless()


def may_be_total(row: Record, roles: dict[str, str]) -> bool:
    """In a table of quads, a row that names no term. With an ID and no VA, it is a text that holds no opinion."""
    given = filled((role, row.fields.get(name)) for role, name in roles.items()).keys()
    if not given.isdisjoint(("aspect", "category", "opinion", "polarity", "va", *NOTES)):
        return False
    return not given.isdisjoint(("valence", "arousal")) or not row.id or bool(LABEL.search(row.id))


def label_columns(header: list[str]) -> dict[str, str]:
    """Map our names to the table's. An export's own "category" or "score" does not make it a table of quads."""
    roles = {SYNONYMS[normal(name)]: name for name in header if normal(name) in SYNONYMS}
    roles |= {normal(name): name for name in header if normal(name) in (*COLUMNS[2:], *OPTIONAL, "va")}
    if "aspect" in roles and FILING_PAIR.issubset(header):
        roles |= {name: name for name in FILING if name in header}
    if "aspect" not in roles:  # our own tables have one, so this score is a rating
        roles.pop("score", None)
    return {} if roles.keys().isdisjoint(("aspect", "opinion", "valence", "arousal")) else roles


def find_runs(records: Iterable[Record], roles: dict[str, str], shares_texts: bool) -> Iterator[Run]:
    """Unless the table `shares_texts` among its rows, each row is a run."""
    names, counter = list(roles.values()), roles.get(OCCURRENCE)
    run, shared = None, None
    for record in records:
        occurrence = (as_text(record.fields[counter]).strip() or "1") if counter else "1"
        cells = list(map(record.fields.pop, names))
        if not shares_texts:
            yield Run(record, occurrence, [record.source], [cells])
        elif run and (record.id, occurrence, record.text, record.fields) == shared:
            run.sources.append(record.source)
            run.labels.append(cells)
        else:
            yield from [run] if run else []
            run = Run(record, occurrence, [record.source], [cells])
            shared = record.id, occurrence, record.text, record.fields
    yield from [run] if run else []


def group_runs(runs: Iterable[Run]) -> Iterator[tuple[int, list[Run]]]:
    """Gather the rows of each text, however they were sorted. SQLite sorts on disk, which keeps memory flat."""
    turns: dict[bytes, tuple[int, dict[str, Any]]] = {}  # for each text without an ID, its latest review and cells
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        database.execute("CREATE TABLE runs (position INTEGER PRIMARY KEY, id TEXT, text BLOB, turn INTEGER, run BLOB)")
        position = 1
        for record, occurrence, sources, labels in runs:
            # A stray space, which nobody can see in a cell, makes no new text.
            text = blake2b(" ".join(record.text.split()).encode(errors="surrogatepass"), digest_size=16).digest()
            turn, earlier = turns.get(text, (0, {}))
            if not record.id:  # the same words beside another name or date are another review
                own = {name: cell for name, cell in record.fields.items() if as_text(cell)}
                turn, earlier = (turn + 1, {}) if differing(earlier, own) else (turn, earlier)
                turns[text] = (turn, earlier | own)
            owner = json.dumps([record.id.strip(), occurrence]) if record.id else None
            run = dumps([vars(record), occurrence, sources, labels])
            database.execute("INSERT INTO runs VALUES (?, ?, ?, ?, ?)", (position, owner, text, turn, run))
            position += len(labels)

        def stored(position: int) -> Run:
            record, *rest = loads(database.execute("SELECT run FROM runs WHERE position = ?", [position]).fetchone()[0])
            return Run(Record(**record), *rest)

        for first, group in groupby(database.execute(GROUPS), key=itemgetter(0)):
            yield first, [stored(position) for _, position in group]


def split_alike(group: list[Run]) -> Iterable[list[Run]]:
    """The same labels over again, beside another date or name, are another review with that ID and text."""
    if len(group) == 1:
        return [group]
    parts, labels = defaultdict(list), defaultdict(list)
    for run in group:
        carried = dumps(list(run.record.fields.values()))
        parts[carried].append(run)
        labels[carried].extend(run.labels)
    first, *others = labels.values()
    return parts.values() if all(other == first for other in others) else [group]


def differing(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    """The columns that both rows fill, but not alike."""
    pairs = {name: (as_text(first.get(name)).strip(), as_text(cell).strip()) for name, cell in second.items()}
    return [name for name, (one, other) in pairs.items() if one and other and one != other]


def merge(group: list[Run], roles: dict[str, str], file: Input) -> Record:
    """Join the rows of one text. Each carried column keeps its first filled cell."""
    first = group[0].record
    record = Record(max(run.record.id for run in group), first.text, source=first.source, columns=first.columns)
    lacks_text = file.require_text and is_blank(record.text)
    quads = []
    for row, _, sources, labels in group:
        for source, cells in zip(sources, labels, strict=True):
            values = filled(zip(roles, cells, strict=True))
            if "error" in values:
                record.error = as_text(values["error"])
            if "unread_language" in values:
                record.unread_language = as_text(values["unread_language"]).strip()
            if not QUAD_LABELS.isdisjoint(values):
                with located(source):
                    if lacks_text:
                        raise InputError("labels without a text; repeat the text in each of its rows")
                    quads.append(parse_cells(values, record.text))
        for name in differing(record.fields, row.fields) if record.fields else ():
            logger.warning("%s: rows of one text differ in %s; its first cell is kept", file.name, shown(name))
        record.fields |= {name: cell for name, cell in row.fields.items() if is_blank(record.fields.get(name))}
    record.quads = None if record.error and not quads else quads
    record.fields = {
        name.removeprefix("input_") if is_reserved(name, "theme" in roles) else name: cell
        for name, cell in record.fields.items()
    }
    return record


@lru_cache(maxsize=1024)
def is_reserved(name: str, has_themes: bool) -> bool:
    return bool(RESERVED.fullmatch(normal(name)) or (has_themes and LIKE_FILING.fullmatch(name)))


def parse_cells(values: dict[str, Any], text: str) -> Quad:
    """`values` are a row's filled cells, by role."""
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
        column = f"input_{name}" if is_reserved(name, False) else name
        shared[column] = as_text(value) if isinstance(value, (list, dict)) else value
    return shared


def quad_cells(quad: Mapping[str, Any]) -> list[Any]:
    """One for each of `QUAD_COLUMNS`."""
    get = quad.get
    aspect, opinion = get("aspect", ""), get("opinion", "")
    return [
        IMPLICIT if aspect is None else aspect,
        get("category"),
        IMPLICIT if opinion is None else opinion,
        rounded(get("valence")),
        rounded(get("arousal")),
        get("score"),
        *(get("aspect_span", NO_OFFSETS) or IMPLICIT_OFFSETS),
        *(get("opinion_span", NO_OFFSETS) or IMPLICIT_OFFSETS),
        get("polarity"),
        get("column"),
        *map(get, FILING),
    ]


@lru_cache(maxsize=1024)
def rounded(rating: float | None) -> float | None:
    return None if rating is None else round(float(rating), 2)


def optional_columns(keys: set[str]) -> list[str]:
    """Those that quads with these keys need."""
    filing = [] if keys.isdisjoint(FILING) else [OWN + name for name in FILING if name in keys | FILING_PAIR]
    return [name for name in ("polarity", "column") if name in keys] + filing


def write_table(
    records: Iterable[Record], path: Path, subtask: Subtask, write_rows: Callable[[Iterable[Sequence[Any]], Path], None]
) -> int:
    """Hand `write_rows` the header and the rows. They wait on disk, as the last may bring a new column."""
    names = dict.fromkeys(COLUMNS)  # only the keys matter
    ids: Counter[str] = Counter()
    with TemporaryFile(dir=path.parent) as spool:
        for record in records:
            ids[record.id.strip()] += 1
            quads = subtask_quads(record, subtask)
            with located(record.source or f"ID {shown(record.id)}"):
                shared = shared_cells(record, ids[record.id.strip()])
                spool.write(spooled([shared, list(map(quad_cells, quads))]))
            names |= shared | dict.fromkeys(optional_columns(set().union(*quads)))
        spool.seek(0)
        if FILING_PAIR.issubset(names):  # carried columns that would pass for ours
            names |= dict.fromkeys((OWN + "theme", OWN + "fit"))
        header = sorted(names, key=lambda name: name not in (*COLUMNS, *OPTIONAL, *(OWN + key for key in FILING)))
        write_rows(chain([headings(header)], spooled_rows(spool, header)), path)
    return ids.total()


def spooled_rows(spool: Iterable[bytes], header: list[str]) -> Iterator[Sequence[Any]]:
    """One row for each quad. A text with no quad keeps one."""
    others = [name for name in header if name not in QUAD_COLUMNS]
    in_order = itemgetter(*map([*QUAD_COLUMNS, *others].index, header))
    for shared, quads in map(loads, spool):
        repeated = list(map(shared.get, others))
        for cells in quads or [[None] * len(QUAD_COLUMNS)]:
            yield in_order(cells + repeated)


def headings(names: list[str]) -> list[str]:
    """Carried columns make way for those of the themes."""
    own = {OWN + name: name for name in FILING}
    if own.keys().isdisjoint(names):
        return names
    carried = {name: f"input_{name}" for name in names if LIKE_FILING.fullmatch(name)}
    return [(own | carried).get(name, name) for name in names]
