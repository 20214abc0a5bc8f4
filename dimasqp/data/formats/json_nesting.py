"""Nested objects as columns with dotted names, and lists of reviews inside other rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ...system.errors import InputError
from ..columns import Candidate, by_column, name_words, names_other_prose, normal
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
    reviews: list[Any] = []
    for item in items if isinstance(items, list) else [items]:
        if reviews and is_reply(item, reviews[-1]):
            reviews[-1] = reviews[-1] | item
        else:
            reviews.append(item)
    return (outer | flattened({key: review}) for review in reviews)


def is_reply(item: Any, review: Any) -> bool:
    """Google Play lists `{"developerComment": {...}}` after the `{"userComment": {...}}` that it answers."""
    if not isinstance(item, dict) or not isinstance(review, dict) or item.keys() & review.keys():
        return False
    return bool(item) and all(isinstance(cell, dict) and names_other_prose(name) for name, cell in item.items())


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
    outer = largest_text(rows) if filled else None
    if len(reviews := [key for key in filled if holds_the_reviews(key, outer)]) == 1:
        return reviews[0]
    inner = {key: largest_text(items) for key, items in filled.items() if not names_other_prose(key)}
    # A list with fewer texts than the rows have of their own only goes with them, as tags do.
    fewest = outer.variety if outer else 0
    larger = {key: text for key, text in inner.items() if text and (text.variety >= fewest or normal(key) == "reviews")}
    if len(larger) > 1 or (larger and outer):
        rivals = " or ".join(shown(text.name) for text in (outer, *larger.values()) if text)
        raise InputError(f"the text could be in {rivals}; name one with --text-column")
    return next(iter(larger), None)


def holds_the_reviews(key: str, outer: Candidate | None) -> bool:
    """Whether a list's name leaves no doubt. A review, too, may have `previous_reviews` or its author's."""
    if not outer or outer.is_other:
        return name_words(key)[-1] == "reviews"
    return normal(key) == "reviews" and not (outer.is_named and outer.variety > 1)


def largest_text(rows: Sequence[dict[str, Any]]) -> Candidate | None:
    cells = by_column(dict.fromkeys(name for row in rows for name in row), rows)
    columns = [Candidate(name, column) for name, column in cells.items()]
    texts = [column for column in columns if column.is_prose or (column.is_named and column.has_words)]
    return max(texts, key=lambda column: (column.is_named, not column.is_other, column.size), default=None)
