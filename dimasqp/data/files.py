"""Opening an input."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO

from ..errors import InputError

MAX_LINE = 50_000_000  # characters
UNDECODED = re.compile("[\udc80-\udcff]")  # what `surrogateescape` leaves for a byte that it cannot decode


@dataclass(frozen=True)
class Input:
    """A file, and what the caller asked of it. See `read_records`."""

    path: str
    text_column: str | None = None
    id_column: str | None = None
    encoding: str | None = None
    labels: bool = True
    require_text: bool = True

    @property
    def name(self) -> str:
        return "standard input" if self.path == "-" else self.path

    def line(self, number: int) -> str:
        return f"{self.name}, line {number}"

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        if self.path == "-":
            yield sys.stdin.buffer
            return
        try:
            stream = Path(self.path).open("rb")  # noqa: SIM115 (only a failure to open is reworded)
        except OSError as error:
            raise InputError(f"{self.name}: {error.strerror}") from error
        with stream:
            yield stream

    def lines(self, stream: BinaryIO) -> Iterator[str]:
        """Decode the stream line by line, keeping the line ends."""
        encoding = self.encoding or "utf-8"
        advice = f"not {encoding} text; name the file's encoding with --encoding, such as cp1252 or utf-16"
        try:
            text = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline="")
        except LookupError:
            raise InputError(f"--encoding {encoding}: no such encoding") from None
        try:
            for number in count(1):
                line = text.readline(MAX_LINE + 1)
                if not line:
                    return
                if len(line) > MAX_LINE:
                    raise InputError(f"{self.line(number)}: longer than the limit of {MAX_LINE:,} characters")
                if UNDECODED.search(line) or (number == 1 and "\0" in line[:2]):
                    raise InputError(f"{self.line(number)}: {advice}")
                yield line.removeprefix("\ufeff") if number == 1 else line
        except UnicodeError:
            raise InputError(f"{self.name}: {advice}") from None
        finally:
            if not stream.closed:
                text.detach()  # the stream is the caller's to close


@contextmanager
def located(source: str) -> Iterator[None]:
    """Put the file and row in front of a mistake found inside the block."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
