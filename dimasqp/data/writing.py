"""Records to a file, in the format that its ending names."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from ..system.errors import InputError, located
from ..system.outputs import replacing
from .formats.delimited import write_delimited
from .formats.json_lines import to_json
from .record import Record, Subtask, as_subtask
from .tables import COLUMNS, OPTIONAL, to_rows
from .values import shown, spooled

ENDINGS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".parquet": "parquet"}


def write_records(
    records: Iterable[Record], path: str | Path | None, *, subtask: int | str = 3, submission: bool = False
) -> int:
    """Write the records and return their number. If that fails, an earlier file at `path` stays whole.

    Args:
        records: Read once, and never held in memory.
        path: Ends in .jsonl, .csv, .tsv, .xlsx or .parquet. None is JSON Lines on standard output.
        subtask: 1, 2, 3 or "terms": which parts of each quad to write, and under which JSON key.
        submission: Whether to write the official fields only, with one quad for each official key.
    """
    task, format = as_subtask(subtask), output_format(path, submission)
    if path is None or str(path) == "-":
        sys.stdout.flush()
        return write_json_lines(records, sys.stdout.buffer, task, submission)
    with replacing(path) as scratch:
        if format == "jsonl":
            with scratch.open("wb") as stream:
                return write_json_lines(records, stream, task, submission)
        with TemporaryFile(dir=scratch.parent) as spool:
            if format == "parquet":
                from .formats.parquet_quads import write_parquet

                return write_parquet(records, scratch, task, spool)
            count, rows = set_aside(records, task, spool)
            if format == "xlsx":
                from .formats.workbook import write_xlsx

                write_xlsx(rows, scratch)
            else:
                write_delimited(rows, scratch, "," if format == "csv" else "\t")
    return count


def output_format(path: str | Path | None, submission: bool = False) -> str:
    """Return the format that `write_records` would write, or refuse as it would."""
    format = "jsonl" if path is None or str(path) == "-" else ENDINGS.get(Path(path).suffix.lower())
    if format is None:
        raise InputError(f"{path}: the output must end in .jsonl, .csv, .tsv, .xlsx or .parquet")
    if submission and format != "jsonl":
        raise InputError(f"{path}: a submission is JSON Lines, so it must end in .jsonl")
    return format


def json_line(row: dict[str, Any]) -> bytes:
    """UTF-8 cannot encode a lone surrogate. Its backslash form is also JSON's escape, and so reads back."""
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def write_json_lines(records: Iterable[Record], stream: IO[bytes], subtask: Subtask, submission: bool) -> int:
    count = 0
    for record in records:
        stream.write(json_line(to_json(record, subtask, submission)))
        count += 1
    stream.flush()
    return count


def set_aside(records: Iterable[Record], subtask: Subtask, spool: IO[bytes]) -> tuple[int, Iterator[list[Any]]]:
    """Return the number of records, and their table. Its rows wait on disk, as the last may bring a new column."""
    names = dict.fromkeys(COLUMNS)
    ids: Counter[str] = Counter()
    for record in records:
        ids[record.id.strip()] += 1
        with located(record.source or f"ID {shown(record.id)}"):
            for row in to_rows(record, subtask, ids[record.id.strip()]):
                names |= dict.fromkeys(row)
                spool.write(spooled(row))
    spool.seek(0)
    header = sorted(names, key=lambda name: name not in (*COLUMNS, *OPTIONAL))
    return ids.total(), chain([header], ([row.get(name) for name in header] for row in map(json.loads, spool)))
