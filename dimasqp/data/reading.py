"""Any supported file as a stream of records."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..system.errors import InputError
from .files import Input
from .formats import read_file
from .record import Record
from .values import shown

logger = logging.getLogger(__name__)


def read_records(path: str | Path, **options: Any) -> Iterator[Record]:
    """Stream the records of a file, a folder of Parquet files, or "-" for standard input.

    A row without an ID gets its number, from 1. `options` are the fields of `Input`.
    """
    file = Input(str(path), **options)
    records, record = read_input(file), None
    for record in refuse_repeats(records) if file.labels and file.unique_ids else records:
        yield record
    if record is None:
        logger.warning("%s: holds no rows", file.name)


def read_input(file: Input) -> Iterator[Record]:
    if file.path not in ("", "-") and os.path.isdir(file.path):  # noqa: PTH112 (`Path` raises for too long a name)
        from .formats.parquet import read_folder

        yield from read_folder(file)
    else:
        with file.open() as stream:
            yield from read_file(stream, file)


def refuse_repeats(records: Iterator[Record]) -> Iterator[Record]:
    seen: dict[str, str] = {}
    for record in records:
        if record.quads is not None:
            if record.id in seen:
                raise InputError(f"{record.source}: repeated ID {shown(record.id)}, first used on {seen[record.id]}")
            seen[record.id] = record.source.rpartition(", ")[2]
        yield record
