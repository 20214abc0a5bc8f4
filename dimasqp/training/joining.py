"""Join short training sentences, so that they are as long as those that the model will meet."""

import logging
import random
import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ..data import Record
from ..model.segmentation import split_sentences
from .alignment import locate

logger = logging.getLogger(__name__)

STOPS = ".!?。！？"


def join_short(train: Sequence[Record], validation: Sequence[Record]) -> list[Record]:
    """If validation sentences are about n times as long, join neighbours in runs of 1 to 2n - 1."""
    factor = round(_sentence_length(validation) / _sentence_length(train))
    if factor < 2:
        return list(train)
    logger.info("Validation sentences are %d times as long, so training texts are joined.", factor)
    sizes = random.Random(0)
    joined: list[Record] = []
    room = 0
    for record in train:
        if room and (longer := join(joined[-1], record)):
            joined[-1], room = longer, room - 1
        else:
            joined.append(record)
            room = sizes.randrange(2 * factor - 1)
    return joined


def _sentence_length(records: Sequence[Record]) -> float:
    return fmean([end - start for record in records for start, end in split_sentences(record.text)] or [1])


def join(first: Record, second: Record) -> Record | None:
    """Both, with a comma for the stop between them, or `None` if a quad could not keep its place."""
    head = first.text.rstrip().rstrip(STOPS)
    comma = "，" if re.search("[\u3000-\u9fff\uff00-\uffef]", first.text[-2:]) else ", "
    quads: list[Any] = []
    for text, record, shift in ((head, first, 0), (second.text, second, len(head + comma))):
        for quad in record.quads or []:
            if not (spans := locate(text, quad)):
                return None
            quads.append(dict(quad))
            for name, (start, end) in spans.items():
                quads[-1] |= {name: text[start:end], f"{name}_span": [start + shift, end + shift]}
    return Record(first.id, head + comma + second.text, quads, source=first.source)
