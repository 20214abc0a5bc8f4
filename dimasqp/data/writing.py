"""Records to a file, in the format that its ending names."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, NamedTuple

from ..errors import InputError
from ..outputs import replacing
from . import delimited
from .files import located
from .json_rows import to_json
from .quads import Subtask, check_subtask
from .record import Record
from .tables import COLUMNS, OPTIONAL, to_rows
from .values import shown

ENDINGS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx"}


class Spool(NamedTuple):
    """A table that waits on disk."""

    n_records: int
    n_rows: int
    n_columns: int
    rows: Iterator[list[Any]]  # the header comes first


def write_records(
    records: Iterable[Record], path: str | Path | None, *, subtask: int | str = 3, submission: bool = False
) -> int:
    """Write the records and return their number. If that fails, an earlier file at `path` stays whole.

    Args:
        records: Read once, and never held in memory.
        path: Ends in .jsonl, .csv, .tsv or .xlsx. None is JSON Lines on standard output.
        subtask: 1, 2, 3 or "terms": which parts of each quad to write, and under which JSON key.
        submission: Whether to write the official fields only, with one quad for each official key.
    """
    task, format = check_subtask(subtask), output_format(path, submission)
    if path is None or str(path) == "-":
        sys.stdout.flush()
        return write_json_lines(records, sys.stdout.buffer, task, submission)
    with replacing(path) as scratch:
        if format == "xlsx":
            return write_workbook(records, scratch, task)
        if format == "jsonl":
            with scratch.open("wb") as stream:
                return write_json_lines(records, stream, task, submission)
        with spooled(records, task, delimited.check_row) as table:
            delimited.write_delimited(table.rows, scratch, "," if format == "csv" else "\t")
        return table.n_records


def output_format(path: str | Path | None, submission: bool = False) -> str:
    """Return the format that `write_records` would write, or refuse as it would."""
    format = "jsonl" if path is None or str(path) == "-" else ENDINGS.get(Path(path).suffix.lower())
    if format is None:
        raise InputError(f"{path}: the output must end in .jsonl, .csv, .tsv or .xlsx")
    if submission and format != "jsonl":
        raise InputError(f"{path}: a submission is JSON Lines, so it must end in .jsonl")
    return format


def json_line(row: dict[str, Any]) -> bytes:
    """UTF-8 cannot encode a lone surrogate. Its backslash form is also JSON's escape, and so reads back."""
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def write_json_lines(records: Iterable[Record], stream: BinaryIO, subtask: Subtask, submission: bool) -> int:
    count = 0
    for record in records:
        stream.write(json_line(to_json(record, subtask, submission)))
        count += 1
    stream.flush()
    return count


def write_workbook(records: Iterable[Record], path: Path, subtask: Subtask) -> int:
    from . import xlsx

    with spooled(records, subtask, xlsx.check_row) as table:
        if table.n_rows > xlsx.MAX_ROWS or table.n_columns > xlsx.MAX_COLUMNS:
            raise InputError(
                f"{path.name}: {table.n_rows:,} rows of {table.n_columns:,} columns do not fit in XLSX, which holds "
                f"{xlsx.MAX_ROWS:,} of {xlsx.MAX_COLUMNS:,}; write CSV or JSON Lines"
            )
        xlsx.write_xlsx(table.rows, path)
    return table.n_records


@contextmanager
def spooled(records: Iterable[Record], subtask: Subtask, check: Callable[[dict[str, Any]], None]) -> Iterator[Spool]:
    """Set the rows aside on disk, since the last record may still bring a column that the header must name."""
    names = dict.fromkeys(COLUMNS)
    n_records, n_rows = 0, 1
    with TemporaryFile() as spool:
        for record in records:
            with located(record.source or f"ID {shown(record.id)}"):
                for row in to_rows(record, subtask):
                    check(row)
                    names |= dict.fromkeys(row)
                    spool.write(json_line(row))
                    n_rows += 1
            n_records += 1
        spool.seek(0)
        header = sorted(names, key=lambda name: name not in (*COLUMNS, *OPTIONAL))
        rows = ([row.get(name) for name in header] for row in map(json.loads, spool))
        yield Spool(n_records, n_rows, len(header), chain([header], rows))
