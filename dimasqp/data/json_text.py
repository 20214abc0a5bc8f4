"""JSON to values and back, by msgspec. The standard library takes over for the little that msgspec refuses."""

import json
from typing import Any

import msgspec

from ..system.errors import InputError
from .values import plain


def builtin(value: Any) -> Any:
    """For what msgspec does not know, such as NumPy's numbers, some of which are subclasses of Python's."""
    return next((kind(value) for kind in (str, int, float) if isinstance(value, kind)), plain(value))


encode = msgspec.json.Encoder(enc_hook=builtin).encode
decode = msgspec.json.Decoder().decode
REFUSED = (msgspec.DecodeError, ValueError, RecursionError)  # by `decode`: also NaN, and a lone surrogate


def dumps(value: Any, errors: str = "backslashreplace") -> bytes:
    """UTF-8 cannot encode a lone surrogate. Its backslash form is also JSON's escape, and so reads back."""
    try:
        return encode(value)
    except UnicodeEncodeError:
        return json.dumps(plain(value), ensure_ascii=False, separators=(",", ":")).encode(errors=errors)


def loads(text: bytes) -> Any:
    """Read what `dumps` wrote."""
    try:
        return decode(text)
    except REFUSED:
        return json.loads(text)


def json_line(value: Any) -> bytes:
    """With a space after each comma and colon, as DimABSA's files have."""
    try:
        return msgspec.json.format(encode(value), indent=0) + b"\n"
    except UnicodeEncodeError:
        return json.dumps(plain(value), ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def spooled(value: Any) -> bytes:
    """Return a review's cells as a line of JSON, to wait on disk until every column is known."""
    try:
        return encode(value) + b"\n"
    except UnicodeEncodeError:
        raise InputError("holds a lone surrogate, which only JSON Lines can keep") from None
