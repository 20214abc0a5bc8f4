"""Any supported file as a stream of records."""

from collections.abc import Iterator
from pathlib import Path

from ..errors import InputError
from .files import Input
from .json_rows import read_json_lines
from .record import Record
from .values import shown


def read_records(
    path: str | Path,
    *,
    text_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    format: str | None = None,
    labels: bool = True,
    require_text: bool = True,
    unique_ids: bool = True,
) -> Iterator[Record]:
    """Stream a file's records, in order."""
    file = Input(str(path), text_column, id_column, encoding, labels, require_text)
    with file.open() as stream:
        records = read_json_lines(file.lines(stream), file)
        yield from refuse_repeats(records) if labels and unique_ids else records


def refuse_repeats(records: Iterator[Record]) -> Iterator[Record]:
    seen: dict[str, str] = {}
    for record in records:
        if record.quads is not None:
            if record.id in seen:
                raise InputError(f"{record.source}: repeated ID {shown(record.id)}, first used on {seen[record.id]}")
            seen[record.id] = record.source.rpartition(", ")[2]
        yield record
