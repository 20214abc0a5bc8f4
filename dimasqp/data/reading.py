"""Any supported file as a stream of records."""

import logging
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from ..system.errors import InputError
from .files import Input
from .formats import FORMATS, imported
from .formats.conll import is_bio
from .formats.delimited import is_table
from .header import HEAD
from .record import Record
from .values import shown

logger = logging.getLogger(__name__)

UNREADABLE = ("numbers", "pdf", "docx", "zip", "bz2", "xz", "zst")
MAX_OPENING = 100_000  # characters of a line that are searched for a format's pattern
TELLS_NOTHING = re.compile(r"# |-DOCSTART-|.*####\[\]$")  # a comment, a document's start, or a text without labels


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


def read_file(stream: IO[bytes], file: Input) -> Iterator[Record]:
    ending = Path(file.path.lower().removesuffix(".gz").removesuffix(".gold")).suffix[1:]
    name, lines = file.format or format_of_ending(ending, file), file.lines(stream)
    if name is None:
        head = list(islice(lines, HEAD))
        name, lines = format_of_lines(head, ending, file), chain(head, lines)
        if name != ending:
            logger.info("%s: read as --format %s", file.name, name)
        if FORMATS[name].is_binary:  # the head has been taken from the stream
            stream, file = BytesIO("".join(lines).encode()), replace(file, encoding="utf-8")
    elif name not in FORMATS:
        raise InputError(f"no format {name!r}; choose from {', '.join(FORMATS)}")
    read = imported(FORMATS[name].reader)
    if FORMATS[name].is_binary:
        return read(stream if stream.seekable() else BytesIO(stream.read()), file)
    return read(lines, file)


def format_of_ending(ending: str, file: Input) -> str | None:
    if ending in UNREADABLE:
        raise InputError(f"{file.name}: .{ending} files cannot be read; unpack it, or save it as .xlsx or .csv")
    return next((name for name, format in FORMATS.items() if ending in format.endings), None)


def format_of_lines(head: list[str], ending: str, file: Input) -> str:
    lines = [line.strip()[:MAX_OPENING] for line in head if line.strip()]
    lines = [line for line in lines if not TELLS_NOTHING.match(line)] or lines
    opening = "\n".join(lines[:2])
    found = next((name for name, each in FORMATS.items() if each.opening and re.search(each.opening, opening)), None)
    if ending in ("jsonl", "ndjson"):
        return "json" if found == "json" and opening.startswith(("[", "{\n")) else "jsonl"
    if found or ending == "conll" or is_bio(lines):
        return found or "bio"
    if ending == "tsv":
        return "tsv"
    return "csv" if file.text_columns or file.id_column or file.header_row or is_table(head, file) else "text"


def refuse_repeats(records: Iterator[Record]) -> Iterator[Record]:
    seen: dict[str, str] = {}
    for record in records:
        if record.quads is not None:
            if record.id in seen:
                raise InputError(f"{record.source}: repeated ID {shown(record.id)}, first used on {seen[record.id]}")
            seen[record.id] = record.source.rpartition(", ")[2]
        yield record
