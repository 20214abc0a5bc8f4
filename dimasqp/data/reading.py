"""Any supported file as a stream of records."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError
from .conll import read_bio, read_conllu
from .delimited import read_delimited
from .files import Input
from .formats import FORMATS, format_of_ending, format_of_lines
from .header import HEAD
from .json_rows import read_json, read_json_lines
from .line_formats import parse_acos, parse_asqp, parse_aste, read_lines
from .record import Record
from .tables import read_table
from .values import shown

LINE_READERS = {"jsonl": read_json_lines, "json": read_json, "bio": read_bio, "conllu": read_conllu}
LINE_PARSERS = {"text": None, "acos": parse_acos, "asqp": parse_asqp, "aste": parse_aste}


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
    """Stream a file's records, in order. A row without an ID gets its number, counted from 1.

    Args:
        path: The file, or "-" for standard input.
        text_column, id_column: Their names, where these are not obvious.
        encoding: The default is UTF-8.
        format: One of jsonl, json, csv, tsv, xlsx, parquet, text, acos, asqp, aste, xml, bio and conllu. The default
            is to tell it from the file's ending and first lines.
        labels: Whether a table may hold quads, one a row. If not, each row is a record, all its other columns are
            carried in `fields`, and IDs may repeat. The other formats keep their quads either way.
        require_text: Whether a row without a text column is a mistake. A submission has none.
        unique_ids: Whether to refuse labelled records that share an ID.
    """
    file = Input(str(path), text_column, id_column, encoding, labels, require_text)
    if format not in (None, *FORMATS):
        raise InputError(f"no format {format!r}; choose from {', '.join(FORMATS)}")
    with file.open() as stream:
        records = read_stream(stream, file, format or format_of_ending(file))
        yield from refuse_repeats(records) if labels and unique_ids else records


def read_stream(stream: BinaryIO, file: Input, format: str | None) -> Iterator[Record]:
    if format in ("xlsx", "parquet", "xml"):
        return read_binary(stream if stream.seekable() else BytesIO(stream.read()), file, format)
    lines = file.lines(stream)
    if format is None:
        head = list(islice(lines, HEAD))
        format, lines = format_of_lines(head, file), chain(head, lines)
    if format == "xml":
        return read_binary(BytesIO("".join(lines).encode()), replace(file, encoding="utf-8"), format)
    if format in ("csv", "tsv"):
        return read_table(read_delimited(lines, file, "," if format == "csv" else "\t"), file)
    if format in LINE_READERS:
        return LINE_READERS[format](lines, file)
    return read_lines(lines, file, LINE_PARSERS[format])


def read_binary(stream: BinaryIO, file: Input, format: str) -> Iterator[Record]:
    """Each of these formats needs a library, which is imported on use."""
    if format == "xlsx":
        from .xlsx import read_xlsx

        return read_table(read_xlsx(stream, file), file)
    if format == "parquet":
        from .parquet import read_parquet

        return read_parquet(stream, file)
    from .semeval import read_semeval

    return read_semeval(stream, file)


def refuse_repeats(records: Iterator[Record]) -> Iterator[Record]:
    seen: dict[str, str] = {}
    for record in records:
        if record.quads is not None:
            if record.id in seen:
                raise InputError(f"{record.source}: repeated ID {shown(record.id)}, first used on {seen[record.id]}")
            seen[record.id] = record.source.rpartition(", ")[2]
        yield record
