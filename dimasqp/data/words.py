"""Records from formats that come split into words."""

import re
from typing import Any

from ..system.errors import InputError
from .record import Record

POLARITIES = {"pos": "positive", "neg": "negative", "neu": "neutral"}


def word_spans(text: str) -> list[list[int]]:
    return [list(word.span()) for word in re.finditer(r"\S+", text)]


def given_tree(record: Record) -> dict[str, Any] | None:
    """Return the record's words, and its tree if it has one, as the tagger's pipeline takes them."""
    if record.words is None:
        return None
    words = [record.text[start:end] for start, end in record.words]
    return {"words": words, "heads": record.heads, "relations": record.relations}


def term_at(record: Record, name: str, start: int, end: int) -> dict[str, object]:
    """Return a quad's keys for the aspect or opinion at words `start` to `end`, end exclusive."""
    words = record.words or []
    if not 0 <= start < end <= len(words):
        raise InputError(f"the {name} at words {start} to {end} lies outside the text's {len(words)} words")
    first, last = words[start][0], words[end - 1][1]
    return {name: record.text[first:last], f"{name}_span": [first, last]}
