"""An input file, and what the caller asked of it."""

# ruff: noqa: RUF036 (of a union, `HfArgumentParser` takes the type that stands before `None`)

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, fields
from typing import IO, Any, Literal, cast

from ..system.errors import InputError

MAX_LINE = 50_000_000  # characters
ENCODING_ADVICE = "name the file's encoding with --encoding, such as cp1252 or shift_jis"


def option(description: str, **flag: Any) -> Any:
    return field(default=None, metadata={"help": description, **flag})


@dataclass(kw_only=True)
class ReadOptions:
    """What a user may say of how to read a file. Each field is a flag of every command that reads one."""

    text_column: str | None | Sequence[str] = option("The column of texts, if it is not obvious.", metavar="C")
    complaint_column: str | None | Sequence[str] = option("A column of texts that asked for complaints.", metavar="C")
    praise_column: str | None | Sequence[str] = option("A column of texts that asked for praise.", metavar="C")
    id_column: str | None = option("The column that holds the ID. Default: id.", metavar="C")
    encoding: str | None = option("The file's encoding. Default: UTF-8, or what its byte-order mark says.")
    format: str | None = option("The file's format. Default: from its ending and content.")
    sheet: str | None | Sequence[str] = option("The workbook's sheet, if it is not obvious.", metavar="NAME")
    header_row: int | None = option("The row that names the columns, from 1, if it is not obvious.", metavar="N")
    quotes: Literal["yes", "no"] | None = option("Whether double quotes enclose cells in CSV and TSV. Default: yes.")


def _listed(names: str | Sequence[str] | None) -> Sequence[str]:
    return [names] if isinstance(names, str) else names or []


def read_options(settings: object) -> dict[str, Any]:
    """The `ReadOptions` among parsed flags or other settings, as keywords for `read_records`."""
    return {field.name: getattr(settings, field.name) for field in fields(ReadOptions)}


@dataclass
class Input(ReadOptions):
    """A file, with the user's options and the caller's."""

    path: str
    labels: bool = True  # whether a table may hold quads; if not, each of its rows is a record, and IDs may repeat
    require_text: bool = True  # a submission has none
    codes: re.Pattern[str] | None = None  # the columns that hold a person's codes, and so not the text
    unique_ids: bool = True  # whether labelled records that share an ID are refused

    def __post_init__(self) -> None:
        if self.header_row is not None and self.header_row < 1:
            raise InputError(f"--header-row counts from 1, so it cannot be {self.header_row}")
        if both := set(_listed(self.complaint_column)) & set(_listed(self.praise_column)):
            raise InputError(f"the column {min(both)!r} cannot ask for both complaints and praise")

    @property
    def text_columns(self) -> Sequence[str]:
        return list(dict.fromkeys([*_listed(self.text_column), *self.boxes]))

    @property
    def boxes(self) -> dict[str, str]:
        """The side that each of these columns was said to ask for."""
        praise = dict.fromkeys(_listed(self.praise_column), "praise")
        return praise | dict.fromkeys(_listed(self.complaint_column), "complaint")

    @property
    def sheets(self) -> Sequence[str]:
        return _listed(self.sheet)

    @property
    def quote(self) -> str | None:
        return None if self.quotes == "no" else '"'

    @property
    def name(self) -> str:
        return "standard input" if self.path == "-" else self.path

    def line(self, number: int) -> str:
        return f"{self.name}, line {number}"

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        opener: Any = gzip.open if self.path.lower().endswith(".gz") else open
        try:
            with nullcontext(sys.stdin.buffer) if self.path == "-" else opener(self.path, "rb") as stream:
                yield stream
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{self.name}: {getattr(error, 'strerror', None) or error}") from error

    def lines(self, stream: IO[bytes], advice: str = ENCODING_ADVICE) -> Iterator[str]:
        """Decode the stream line by line, keeping the line ends."""
        start = stream.getvalue() if isinstance(stream, io.BytesIO) else cast(io.BufferedReader, stream).peek(4)
        encoding, number = self.encoding or json.detect_encoding(start[:4]), 0  # by the byte-order mark
        try:
            text = io.TextIOWrapper(stream, encoding, newline="")
        except LookupError:
            raise InputError(f"--encoding {encoding}: no such encoding") from None
        try:
            for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 2), ""), 1):
                if len(line) > MAX_LINE and len(line.rstrip("\r\n")) > MAX_LINE:
                    raise InputError(f"{self.line(number)}: longer than the limit of {MAX_LINE:,} characters")
                yield line.removeprefix("\ufeff") if number == 1 else line
        except UnicodeError as error:
            unread = error.object[: error.start].count(b"\n") if isinstance(error, UnicodeDecodeError) else 0
            raise InputError(
                f"{self.line(number + unread + 1)}: not {encoding.removesuffix('-sig')} text; {advice}"
            ) from None
        finally:
            if not stream.closed:
                text.detach()  # the stream is the caller's to close
