"""A short cut for quads that stand just as `predict` or DimABSA writes them. It gives what `parse_quad` would."""

from functools import lru_cache
from math import isfinite
from typing import Any, cast

from ...system.errors import InputError
from ..quads import IMPLICIT, split_va
from ..record import Quad
from ..values import as_number

ALWAYS = frozenset(("Aspect", "Category", "Opinion", "VA"))
SPAN_KEYS = ("AspectSpan", "OpinionSpan")
TERM_KEYS = (("Aspect", "AspectSpan", "aspect", "aspect_span"), ("Opinion", "OpinionSpan", "opinion", "opinion_span"))
LABEL_KEYS = {"Category": "category", "Column": "column", "Theme": "theme"}
NUMBER_KEYS = {"Score": "score", "Fit": "fit"}


@lru_cache(maxsize=2**16)
def va_numbers(va: str) -> tuple[float, ...]:
    return tuple(as_number(number, name) for name, number in split_va(va).items())


@lru_cache(maxsize=64)
def keys_among(keys: tuple[str, ...]) -> tuple[list[tuple[str, str]], ...] | None:
    """Those of labels and those of numbers, if no key is missing or foreign."""
    if not ALWAYS <= set(keys) <= {*ALWAYS, *SPAN_KEYS, *LABEL_KEYS, *NUMBER_KEYS}:
        return None
    return tuple([pair for pair in kind.items() if pair[0] in keys] for kind in (LABEL_KEYS, NUMBER_KEYS))


def usual_quad(item: Any, text: str) -> Quad | None:
    """`None` for anything out of the ordinary, right or wrong."""
    if type(item) is not dict or not (keys := keys_among(tuple(item))):
        return None
    labels, numbers = keys
    quad: dict[str, Any] = {}
    try:
        for key, span_key, name, span_name in TERM_KEYS:
            term, span = item[key], item.get(span_key)
            if span is not None:
                start, end = span
                is_placed = type(start) is type(end) is int and 0 <= start < end <= len(text)
                if not is_placed or text[start:end] != term or term.isspace():
                    return None
                quad[name], quad[span_name] = term, span
            elif term == IMPLICIT:
                quad[name] = None
                if span_key in item:
                    quad[span_name] = None
            elif term.strip().upper() in ("", IMPLICIT):
                return None
            else:
                quad[name] = term
        for key, name in labels:
            quad[name] = item[key]
            if not item[key].strip():
                return None
        quad["valence"], quad["arousal"] = va_numbers(item["VA"])
    except (AttributeError, TypeError, ValueError, InputError):
        return None
    for key, name in numbers:
        quad[name] = number = item[key]
        if type(number) is not float or not isfinite(number):
            return None
    return cast(Quad, quad)
