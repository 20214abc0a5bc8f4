"""Quads from what files hold, and the part of each that a subtask writes."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar, cast

from ..system.errors import InputError
from .record import Quad, Record, Subtask
from .values import as_label, as_number, as_text, is_blank, shown

AnyQuad = TypeVar("AnyQuad", bound=Mapping[str, Any])

POLARITIES = {"pos": "positive", "neg": "negative", "neu": "neutral"}


IMPLICIT = "NULL"
QUADS = "quads"  # the column of a Parquet file or a data set
TERMS: tuple[Literal["aspect", "opinion"], ...] = ("aspect", "opinion")
LABELS = ("aspect", "category", "opinion", "valence", "arousal", "polarity")
IDENTITY = {1: ("aspect",), 2: ("aspect", "opinion"), 3: ("aspect", "category", "opinion"), "terms": ("aspect",)}
LEFT_OUT = {
    1: ("category", "opinion", "opinion_span"),
    2: ("category",),
    3: (),
    "terms": ("category", "opinion", "opinion_span", "valence", "arousal", "polarity"),
}


def parse_quad(values: dict[str, Any], text: str) -> Quad:
    """Build a quad from values named like its keys, or with `va` for "V#A". A blank value is not labelled."""
    values = values | split_va(values.get("va"))
    quad: dict[str, Any] = {}
    for term in TERMS:
        quad |= parse_term(term, values, text)
    spans = [f"{term}_span" for term in TERMS if quad.get(term) and values.get(f"{term}_span")]
    if any(span not in quad for span in spans):  # the row was edited, so its other offsets may be stale too
        quad = {key: value for key, value in quad.items() if key not in spans}
    for name in ("category", "polarity", "column", "theme", "model"):
        if not is_blank(values.get(name)):
            quad[name] = as_label(values[name], name)
    for name in ("valence", "arousal", "score", "fit"):
        if not is_blank(values.get(name)):
            quad[name] = as_number(values[name], name)
    if is_hidden(values.get("hidden")):
        quad["hidden"] = True
    if not is_blank(values.get("vector")):
        quad["vector"] = parse_vector(values["vector"])
    return cast(Quad, quad)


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
    answer = as_text(value).strip().lower()
    if answer not in ("", "true", "false", "1", "0", "yes", "no"):
        raise InputError(f"hidden must be true or false, not {shown(value)}")
    return answer in ("true", "1", "yes")


def split_va(va: Any) -> dict[str, str]:
    if is_blank(va):
        return {}
    if not isinstance(va, str) or va.count("#") != 1:
        raise InputError(f'VA {shown(va)} is not two numbers joined by "#", such as "6.50#5.25"')
    return dict(zip(("valence", "arousal"), va.split("#"), strict=True))


def parse_term(name: str, values: dict[str, Any], text: str) -> dict[str, Any]:
    """Read a term and its span. The term is the label: a span that no longer points at it is ignored."""
    term, span_key = values.get(name, ""), f"{name}_span"
    if term is not None:
        term = as_label(term, name)
        if is_blank(term):
            return {}
        span = parse_span(values.get(span_key), name)
        if span and (not text or (span[1] <= len(text) and text[span[0] : span[1]] == term)):
            return {name: term, span_key: span}
        if term.strip().upper() != IMPLICIT or (term != IMPLICIT and term in text):
            return {name: term}
    return {name: None, span_key: None} if span_key in values else {name: None}


def parse_span(span: Any, name: str) -> list[int] | None:
    if span is None:
        return None
    if not isinstance(span, list) or len(span) != 2:
        raise InputError(f"the {name}'s span must be [start, end], not {shown(span)}")
    start, end = (int(as_number(offset, f"the {name}'s offset")) for offset in span)
    return [start, end] if 0 <= start < end else None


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


def subtask_quads(record: Record, subtask: Subtask) -> list[dict[str, Any]]:
    """Return the record's quads with the subtask's keys only, and without those that this leaves no label."""
    quads = [dict(quad) for quad in record.quads or []]
    for key in LEFT_OUT[subtask]:
        for quad in quads:
            quad.pop(key, None)
    return [with_text_vector(quad) for quad in quads if not quad.keys().isdisjoint(LABELS)]


def written_quads(record: Record, subtask: Subtask) -> list[dict[str, Any]]:
    """Likewise, with implicit terms spelt out."""
    quads = subtask_quads(record, subtask)
    for name in TERMS:
        for quad in quads:
            if quad.get(name, "") is None:
                quad[name] = IMPLICIT
    return quads


def submitted_quads(record: Record, subtask: Subtask) -> list[dict[str, Any]]:
    """Return the official fields only. The official scorer punishes a repeated key, so only its best quad stays."""
    quads = written_quads(record, subtask)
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
