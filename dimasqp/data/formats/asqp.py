"""ASQP: `The tea was weak .####[['tea', 'drinks quality', 'negative', 'weak']]`."""

from ...system.errors import InputError
from ..quads import parse_quad
from ..record import Record
from ..values import shown
from .text import pop_literal


def parse_line(record: Record) -> None:
    record.quads = []
    for item in pop_literal(record):
        if len(item) != 4 or not all(isinstance(part, str) for part in item):
            raise InputError(f"expected [aspect, category, polarity, opinion], not {shown(item)}")
        values = dict(zip(("aspect", "category", "polarity", "opinion"), item, strict=True))
        if "#" not in values["category"]:  # "food style_options" is SemEval's FOOD#STYLE_OPTIONS
            values["category"] = values["category"].strip().upper().replace(" ", "#", 1)
        record.quads.append(parse_quad(values, record.text))
