"""DimABSA's JSON Lines, with our optional extras, and the same objects in a JSON document."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..errors import InputError
from .columns import choose_columns, normal, text_columns
from .files import Input, located
from .quads import LABELS, as_label, check_subtask, parse_quad, submitted_quads, written_quads
from .record import Quad, Record
from .values import MAX_DEPTH, as_text, is_blank, plain, shown

logger = logging.getLogger(__name__)

MAX_DOCUMENT = 500_000_000  # characters; unlike JSON Lines, a document is parsed whole
LIST_KEYS = {3: "Quadruplet", 2: "Triplet", 1: "Aspect_VA", "terms": "Quadruplet"}
LIST_NAMES = ("quadruplet", "triplet", "aspect_va")
QUAD_KEYS = {
    "aspect": "Aspect",
    "category": "Category",
    "opinion": "Opinion",
    "va": "VA",
    "polarity": "Polarity",
    "score": "Score",
    "aspect_span": "AspectSpan",
    "opinion_span": "OpinionSpan",
    "column": "Column",
}
NOT_SPACE = re.compile(r"\S")


def read_json_lines(lines: Iterable[str], file: Input) -> Iterator[Record]:
    def rows() -> Iterator[tuple[str, Any]]:
        for number, line in enumerate(lines, 1):
            for row in json_values(line.lstrip("\ufeff").rstrip(), file, number):
                yield file.line(number), row

    return read_objects(rows(), file)


def read_json(lines: Iterable[str], file: Input) -> Iterator[Record]:
    """Read a list of rows, an object that wraps one such list, or rows that simply follow each other."""
    parts, size = [], 0
    for line in lines:
        parts.append(line)
        if (size := size + len(line)) > MAX_DOCUMENT:
            raise InputError(f"{file.name}: over the limit of {MAX_DOCUMENT:,} characters for JSON; use JSON Lines")
    rows = (row for value in json_values("".join(parts), file, 1) for row in unwrap(value, file))
    return read_objects(((f"{file.name}, item {number}", row) for number, row in enumerate(rows, 1)), file)


def json_values(text: str, file: Input, first_line: int) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(), 0
    while start := NOT_SPACE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            place = f"{file.line(first_line + error.lineno - 1)}, column {error.colno}"
            raise InputError(f"{place}: malformed JSON ({error.msg})") from None
        except RecursionError:
            raise InputError(f"{file.line(first_line)}: nested deeper than the limit of {MAX_DEPTH} levels") from None
        except ValueError:
            raise InputError(f"{file.line(first_line)}: a number has too many digits") from None
        yield value


def unwrap(value: Any, file: Input) -> list[Any]:
    if isinstance(value, dict):
        lists = [key for key, item in value.items() if isinstance(item, list)]
        is_row = set(text_columns(list(value), file.text_column)).difference(lists)
        if len(lists) == 1 and not is_row and normal(lists[0]) not in (*LIST_NAMES, "aspect"):
            value = value[lists[0]]
    if isinstance(value, list):
        return [{file.text_column or "Text": item} if isinstance(item, str) else item for item in value]
    return [value]


def read_objects(rows: Iterable[tuple[str, Any]], file: Input) -> Iterator[Record]:
    """Turn (source, object) pairs into records."""
    ignored: dict[str, str] = {}  # each unknown key of a quad, and where it first appears
    for number, (source, row) in enumerate(rows, 1):
        with located(source):
            if not isinstance(row, dict):
                raise InputError(f'expected an object such as {{"ID": "1", "Text": "..."}}, not {shown(row)}')
            record = parse_object(plain(row), number, source, file, ignored)
        yield record
    for key, source in ignored.items():
        logger.warning("%s: %s is no part of a quad, and is ignored wherever it appears", source, shown(key))


def parse_object(row: dict[str, Any], number: int, source: str, file: Input, ignored: dict[str, str]) -> Record:
    id_key, text_key = choose_columns(list(row), file)
    given_id = row.pop(id_key) if id_key else None
    record = Record(str(number) if is_blank(given_id) else as_label(given_id, "ID"), "", source=source)
    if text_key:
        record.text = record.id if text_key == id_key else as_label(row.pop(text_key), "text")
    if (items := pop_items(row)) is not None:
        record.quads = [parse_item(item, record, ignored) for item in items]
    if "Error" in row and id_key == "ID" and text_key in ("Text", None):  # in another layout, it is just a column
        record.error = as_text(row.pop("Error")) or None
    carried = row.pop("Fields") if isinstance(row.get("Fields", ""), dict | None) else None
    record.fields = {f"input_{key}" if key in row else key: value for key, value in (carried or {}).items()} | row
    return record


def pop_items(row: dict[str, Any]) -> list[Any] | None:
    """Take the row's list of labels out of it, whichever subtask it belongs to."""
    keys = {normal(key): key for key in row}
    for key in (keys[name] for name in LIST_NAMES if name in keys):
        if isinstance(items := row.pop(key), list):
            return items
        if items is not None:
            raise InputError(f"{key} must be a list, not {shown(items)}")
    if "aspect" in keys and isinstance(row[keys["aspect"]], list):
        return [{"Aspect": aspect} for aspect in row.pop(keys["aspect"])]
    return None


def parse_item(item: Any, record: Record, ignored: dict[str, str]) -> Quad:
    values = {normal(key): value for key, value in item.items()} if isinstance(item, dict) else {}
    if values.keys().isdisjoint((*LABELS, "va")):
        raise InputError(f"a quad must be an object with Aspect, Category, Opinion or VA, not {shown(item)}")
    for key in item:
        if normal(key) not in QUAD_KEYS and normal(key) not in LABELS and len(ignored) < 10:
            ignored.setdefault(key, record.source)
    return parse_quad(values, record.text)


def to_json(record: Record, subtask: int | str = 3, submission: bool = False) -> dict[str, Any]:
    """Return the record as one row of JSON Lines. See `write_records` for the arguments."""
    task = check_subtask(subtask)
    with located(record.source or f"ID {shown(record.id)}"):
        if submission:
            return {"ID": record.id, LIST_KEYS[task]: [json_item(quad) for quad in submitted_quads(record, task)]}
        row: dict[str, Any] = {"ID": record.id, "Text": record.text}
        if record.quads is not None:
            row[LIST_KEYS[task]] = [json_item(quad) for quad in written_quads(record, task)]
        if record.fields:
            row["Fields"] = plain(record.fields)
        if record.error:
            row["Error"] = record.error
        return row


def json_item(quad: dict[str, Any]) -> dict[str, Any]:
    if "valence" in quad or "arousal" in quad:
        quad["va"] = "#".join(f"{quad[name]:.2f}" if name in quad else "" for name in ("valence", "arousal"))
    return {key: plain(quad[name]) for name, key in QUAD_KEYS.items() if name in quad}
