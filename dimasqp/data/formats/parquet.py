"""Parquet files, and folders of them, read a batch at a time."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.parquet as pq

from ...system.errors import InputError
from ..arrow_quads import holds_quads
from ..columns import text_columns
from ..files import Input
from ..record import Record
from ..tables import label_columns, read_table
from ..text_column import normal
from ..values import plain
from .json_lines import LIST_NAMES, read_objects
from .parquet_quads import read_quads

logger = logging.getLogger(__name__)

Rows = Iterator[tuple[int | str, dict[str, Any]]]  # each with what follows "row" in a message

NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
# Beside these, the Parquet files are not the table's rows.
SIGNS = {
    "_temporary": "the job that writes this folder has not finished",
    "_delta_log": "a Delta table keeps files of deleted rows; write it out as plain Parquet",
}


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
    is_flat_with_labels = label_columns(names) and set(nested).isdisjoint((*LIST_NAMES, "aspect"))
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
    return enumerate((plain(row) for batch in batches for row in batch.to_pylist()), 1)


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
