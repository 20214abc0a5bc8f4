"""Single cells and JSON values, as text, as numbers, or as something that JSON can hold."""

import datetime
import json
import math
import re
import reprlib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ..system.errors import InputError

MAX_DEPTH = 100
NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?")

_short = reprlib.Repr()
_short.maxstring = 60


def shown(value: Any) -> str:
    """A user's value in a message: quoted, escaped and not too long."""
    return _short.repr(str(value) if isinstance(value, str) else value)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def filled(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """The named cells that are not blank, without a call for each."""
    return {name: cell for name, cell in cells if (cell.strip() if isinstance(cell, str) else cell is not None)}


def is_figure(text: str) -> bool:
    """Whether this is a number or a date: digits, and no letter."""
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))


def unfenced(line: str) -> str:
    """Blank the backticks that stand around what was copied from a chat."""
    return "\n" if line.startswith("```") else line


def plain(value: Any, depth: int = 0) -> Any:
    """Return the value in JSON's types: dates in ISO 8601, decimals as text, bytes as UTF-8, NaN as None."""
    if value is None or isinstance(value, (str, int)):  # a union would be built anew for each cell
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None if math.isnan(value) else str(value)
    if depth >= MAX_DEPTH and isinstance(value, dict | list | tuple):
        raise InputError(f"nested deeper than the limit of {MAX_DEPTH} levels")
    if isinstance(value, (list, tuple)):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")  # a spreadsheet's dates are all midnights
    return plain(value.tolist(), depth + 1) if hasattr(value, "tolist") else str(value)


def as_text(value: Any) -> str:
    """Return a plain value as a person would have typed it."""
    if value is None or isinstance(value, str):
        return value or ""
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return json.dumps(value, ensure_ascii=False)


def as_label(value: Any, name: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (list, dict)):
        raise InputError(f"the {name} must be text, not {shown(value)}")
    return as_text(value)


def as_number(value: Any, name: str) -> float:
    """Read a finite number, written with a decimal point or a decimal comma, in digits of any width."""
    text = value if type(value) is str else "" if isinstance(value, (list, dict)) else str(value)
    if (number := written_number(text)) is None:
        raise InputError(f"{name} {shown(value)} is not a number")
    return number


@lru_cache(maxsize=4096)
def written_number(text: str) -> float | None:
    text = unicodedata.normalize("NFKC", text).strip()
    return number if NUMBER.fullmatch(text) and math.isfinite(number := float(text.replace(",", "."))) else None
