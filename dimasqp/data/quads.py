"""Quads from what files hold, and the part of each that a subtask writes."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import isfinite
from typing import Any, Literal, TypeVar

from ..system.errors import InputError
from .columns import normal
from .record import Quad, Record, Subtask
from .values import as_label, as_number, as_text, is_blank, shown

AnyQuad = TypeVar("AnyQuad", bound=Mapping[str, Any])

POLARITIES = {"pos": "positive", "neg": "negative", "neu": "neutral"}


IMPLICIT = "NULL"
QUADS = "quads"  # the column of a Parquet file or a data set
TERMS: tuple[Literal["aspect", "opinion"], ...] = ("aspect", "opinion")
LABELS = ("aspect", "category", "opinion", "valence", "arousal", "polarity")
NAMES = ("category", "polarity", "column", "theme", "model")
NUMBERS = ("valence", "arousal", "score", "fit")
PARTS = {*TERMS, "aspect_span", "opinion_span", *NAMES, *NUMBERS, "va", "hidden", "vector"}
IDENTITY = {1: ("aspect",), 2: ("aspect", "opinion"), 3: ("aspect", "category", "opinion"), "terms": ("aspect",)}
LEFT_OUT = {
    1: ("category", "opinion", "opinion_span"),
    2: ("category",),
    3: (),
    "terms": ("category", "opinion", "opinion_span", "valence", "arousal", "polarity"),
}


class QuadParser:
    """Reads the quads that have these keys, in any spelling. A file has few such sets, so each is looked at once."""

    def __init__(self, keys: tuple[str, ...]) -> None:
        key_of = {normal(key): key for key in keys}
        self.has_label = not key_of.keys().isdisjoint((*LABELS, "va"))
        self.foreign = [key for key in keys if normal(key) not in PARTS]
        self.terms = [(t, key_of[t], f"{t}_span", key_of.get(f"{t}_span")) for t in TERMS if t in key_of]
        self.names = [(name, key_of[name]) for name in NAMES if name in key_of]
        self.numbers = [(name, key_of[name]) for name in NUMBERS if name in key_of]
        self.va, self.hidden, self.vector = map(key_of.get, ("va", "hidden", "vector"))

    def parse(self, values: Mapping[Any, Any], text: str) -> Quad:
        """A blank value is not labelled."""
        quad: Any = self._terms(values, text)
        for name, key in self.names:
            label = values[key]
            if type(label) is not str:
                label = as_label(label, name)
            if label.strip():
                quad[name] = label
        if self.va and (va := values[self.va]) is not None:
            if not isinstance(va, str):
                raise no_va(va)
            quad |= parse_va(va)
        for name, key in self.numbers:
            if name in quad:
                continue
            if type(number := values[key]) is float and isfinite(number):
                quad[name] = number
            elif not is_blank(number):
                quad[name] = as_number(number, name)
        if self.hidden and is_hidden(values[self.hidden]):
            quad["hidden"] = True
        if self.vector and not is_blank(values[self.vector]):
            quad["vector"] = parse_vector(values[self.vector])
        return quad

    def _terms(self, values: Mapping[Any, Any], text: str) -> dict[str, Any]:
        """The terms and their spans. The term is the label: a span that no longer points at it is ignored."""
        quad: dict[str, Any] = {}
        is_edited = False
        for name, key, span_name, span_key in self.terms:
            term = values[key]
            if term is not None:
                if type(term) is not str:
                    term = as_label(term, name)
                if not (stripped := term.strip()):
                    continue
                given = values.get(span_key)
                span = None if given is None else parse_span(given, name)
                if span and (not text or (text[span[0] : span[1]] == term and span[1] <= len(text))):
                    quad[name], quad[span_name] = term, span
                    continue
                if stripped.upper() != IMPLICIT or (term != IMPLICIT and term in text):
                    quad[name] = term
                    is_edited |= given is not None
                    continue
            quad[name] = None
            if span_key:
                quad[span_name] = None
        if is_edited:  # so the other term's offsets may be stale too
            return {name: value for name, value in quad.items() if not isinstance(value, list)}
        return quad


parser_for = lru_cache(maxsize=256)(QuadParser)


def parse_quad(values: Mapping[str, Any], text: str) -> Quad:
    """Build a quad from values named like its keys, or with `va` for "V#A"."""
    return parser_for(tuple(values)).parse(values, text)


def parse_vector(value: Any) -> bytes:
    try:
        return b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise InputError(f"the vector {shown(value)} is not base64") from None


def with_text_vector(quad: Any) -> Any:
    """JSON holds no bytes, so there a vector is base64."""
    if isinstance(quad, dict) and isinstance(quad.get("vector"), bytes):
        return quad | {"vector": b64encode(quad["vector"]).decode()}
    return quad


def is_hidden(value: Any) -> bool:
    answer = None if isinstance(value, (list, dict)) else as_text(value).strip().lower()
    if answer not in ("", "true", "false", "1", "0", "yes", "no"):
        raise InputError(f"hidden must be true or false, not {shown(value)}")
    return answer in ("true", "1", "yes")


def no_va(value: Any) -> InputError:
    return InputError(f'VA {shown(value)} is not two numbers joined by "#", such as "6.50#5.25"')


def parse_va(va: str) -> dict[str, float]:
    valence, sign, arousal = va.partition("#")
    if "#" in arousal or (not sign and va.strip()):
        raise no_va(va)
    return rated("valence", valence) | rated("arousal", arousal)


@lru_cache(maxsize=4096)
def rated(name: str, written: str) -> dict[str, float]:
    return {} if is_blank(written) else {name: as_number(written, name)}


def parse_span(span: Any, name: str) -> list[int] | None:
    if not isinstance(span, list) or len(span) != 2:
        raise InputError(f"the {name}'s span must be [start, end], not {shown(span)}")
    start, end = span
    if type(start) is not int or type(end) is not int:
        span = [start, end] = [parse_offset(start, name), parse_offset(end, name)]
    return span if 0 <= start < end else None


def parse_offset(value: Any, name: str) -> int:
    is_digits = type(value) is str and value.isdecimal() and len(value) < 10
    return int(value if is_digits else as_number(value, f"the {name}'s offset"))


def without_repeats(quads: Iterable[AnyQuad], keys: Sequence[str] = ("aspect", "category", "opinion")) -> list[AnyQuad]:
    """Of the quads whose `keys` are equal in any letter case, keep the one with the best score.

    The official scorer counts a prediction that is made twice for one text as two misses.
    """
    best: dict[tuple[str, ...], AnyQuad] = {}
    for quad in quads:
        identity = tuple((quad.get(key) or "null").lower() for key in keys)
        if identity not in best or quad.get("score", 0) > best[identity].get("score", 0):
            best[identity] = quad
    return list(best.values())


def subtask_quads(record: Record, subtask: Subtask) -> list[Mapping[str, Any]]:
    """Return the record's quads with the subtask's keys only, and without those that this leaves no label."""
    quads: Sequence[Mapping[str, Any]] = record.quads or []
    if left_out := LEFT_OUT[subtask]:
        quads = [{key: value for key, value in quad.items() if key not in left_out} for quad in quads]
    return [quad for quad in quads if not quad.keys().isdisjoint(LABELS)]


def submitted_quads(record: Record, subtask: Subtask) -> list[dict[str, Any]]:
    """Return the official fields only. The official scorer punishes a repeated key, so only its best quad stays."""
    quads = subtask_quads(record, subtask)
    keys = IDENTITY[subtask] + (() if subtask == "terms" else ("valence", "arousal"))
    if missing := [key for key in keys if any(key not in quad for quad in quads)]:
        raise InputError(f"a submission for subtask {subtask} needs every quad's {' and '.join(missing)}")
    if subtask in (2, 3):
        quads = without_repeats(quads, IDENTITY[subtask])
    return [{key: quad[key] for key in keys} for quad in quads]


def word_spans(text: str) -> list[list[int]]:
    return [list(word.span()) for word in re.finditer(r"\S+", text)]


def term_at(record: Record, name: str, start: int, end: int) -> dict[str, object]:
    """Return a quad's keys for the aspect or opinion at words `start` to `end`, end exclusive."""
    words = record.words or []
    if not 0 <= start < end <= len(words):
        raise InputError(f"the {name} at words {start} to {end} lies outside the text's {len(words)} words")
    first, last = words[start][0], words[end - 1][1]
    return {name: record.text[first:last], f"{name}_span": [first, last]}
