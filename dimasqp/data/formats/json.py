"""A JSON document whose rows are those of JSON Lines."""

import logging
from collections.abc import Iterable, Iterator
from typing import Any

from ...system.errors import InputError, located
from ..columns import SAMPLE, text_columns
from ..files import Input
from ..nesting import flattened, is_under
from ..record import Record
from ..text_column import normal
from ..values import plain, shown, unfenced
from .json_lines import LIST_NAMES, json_values, read_objects

logger = logging.getLogger(__name__)

MAX_DOCUMENT = 500_000_000  # characters; unlike JSON Lines, a document is parsed whole
ROWS_NAMES = ("data", "results", "items", "records", "rows", "reviews")


def read(lines: Iterable[str], file: Input) -> Iterator[Record]:
    parts, size = [], 0
    for line in lines:
        parts.append(unfenced(line))
        if (size := size + len(line)) > MAX_DOCUMENT:
            raise InputError(f"{file.name}: over the limit of {MAX_DOCUMENT:,} characters for JSON; use JSON Lines")
    rows = []
    for value in json_values("".join(parts), file, 1):
        with located(file.name):
            rows += rows_in(value, file)
    return read_objects(((f"{file.name}, item {number}", row) for number, row in enumerate(rows, 1)), file)


def rows_in(value: Any, file: Input) -> list[Any]:
    """The rows of a list, of an object around one, or of pandas' object of columns. Any other object is one row."""
    if isinstance(value, list):
        return [{(*file.text_columns, "Text")[0]: item} if isinstance(item, str) else item for item in value]
    if not isinstance(value, dict):
        return [value]
    dotted = [asked for asked in file.text_columns if "." in asked and asked not in value]
    if any(is_under(asked, key) and isinstance(value[key], list) for asked in dotted for key in value):
        return [value]
    texts = text_columns(value, file)
    if is_pandas(value, texts):
        keys = dict.fromkeys(key for column in value.values() for key in column)
        return [{name: column.get(key) for name, column in value.items()} for key in keys]
    lists = [key for key in value if isinstance(value[key], list) and normal(key) not in (*LIST_NAMES, "aspect")]
    tables = [key for key in value if holds_rows(value[key], file)]
    usual = [key for key in tables if normal(key) in ROWS_NAMES]
    inner = usual or tables or lists
    rivals = [key for key in texts if key not in inner and not (usual and normal(key) == "message")]  # an API's status
    if rivals and list(map(normal, usual)) == ["reviews"]:  # a place with its description, which each review carries
        return [value]
    if len(inner) == 1 and not rivals:
        logger.info("%s: the rows are those under %s", file.name, shown(inner[0]))
        return rows_in(value[inner[0]], file)
    wrapped = [key for key in value if normal(key) in ROWS_NAMES and isinstance(value[key], list | dict)]
    if wrapped and not tables and not file.text_columns and list(map(normal, texts)) == ["message"]:
        tables = inner = wrapped
    if tables:
        advice = "keep only the list of reviews, or give --format jsonl if each line is one"
        raise InputError(f"the texts could be under {' or '.join(map(shown, rivals + inner))}; {advice}")
    return [value]


def is_pandas(value: dict[str, Any], texts: list[str]) -> bool:
    if not value or not all(isinstance(column, dict) for column in value.values()):
        return False
    is_numbered = all(key.isdigit() for column in value.values() for key in column)
    return bool(texts) or (is_numbered and "0" in next(iter(value.values())))


def holds_rows(value: Any, file: Input) -> bool:
    if isinstance(value, dict):  # as in {"data": {"reviews": [...]}}
        return any(isinstance(item, list) and holds_rows(item, file) for item in value.values())
    rows = value[:SAMPLE] if isinstance(value, list) else []
    return any(isinstance(row, dict) and text_columns(flattened(plain(row)), file) for row in rows)
