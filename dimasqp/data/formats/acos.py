"""ACOS: a text split into words, and after each tab a quad such as `1,2 FOOD#QUALITY 0 3,4`."""

import logging
import re
from typing import Any, cast

from ...system.errors import InputError
from ..record import Quad, Record
from ..values import shown
from ..words import term_at, word_spans

logger = logging.getLogger(__name__)

ACOS_QUAD = re.compile(r"(-?\d{1,9}),(-?\d{1,9}) +(\S+) +([012]) +(-?\d{1,9}),(-?\d{1,9})")
ACOS_POLARITIES = ("negative", "neutral", "positive")


def parse_line(record: Record) -> None:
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
