"""ASTE-V2: `The green tea was weak .####[([1, 2], [4], 'NEG')]`."""

from typing import Any, cast

from ...system.errors import InputError
from ..quads import TERMS
from ..record import Quad, Record
from ..values import shown
from ..words import POLARITIES, term_at, word_spans
from .text import pop_literal


def parse_line(record: Record) -> None:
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
