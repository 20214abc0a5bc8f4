"""Excel workbooks, read and written a row at a time."""

import logging
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell

from ..errors import InputError
from . import delimited
from .files import Input
from .header import HEAD, Row, Table, filled, find_header, split_header
from .values import plain

logger = logging.getLogger(__name__)

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
MAX_UNPACKED = 2_000_000_000  # bytes
# XML cannot hold control characters, so Excel writes them as _x000D_, and an underscore that looks like one as _x005F_.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
ESCAPED = re.compile("_x(00[01][0-9A-Fa-f]|005[Ff]|FFF[EF])_")
ZERO_PADDED = re.compile("00+")


def read_xlsx(stream: BinaryIO, file: Input) -> Table:
    return split_header(workbook_rows(stream, file), file, ragged=True)


def workbook_rows(stream: BinaryIO, file: Input) -> Iterator[Row]:
    try:
        if sum(part.file_size for part in ZipFile(stream).infolist()) > MAX_UNPACKED:
            raise InputError(f"{file.name}: unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
        yield from choose_sheet(stream, file)
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and the XML parser raise
        raise InputError(f"{file.name}: not a readable XLSX workbook ({error})") from error


def open_workbook(stream: BinaryIO, *, data_only: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        return load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)


def choose_sheet(stream: BinaryIO, file: Input) -> Iterator[Row]:
    """Return the rows of the first visible sheet that has a text column, preferring a table to a cover page."""
    choices = []
    for sheet in open_workbook(stream, data_only=False).worksheets:
        rows = sheet_rows(sheet, stream)
        if sheet.sheet_state == "visible" and (head := list(islice((row for row in rows if filled(row[1])), HEAD))):
            index = find_header(head, file)
            rank = 0 if index is None else min(len(filled(head[index][1])), 2)
            choices.append((rank, sheet.title, chain(head, rows)))
    if not choices:
        return iter([])
    _, title, chosen = max(choices, key=lambda choice: choice[0])
    if others := [repr(other) for _, other, _ in choices if other != title]:
        logger.warning("%s: only the sheet %r is read, not %s", file.name, title, ", ".join(others))
    return chosen


def sheet_rows(sheet: Any, stream: BinaryIO) -> Iterator[Row]:
    results = None  # openpyxl gives formulas or their results, so a second pass starts at the first formula
    for number, cells in enumerate(all_rows(sheet), 1):
        if results is None and any(cell.data_type == "f" for cell in cells):
            results = islice(all_rows(open_workbook(stream, data_only=True)[sheet.title]), number - 1, None)
        if results is not None:
            cells = [best_cell(*pair) for pair in zip(cells, next(results), strict=True)]
        yield number, [cell_value(cell) for cell in cells]


def all_rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # some programs record a wrong size, at which openpyxl would stop
    return sheet.iter_rows()


def best_cell(cell: Any, result: Any) -> Any:
    """A "formula" with no result, or with an error, is a text that happens to start with "="."""
    has_result = result.data_type != "e" and (result.value is not None or result.data_type == "str")
    return result if has_result or not isinstance(cell.value, str) else cell


def cell_value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return ESCAPED.sub(lambda match: chr(int(match[1], 16)), value) if "_x" in value else value
    if type(value) is int and cell.has_style and ZERO_PADDED.fullmatch(cell.number_format):
        return str(value).zfill(len(cell.number_format))  # 7, shown as 007
    return plain(value)


def write_xlsx(rows: Iterable[Sequence[Any]], path: Path) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("opinions")
    sheet.freeze_panes = "A2"
    for row in rows:
        sheet.append([to_cell(value, sheet) for value in row])
    workbook.save(path)


def to_cell(value: Any, sheet: Any) -> Any:
    if isinstance(value, int) and abs(value) >= 10**15:  # Excel keeps only 15 digits of a number
        value = str(value)
    if not isinstance(value, str):
        return value
    text = escape(value)
    if not text.startswith(("=", "+", "-", "@", "#")):
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # neither a formula nor an error such as #N/A,
    cell.quotePrefix = True  # even once a person has edited it
    return cell


def escape(text: str) -> str:
    return UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def check_row(row: dict[str, Any]) -> None:
    delimited.check_row(row)
    for name, cell in row.items():
        for text in (name, cell):
            if isinstance(text, str) and len(text) > MAX_CELL // 7 and cell_length(text) > MAX_CELL:
                raise InputError(
                    f"{name[:60]!r} is over XLSX's {MAX_CELL:,} characters a cell; write CSV or JSON Lines"
                )


def cell_length(text: str) -> int:
    return len(escape(text).encode("utf-16-le")) // 2  # Excel counts an emoji as two
