"""Parquet files, and folders of them, read a batch at a time."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq

from ...system.errors import InputError, located
from ..arrow_quads import QUAD_FIELDS, QUADS, VECTOR_FIELDS, holds_quads, stored_quad
from ..columns import SAMPLE, Columns, named, names_a_text, normal, text_columns
from ..files import Input
from ..json_text import loads, spooled
from ..quads import TERMS, parse_quad, parse_vector, subtask_quads, with_text_vector
from ..record import NOTES, Quad, Record, Subtask, notes
from ..tables import label_columns, read_table
from ..values import as_text, plain, shown
from .json import LIST_NAMES, read_objects

logger = logging.getLogger(__name__)


Rows = Iterator[tuple[int | str, dict[str, Any]]]  # each with what follows "row" in a message

NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
# Beside these, the Parquet files are not the table's rows.
SIGNS = {
    "_temporary": "the job that writes this folder has not finished",
    "_delta_log": "a Delta table keeps files of deleted rows; write it out as plain Parquet",
}


RESERVED = re.compile(f"(input_)*(id|text|{QUADS}|{'|'.join(NOTES)})")
# Fields of a quad that are written only when some quad has one.
OPTIONAL = {
    **dict.fromkeys(("column", "polarity", "theme"), pa.string()),
    "fit": pa.float64(),
    "hidden": pa.bool_(),
    **VECTOR_FIELDS,
}
GROUP_BYTES = 4_000_000  # of JSON, for each group of rows that is held in memory


def read(stream: IO[bytes], file: Input) -> Iterator[Record]:
    with readable(file.name):
        parquet = open_parquet(stream)
        schema = parquet.schema_arrow
        yield from read_rows(schema, schema.names, numbered_rows(parquet), file)


def read_folder(file: Input) -> Iterator[Record]:
    """Read the files as one table. A subfolder such as `shop=North`, as Spark writes one, gives its rows a column."""
    folder = Path(file.path)
    parts = {part: partition_columns(part) for part in find_parts(folder)}
    schemas = {}
    for part in parts:
        with readable(str(folder / part)):
            schemas[part] = pq.read_schema(folder / part)
    refuse_unlike(schemas, file)
    blank = dict.fromkeys(name for part, schema in schemas.items() for name in (*schema.names, *parts[part]))

    def rows() -> Rows:
        for part, partition in parts.items():
            with readable(str(folder / part)), (folder / part).open("rb") as stream:
                for number, row in numbered_rows(open_parquet(stream)):
                    yield f"{number} of {part}", blank | partition | row

    return read_rows(next(iter(schemas.values())), list(blank), rows(), file)


def read_rows(schema: pa.Schema, names: list[str], rows: Rows, file: Input) -> Iterator[Record]:
    """Read a table with a column of quads, rows nested as in JSON Lines, or a flat table."""
    sourced = ((f"{file.name}, row {number}", row) for number, row in rows)
    if holds_quads(schema):
        return read_quads(names, sourced, file)
    nested = [normal(field.name) for field in schema if pa.types.is_nested(field.type)]
    is_flat_with_labels = label_columns(names) and set(nested).isdisjoint((*LIST_NAMES, QUADS, "aspect"))
    if nested and not is_flat_with_labels:
        return read_objects(sourced, file)
    return read_table(names, rows, file, file.name)


def open_parquet(stream: IO[bytes]) -> pq.ParquetFile:
    parquet = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
    for name, count in Counter(parquet.schema_arrow.names).items():
        if count > 1:
            raise pa.ArrowInvalid(f"{count} columns are named {name!r}")
    return parquet


def numbered_rows(parquet: pq.ParquetFile) -> Rows:
    batches = parquet.iter_batches(batch_size=1024, use_threads=False)
    return enumerate((plain_row(row) for batch in batches for row in batch.to_pylist()), 1)


def plain_row(row: dict[str, Any]) -> dict[str, Any]:
    if isinstance(row.get(QUADS), list):
        row[QUADS] = list(map(with_text_vector, row[QUADS]))
    return plain(row)


@contextmanager
def readable(name: str) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, OverflowError, UnicodeError) as error:
        raise InputError(f"{name}: not a readable Parquet file ({error})") from error


def find_parts(folder: Path) -> list[Path]:
    """The Parquet files, as paths from the folder and in the order of their names."""
    for sign, meaning in SIGNS.items():
        if (folder / sign).is_dir():
            raise InputError(f"{folder}: it holds {sign}: {meaning}")
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir())
    visible = [path for path in paths if not any(map(is_hidden, path.parts))]
    parts = [path for path in visible if path.suffix.lower() == ".parquet"]
    if not parts:
        raise InputError(f"{folder}: a folder with no .parquet file in it; name a file")
    if others := [path for path in visible if path.suffix.lower() != ".parquet"]:
        logger.warning("%s: files passed over, as not .parquet: %d, such as %s", folder, len(others), others[0])
    return parts


def is_hidden(name: str) -> bool:
    """Spark's rule, which covers its checksums and its `_SUCCESS`."""
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


def partition_columns(part: Path) -> dict[str, str | None]:
    pairs = [name.split("=", 1) for name in part.parent.parts if "=" in name]
    return {unquote(column): None if value == NULL_PARTITION else unquote(value) for column, value in pairs}


def refuse_unlike(schemas: dict[Path, pa.Schema], file: Input) -> None:
    """Carried columns may differ from file to file. The text's column may not, nor whether there are quads."""
    kinds = {(holds_quads(schema), *text_columns(schema.names, file)): part for part, schema in schemas.items()}
    if len(kinds) > 1:
        one, other, *_ = kinds.values()
        raise InputError(f"{file.name}: {one} and {other} are not parts of one table: their texts or quads differ")


def read_quads(names: list[str], rows: Iterable[tuple[str, dict[str, Any]]], file: Input) -> Iterator[Record]:
    """Turn (source, row) pairs into records, where each row has a nested column of quads."""
    rows = iter(rows)
    first = list(islice(rows, SAMPLE))
    sample = [row for _, row in first]
    if not file.text_columns and (analysed := analysed_columns(names, sample)):
        file = replace(file, text_column=analysed[0])
    with located(file.name):
        columns = Columns(names, replace(file, require_text=True), [] if named(names, "text") else sample)
    if columns.texts != ["text"]:
        logger.info("%s: %s", file.name, columns)
    warned = False
    for number, (source, row) in enumerate(chain(first, rows), 1):
        stored = row.pop(QUADS)
        with located(source):
            record = columns.record(row, source)
            if stored is not None:
                record.quads = [parse_stored(quad, record.text) for quad in stored]
        if file.labels and not warned and any(is_misplaced(quad, record.text) for quad in stored or []):
            message = "%s: a term that has offsets is not in the %s; --text-column names the column that was analysed"
            logger.warning(message, source, columns)
            warned = True
        if stored is None and row.get("error"):
            record.error = as_text(row.pop("error"))
        record.unread_language = as_text(row.pop("unread_language", None)) or None
        record.id = record.id or str(number)
        record.fields = carried(row)
        yield record


def analysed_columns(names: list[str], rows: list[dict[str, Any]]) -> list[str]:
    """The columns at whose offsets the quads' terms stand. "text" comes first, as it may be several of them joined."""
    quads = [(row, quad) for row in rows for quad in row[QUADS] or [] if quad]
    terms = [
        (row, quad[term], quad[f"{term}_span"]) for row, quad in quads for term in TERMS if has_offsets(quad, term)
    ]
    found = [name for name in names if all(str(row.get(name))[slice(*span[:2])] == term for row, term, span in terms)]
    return sorted(found, key=lambda name: (name != "text", not names_a_text(name))) if terms else []


def has_offsets(quad: dict[str, Any], term: str) -> bool:
    span = quad.get(f"{term}_span")
    return bool(quad.get(term)) and isinstance(span, list) and set(map(type, span)) == {int}


def parse_stored(quad: dict[str, Any] | None, text: str) -> Quad:
    if quad is None:
        raise InputError("a quad is null")
    labelled = quad.get("labelled") or quad  # a saved `load_dataset` lists the keys that each quad really has
    return parse_quad({key: quad[key] for key in quad if key in labelled}, text)


def is_misplaced(quad: dict[str, Any], text: str) -> bool:
    return any(has_offsets(quad, term) and str(quad[term]) not in text for term in TERMS)


def carried(row: dict[str, Any]) -> dict[str, Any]:
    """The other columns, under the names that they had before they were written."""
    if row.get("error") is None:
        row.pop("error", None)
    cells: dict[str, Any] = {}
    for name, cell in row.items():
        before = name.removeprefix("input_")
        is_renamed = before != name and RESERVED.fullmatch(normal(before))
        is_taken = before in row and not before.startswith("input_")  # by a column of a table that others wrote
        cells[before if is_renamed and not is_taken else name] = cell
    return cells


def write(records: Iterable[Record], path: Path, subtask: Subtask) -> int:
    """One review a row, with a nested column of quads."""
    with TemporaryFile(dir=path.parent) as spool:
        return write_spooled(records, path, subtask, spool)


def write_spooled(records: Iterable[Record], path: Path, subtask: Subtask, spool: IO[bytes]) -> int:
    """The rows wait in `spool`, since the last may bring a new column or change a column's type."""
    kinds: dict[str, set[str]] = defaultdict(set)
    quad_keys: set[str] = set()
    noted: set[str] = set()
    count = 0
    for record in records:
        with located(record.source or f"ID {shown(record.id)}"):
            cells = {column_name(name): cell for name, cell in plain(record.fields).items()}
            quads = stored_quads(record, subtask)
            spool.write(spooled({"id": record.id, "text": record.text, **cells, QUADS: quads, **notes(record)}))
        for name, cell in cells.items():
            kinds[name].add(kind_of(cell))
        quad_keys.update(*quads or [])
        noted.update(notes(record))
        count += 1

    types = {name: column_type(found) for name, found in kinds.items()}
    quad_type = pa.struct(QUAD_FIELDS | {key: kind for key, kind in OPTIONAL.items() if key in quad_keys})
    last = {QUADS: pa.list_(quad_type)} | {name: pa.string() for name in NOTES if name in noted}
    schema = pa.schema({"id": pa.string(), "text": pa.string(), **types, **last})
    texts = [name for name in types if types[name] == pa.string()]
    spool.seek(0)
    with path.open("wb") as stream, pq.ParquetWriter(stream, schema) as writer:
        while rows := list(map(loads, spool.readlines(GROUP_BYTES))):
            for row in rows:
                row |= {name: as_text(row[name]) for name in texts if row.get(name) is not None}
                for quad in (row[QUADS] or []) if "vector" in quad_keys else []:
                    if "vector" in quad:
                        quad["vector"] = parse_vector(quad["vector"])
            writer.write_table(pa.Table.from_pylist(rows, schema))
    return count


@lru_cache(maxsize=1024)
def column_name(name: str) -> str:
    return f"input_{name}" if RESERVED.fullmatch(normal(name)) else name


def stored_quads(record: Record, subtask: Subtask) -> list[dict[str, Any]] | None:
    """A row that was refused has null, so that no query takes it for a review without opinions."""
    if record.quads is None or (record.error and not record.quads):
        return None
    return list(map(stored_quad, subtask_quads(record, subtask)))


def kind_of(cell: Any) -> str:
    if type(cell) is int and abs(cell) > 2**53:  # a float would round it
        return "long" if abs(cell) < 2**63 else "str"
    return type(cell).__name__


def column_type(kinds: set[str]) -> pa.DataType:
    """The type that loses nothing of any cell. Text can hold them all."""
    kinds = kinds - {"NoneType"}
    for held, arrow_type in [({"bool"}, pa.bool_()), ({"int", "long"}, pa.int64()), ({"int", "float"}, pa.float64())]:
        if kinds and kinds <= held:
            return arrow_type
    return pa.string()
