"""DimABSA's JSON Lines, with our optional extras."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from ...system.errors import InputError, located
from ..columns import SAMPLE, Columns, named
from ..files import Input
from ..nesting import flattened, list_of_reviews, unnested
from ..quads import LABELS, parse_quad, submitted_quads, written_quads
from ..record import Quad, Record, as_subtask
from ..text_column import normal
from ..values import MAX_DEPTH, as_text, plain, shown, unfenced

logger = logging.getLogger(__name__)

LIST_KEYS = {3: "Quadruplet", 2: "Triplet", 1: "Aspect_VA", "terms": "Quadruplet"}
LIST_NAMES = ("quadruplet", "triplet", "aspect_va")
QUAD_NAMES = ("Aspect", "Category", "Opinion", "VA", "Polarity", "Score", "AspectSpan", "OpinionSpan", "Column")
QUAD_KEYS = {normal(name): name for name in QUAD_NAMES}
NOT_SPACE = re.compile(r"\S")


def read(lines: Iterable[str], file: Input) -> Iterator[Record]:
    numbered = ((number, unfenced(line.lstrip("\ufeff")).rstrip()) for number, line in enumerate(lines, 1))
    return read_objects(((file.line(n), row) for n, line in numbered for row in json_values(line, file, n)), file)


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


def read_objects(values: Iterator[tuple[str, Any]], file: Input) -> Iterator[Record]:
    """Turn (source, object) pairs into records."""
    rows: Iterator[tuple[str, dict[str, Any]]] = ((source, as_row(value, source)) for source, value in values)
    if not (head := list(islice(rows, SAMPLE))):
        return
    start = head[0][0]
    is_labelled = any(is_own(row) for _, row in head)
    with located(start):
        nest = None if is_labelled else list_of_reviews([row for _, row in head], file)
    if nest:
        rows = ((source, inner) for source, row in chain(head, rows) for inner in unnested(row, nest))
        head = list(islice(rows, SAMPLE))
    sample = [row for _, row in head]
    keys = {normal(key): key for row in sample for key in row}
    with located(start):
        columns = Columns(keys.values(), file, [] if is_labelled and "text" in keys else sample, within=nest or "")
    if columns.texts not in ([], ["Text"]):
        logger.info("%s: %s", file.name, columns)
    remarks: dict[str, str] = {}  # each with the row where it first applies
    for number, (source, row) in enumerate(chain(head, rows), 1):
        with located(source):
            record = parse_object(row, source, columns, remarks)
        record.id = record.id or str(number)
        yield record
    columns.warn_of_wordless()
    for remark, source in remarks.items():
        logger.warning("%s: %s", source, remark)


def as_row(value: Any, source: str) -> dict[str, Any]:
    with located(source):
        if not isinstance(value, dict):
            raise InputError(f'expected an object such as {{"ID": "1", "Text": "..."}}, not {shown(value)}')
        row = plain(value, depth=-1 if "Fields" in value else 0)  # writing put the carried cells a level deeper
    if not any(isinstance(cell, dict) for key, cell in row.items() if key != "Fields"):
        return row
    return flattened(row, keep=[key for key in row if key == "Fields" or normal(key) in (*LIST_NAMES, "aspect")])


def is_own(row: dict[str, Any]) -> bool:
    """Whether the row has DimABSA's layout."""
    return row.keys() >= {"ID", "Text"} or any(normal(key) in LIST_NAMES for key in row)


def parse_object(row: dict[str, Any], source: str, columns: Columns, remarks: dict[str, str]) -> Record:
    lacks_text = columns.file.require_text and not any(named(row, name) for name in columns.texts)
    record = columns.record(row, source)
    if (items := pop_items(row)) is not None:
        record.quads = [parse_item(item, record, remarks) for item in items]
    if lacks_text and record.quads:
        raise InputError(f"labels without a text; add {shown(columns.texts[0])}")
    if lacks_text:
        remarks.setdefault(f"no {columns}, so the text of this row, and of any like it, is blank", source)
    if "Error" in row and columns.id == "ID" and columns.texts in ([], ["Text"]):  # elsewhere it is just a column
        record.error = as_text(row.pop("Error")) or None
    record.unread_language = as_text(row.pop("UnreadLanguage", None)) or None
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


def parse_item(item: Any, record: Record, remarks: dict[str, str]) -> Quad:
    values = {normal(key): value for key, value in item.items()} if isinstance(item, dict) else {}
    if values.keys().isdisjoint((*LABELS, "va")):
        raise InputError(f"a quad must be an object with Aspect, Category, Opinion or VA, not {shown(item)}")
    for key in item:
        if normal(key) not in QUAD_KEYS and normal(key) not in LABELS and len(remarks) < 10:
            remarks.setdefault(f"{shown(key)} is no part of a quad, and is ignored wherever it appears", record.source)
    return parse_quad(values, record.text)


def to_json(record: Record, subtask: int | str = 3, submission: bool = False) -> dict[str, Any]:
    """Return the record as one row of JSON Lines. See `write_records` for the arguments."""
    task = as_subtask(subtask)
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
        if record.unread_language:
            row["UnreadLanguage"] = record.unread_language
        return row


def json_item(quad: dict[str, Any]) -> dict[str, Any]:
    if "valence" in quad or "arousal" in quad:
        quad["va"] = "#".join(f"{quad[name]:.2f}" if name in quad else "" for name in ("valence", "arousal"))
    return {key: plain(quad[name]) for name, key in QUAD_KEYS.items() if name in quad}
