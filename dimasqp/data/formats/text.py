"""One text a line, which in some formats is followed by its labels."""

import ast
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...system.errors import InputError, located
from ..files import Input
from ..record import Record
from ..values import shown

MAX_LITERAL = 100_000  # characters of labels on one line


def read(lines: Iterable[str], file: Input, parse: Callable[[Record], None] | None = None) -> Iterator[Record]:
    """Make a record of each line that is not blank, and let `parse` move the labels out of its text."""
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for position, (number, line) in enumerate(filled, 1):
        record = Record(str(position), line.rstrip("\r\n"), source=file.line(number))
        if parse:
            with located(record.source):
                parse(record)
        yield record


def pop_literal(record: Record) -> list[Any]:
    """Take the list after "####" off the text. It is parsed as a literal, never run."""
    record.text, separator, literal = record.text.rpartition("####")
    if len(literal) > MAX_LITERAL:
        raise InputError(f"the labels are longer than the limit of {MAX_LITERAL:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):  # about a backslash in a term
            items = ast.literal_eval(literal.strip()) if separator else None
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        items = None
    if not isinstance(items, list) or not all(isinstance(item, list | tuple) for item in items):
        raise InputError(f"expected a text, #### and a list of labels, but the line ends in {shown(literal)}")
    return items
