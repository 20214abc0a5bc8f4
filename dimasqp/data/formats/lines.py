"""One text a line: alone, or followed by its labels as in ACOS, ASQP and ASTE-V2."""

import ast
import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, cast

from ...system.errors import InputError, located
from ..files import Input
from ..quads import POLARITIES, TERMS, parse_quad, term_at, word_spans
from ..record import Quad, Record
from ..values import shown

logger = logging.getLogger(__name__)

MAX_LITERAL = 100_000  # characters of labels on one line


ACOS_QUAD = re.compile(r"(-?\d{1,9}),(-?\d{1,9}) +(\S+) +([012]) +(-?\d{1,9}),(-?\d{1,9})")
ACOS_POLARITIES = ("negative", "neutral", "positive")


def read_text(lines: Iterable[str], file: Input, parse: Callable[[Record], None] | None = None) -> Iterator[Record]:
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


def parse_acos(record: Record) -> None:
    """A text split into words, and after each tab a quad such as `1,2 FOOD#QUALITY 0 3,4`."""
    record.text, *cells = record.text.split("\t")
    record.words = word_spans(record.text)
    record.quads = [acos_quad(cell.strip(), record) for cell in cells if cell.strip()]
    if not record.quads:
        logger.warning("%s: no quad follows the text, so it is read as holding no opinion", record.source)


def acos_quad(cell: str, record: Record) -> Quad:
    if not (match := ACOS_QUAD.fullmatch(cell)):
        raise InputError(f"expected a quad such as '1,2 FOOD#QUALITY 0 3,4', not {shown(cell)}")
    quad: dict[str, Any] = {"category": match[3], "polarity": ACOS_POLARITIES[int(match[4])]}
    for name, start, end in (("aspect", int(match[1]), int(match[2])), ("opinion", int(match[5]), int(match[6]))):
        if start == end == -1:
            quad |= {name: None, f"{name}_span": None}
        elif start == end:
            logger.warning("%s: the %s's span is empty, and is treated as not labelled", record.source, name)
        else:
            quad |= term_at(record, name, start, end)
    return cast(Quad, quad)


def parse_asqp(record: Record) -> None:
    """`The tea was weak .####[['tea', 'drinks quality', 'negative', 'weak']]`"""
    record.quads = []
    for item in pop_literal(record):
        if len(item) != 4 or not all(isinstance(part, str) for part in item):
            raise InputError(f"expected [aspect, category, polarity, opinion], not {shown(item)}")
        values = dict(zip(("aspect", "category", "polarity", "opinion"), item, strict=True))
        if "#" not in values["category"]:  # "food style_options" is SemEval's FOOD#STYLE_OPTIONS
            values["category"] = values["category"].strip().upper().replace(" ", "#", 1)
        record.quads.append(parse_quad(values, record.text))


def parse_aste(record: Record) -> None:
    """`The green tea was weak .####[([1, 2], [4], 'NEG')]`"""
    items = pop_literal(record)
    record.words = word_spans(record.text)
    record.quads = [aste_quad(item, record) for item in items]


def aste_quad(item: Any, record: Record) -> Quad:
    if len(item) != 3 or str(item[2]).lower() not in POLARITIES:
        raise InputError(f"expected a triplet such as ([1, 2], [4], 'NEG'), not {shown(item)}")
    quad: dict[str, Any] = {"polarity": POLARITIES[item[2].lower()]}
    for name, indices in zip(TERMS, item, strict=False):
        is_list = isinstance(indices, list) and indices and isinstance(indices[0], int)
        if not is_list or indices != list(range(indices[0], indices[0] + len(indices))):
            raise InputError(f"the {name} must list the indices of consecutive words, not {shown(indices)}")
        quad |= term_at(record, name, indices[0], indices[0] + len(indices))
    return cast(Quad, quad)


read_acos = partial(read_text, parse=parse_acos)
read_asqp = partial(read_text, parse=parse_asqp)
read_aste = partial(read_text, parse=parse_aste)
