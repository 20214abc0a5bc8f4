"""DimABSA's JSON Lines with our optional extras, and JSON documents that hold such rows."""

import json
import logging
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from ...system.errors import InputError, located
from ..columns import SAMPLE, Columns, named, normal, text_columns
from ..files import Input
from ..json_text import REFUSED, decode, json_line
from ..quads import IMPLICIT, QUADS, parser_for, submitted_quads, subtask_quads
from ..record import FILING, Quad, Record, Subtask, as_subtask
from ..values import MAX_DEPTH, as_text, plain, shown, unfenced
from .json_nesting import flattened, is_under, list_of_reviews, unnested

logger = logging.getLogger(__name__)


LIST_KEYS = {3: "Quadruplet", 2: "Triplet", 1: "Aspect_VA", "terms": "Quadruplet"}
LIST_NAMES = ("quadruplet", "triplet", "aspect_va")
QUAD_NAMES = ("Aspect", "Category", "Opinion", "VA", "Polarity", "Score", "AspectSpan", "OpinionSpan", "Column")
QUAD_KEYS = {normal(name): name for name in (*QUAD_NAMES, *map(str.title, FILING), "Model", "Vector")}
NOT_SPACE = re.compile(r"\S")
LENIENT = json.JSONDecoder(parse_float=lambda text: plain(float(text)), parse_constant=lambda text: plain(float(text)))

MAX_DOCUMENT = 500_000_000  # characters; unlike JSON Lines, a document is parsed whole
MAX_REMARKS = 10
ROWS_NAMES = ("data", "results", "items", "records", "rows", "reviews")


def read_lines(lines: Iterable[str], file: Input) -> Iterator[Record]:
    def values() -> Iterator[tuple[str, Any]]:
        for number, line in enumerate(lines, 1):
            for value in json_values(unfenced(line.lstrip("\ufeff")).rstrip(), file, number):
                yield file.line(number), value

    return read_objects(values(), file)


def json_values(text: str, file: Input, first_line: int) -> Iterable[Any]:
    try:
        return [decode(text)]
    except REFUSED:
        return lenient_values(text, file, first_line)


def lenient_values(text: str, file: Input, first_line: int) -> Iterator[Any]:
    """The standard library also reads NaN and one value after another, and it tells where a mistake is."""
    position = 0
    while start := NOT_SPACE.search(text, position):
        try:
            value, position = LENIENT.raw_decode(text, start.start())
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
        depth = -1 if "Fields" in value else 0  # writing put the carried cells a level deeper
        later = ("Quadruplet",) if isinstance(value.get("Quadruplet"), list) else ()  # `parse_item` checks these
        row = {key: cell if key in later else plain(cell, depth + 1) for key, cell in value.items()}
    if not any(isinstance(cell, dict) for key, cell in row.items() if key != "Fields"):
        return row
    return flattened(row, keep=[key for key in row if key == "Fields" or normal(key) in (*LIST_NAMES, "aspect")])


def is_own(row: dict[str, Any]) -> bool:
    """Whether the row has DimABSA's layout."""
    return row.keys() >= {"ID", "Text"} or any(normal(key) in LIST_NAMES for key in row) or has_quads(row)


def has_quads(row: dict[str, Any]) -> bool:
    """Whether it has the column in which Parquet files and `datasets` hold them, and not another of that name."""
    items = row.get(QUADS, "")
    return items is None or (isinstance(items, list) and all(isinstance(item, dict) for item in items))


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
    if has_quads(row):
        return row.pop(QUADS)
    if "aspect" in keys and isinstance(row[keys["aspect"]], list):
        return [{"Aspect": aspect} for aspect in row.pop(keys["aspect"])]
    return None


def parse_item(item: Any, record: Record, remarks: dict[str, str]) -> Quad:
    parser = parser_for(tuple(item) if isinstance(item, dict) else ())
    if parser.foreign:
        item = plain(item, 2)
        if isinstance(item.get("labelled"), list):  # as `load_dataset` lists a quad's real keys
            item = {key: value for key, value in item.items() if key in item["labelled"]}
            parser = parser_for(tuple(item))
        for key in parser.foreign:
            if len(remarks) < MAX_REMARKS:
                remark = f"{shown(key)} is no part of a quad, and is ignored wherever it appears"
                remarks.setdefault(remark, record.source)
    if not parser.has_label:
        raise InputError(f"a quad must be an object with Aspect, Category, Opinion or VA, not {shown(item)}")
    return parser.parse(item, record.text)


def to_json(record: Record, subtask: int | str = 3, submission: bool = False) -> dict[str, Any]:
    """Return the record as one row of JSON Lines. See `write_records` for the arguments."""
    return {key: plain(value) for key, value in json_row(record, as_subtask(subtask), submission).items()}


def json_row(record: Record, subtask: Subtask = 3, submission: bool = False) -> dict[str, Any]:
    """Likewise, for `json_line`. It shares the quads' values, which may be NumPy's."""
    with located(record.source or f"ID {shown(record.id)}"):
        if submission:
            return {"ID": record.id, LIST_KEYS[subtask]: list(map(json_item, submitted_quads(record, subtask)))}
        row: dict[str, Any] = {"ID": record.id, "Text": record.text}
        if record.quads is not None:
            row[LIST_KEYS[subtask]] = list(map(json_item, subtask_quads(record, subtask)))
        if record.fields:
            row["Fields"] = plain(record.fields)
        if record.error:
            row["Error"] = record.error
        if record.unread_language:
            row["UnreadLanguage"] = record.unread_language
        return row


@lru_cache(maxsize=256)
def item_keys(names: tuple[str, ...]) -> list[tuple[str, str]]:
    """What a quad with these names is written under, in order."""
    has_va = "valence" in names or "arousal" in names
    return [(name, key) for name, key in QUAD_KEYS.items() if name in names or (name == "va" and has_va)]


def json_item(quad: Mapping[str, Any]) -> dict[str, Any]:
    item = {key: quad.get(name) for name, key in item_keys(tuple(quad))}
    if item.get("Aspect", "") is None:
        item["Aspect"] = IMPLICIT
    if item.get("Opinion", "") is None:
        item["Opinion"] = IMPLICIT
    if "VA" in item:
        item["VA"] = f"{two_decimals(quad.get('valence'))}#{two_decimals(quad.get('arousal'))}"
    if "Vector" in item and isinstance(vector := quad["vector"], bytes):
        item["Vector"] = b64encode(vector).decode()
    return item


@lru_cache(maxsize=1024)
def two_decimals(number: float | None) -> str:
    return "" if number is None else f"{number:.2f}"


def read_document(lines: Iterable[str], file: Input) -> Iterator[Record]:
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
    lists = [key for key in value if isinstance(value[key], list) and normal(key) not in (*LIST_NAMES, QUADS, "aspect")]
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


def write_stream(records: Iterable[Record], stream: IO[bytes], subtask: Subtask, submission: bool) -> int:
    count = 0
    for record in records:
        stream.write(json_line(json_row(record, subtask, submission)))
        count += 1
    stream.flush()
    return count


def write_lines(records: Iterable[Record], path: Path, subtask: Subtask, submission: bool = False) -> int:
    with path.open("wb") as stream:
        return write_stream(records, stream, subtask, submission)
