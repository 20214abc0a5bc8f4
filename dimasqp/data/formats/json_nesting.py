"""Nested objects as columns with dotted names, and lists of reviews inside other rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ...system.errors import InputError
from ..columns import Candidate, by_column, name_words, names_a_text, names_other_prose, normal
from ..files import Input
from ..values import shown


def flattened(row: dict[str, Any], keep: Collection[str] = ()) -> dict[str, Any]:
    """`{"a": {"b": 1}}` as `{"a.b": 1}`. An object stays whole if it is in `keep`, or if its names would be taken."""
    flat: dict[str, Any] = {}
    for key, value in row.items():
        inner = {}
        if isinstance(value, dict) and key not in keep:
            inner = {f"{key}.{name}": cell for name, cell in flattened(value).items()}
        if inner and not any(name in row or name in flat for name in inner):
            flat |= inner
        else:
            flat[key] = value
    return flat


def unnested(row: dict[str, Any], key: str) -> Iterator[dict[str, Any]]:
    """A row for each item under `key`, with the outer row's other cells."""
    outer = {name: cell for name, cell in row.items() if name != key}
    items = row.get(key) or []
    for item in items if isinstance(items, list) else [items]:
        yield outer | flattened({key: item})


def is_under(name: str, key: str) -> bool:
    return f"{normal(name)}.".startswith(f"{normal(key)}.")


def list_of_reviews(rows: Sequence[dict[str, Any]], file: Input) -> str | None:
    """The key of the lists that hold the reviews, if the rows are places or products, and not reviews themselves."""
    lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for row in rows:
        for key, cell in row.items():
            if isinstance(cell, list):
                lists[key] += [flattened({key: item}) for item in cell[:100] if isinstance(item, dict | str)]
    filled = {key: items for key, items in lists.items() if items and normal(key) != "text"}
    if file.text_columns:
        return next((key for key in filled if is_under(file.text_columns[0], key)), None)
    if len(reviews := [key for key in filled if name_words(key)[-1] == "reviews"]) == 1:
        return reviews[0]
    inner = {key: largest_text(items) for key, items in filled.items() if not names_other_prose(key)}
    outer = largest_text(rows) if any(inner.values()) else None
    larger = {key: text for key, text in inner.items() if text and (not outer or is_rival(key, text, outer))}
    if len(larger) > 1 or (larger and outer):
        rivals = " or ".join(shown(text.name) for text in (outer, *larger.values()) if text)
        raise InputError(f"the text could be in {rivals}; name one with --text-column")
    return next(iter(larger), None)


def is_rival(key: str, inner: Candidate, outer: Candidate) -> bool:
    """Whether a list's texts may be the reviews of what the row's own text describes."""
    return inner.variety > outer.variety and (inner.size > outer.size or names_a_text(key))


def largest_text(rows: Sequence[dict[str, Any]]) -> Candidate | None:
    cells = by_column(dict.fromkeys(name for row in rows for name in row), rows)
    columns = [Candidate(name, column) for name, column in cells.items()]
    texts = [column for column in columns if column.is_prose or (column.is_named and column.has_words)]
    return max(texts, key=lambda column: column.size, default=None)
