"""Spreadsheets: XLSX, XLS and ODS are read, and XLSX is written."""

import html
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile, is_zipfile

from defusedxml.ElementTree import fromstring
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_cell_to_rowcol

from ...errors import InputError
from ..columns import named, text_columns
from ..files import Input
from ..header import Head, Row, is_lone, read_grid, rows_of_names, take_head
from ..record import Record
from ..values import plain, shown

logger = logging.getLogger(__name__)

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
MAX_UNPACKED = 2_000_000_000  # bytes
# A cell that is neither text nor an error: a formula without a result, or a whole number of at least so many digits.
RAW_CELL = rb'<c r="(\w+)"(?![^>]*t="[seb])(?: s="(\d+)")?[^>]*>(?:<f>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>|<v>(\d{%d,})<)'
MISWRITTEN = re.compile("_x[0-9A-Fa-f]{4}(_x[0-9A-Fa-f]{4}_|[\x00-\x08\x0b-\x1f\ufffe\uffff])")  # by XlsxWriter


def read(stream: IO[bytes], file: Input) -> Iterator[Record]:
    try:
        archive = ZipFile(stream) if is_zipfile(stream) else None
        if archive and sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError(f"{file.name}: unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
        stream.seek(0)
        workbook = CalamineWorkbook.from_filelike(stream)
        usual = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [sheet.name for sheet in workbook.sheets_metadata if (sheet.typ, sheet.visible) == usual]
        names = named(workbook.sheet_names, file.sheet) if file.sheet else names
        rows = {name: sheet_rows(workbook.get_sheet_by_name(name), archive, file) for name in names}
        tables = {name: take_head(rows[name], file) for name in names}
    except InputError:
        raise
    except Exception as error:  # from calamine, zipfile, zlib or the XML parser
        raise InputError(f"{file.name}: not a readable workbook ({error})") from error
    heads = {name: head for name, (head, _) in tables.items() if head}
    chosen = likely_sheets(heads, file) if len(heads) > 1 else list(heads or tables)[:1]
    if len(chosen) != 1:
        sheets = ", ".join(map(repr, chosen or workbook.sheet_names))
        raise InputError(f"{file.name}: say with --sheet which sheet holds the reviews: {sheets}")
    if others := [repr(name) for name in heads if name not in chosen]:
        logger.warning("%s: only the sheet %r is read, not %s", file.name, chosen[0], ", ".join(others))
    return read_grid(*tables[chosen[0]], file, sheet=chosen[0])


def likely_sheets(heads: dict[str, Head], file: Input) -> list[str]:
    """Those that name a text column. Beside a table, a sheet of one column is taken for a cover page."""
    tables = {name: head for name, head in heads.items() if not is_lone(head)} or heads
    names = {sheet: [name for n in rows_of_names(head) for name in head[n].values()] for sheet, head in tables.items()}
    return [sheet for sheet in tables if text_columns(names[sheet], file)]


def sheet_rows(sheet: Any, archive: ZipFile | None, file: Input) -> Iterator[Row]:
    """The rows as they are shown, with a merged cell's value in each of its rows that holds something else."""
    if not sheet.height:
        return
    parts = archive.namelist() if archive else []
    patches = lost_cells(archive, sheet.name) if archive and "xl/styles.xml" in parts else {}
    is_ods = "content.xml" in parts
    ranges = [] if is_ods else sheet.merged_cell_ranges or []  # calamine cannot read an ODS file's merged cells
    merges: dict[int, dict[int, int]] = defaultdict(dict)
    for (top, left), (bottom, _) in ranges:
        merges[top][left] = bottom
    merged: dict[int, tuple[int, Any]] = {}  # for each column, the last row of its latest merged cell, and the value
    for index, values in enumerate(stored_rows(sheet, file)):
        cells = [""] * sheet.start[1] + [cell if isinstance(cell, str) else cell_value(cell) for cell in values]
        patch = {column: value for column, (bottom, value) in merged.items() if index <= bottom and any(cells)}
        for column, value in (patch | patches.get(index, {})).items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = value
        merged |= {left: (bottom, cells[left]) for left, bottom in merges.get(index, {}).items() if left < len(cells)}
        yield index + 1, cells
    for index in sorted(index for index in patches if index > sheet.end[0]):
        yield index + 1, [patches[index].get(column, "") for column in range(max(patches[index]) + 1)]


def stored_rows(sheet: Any, file: Input) -> Iterator[list[Any]]:
    number = 1
    try:
        for values in sheet.iter_rows():
            yield values
            number += 1
    except BaseException as error:  # a panic in calamine's Rust is no `Exception`, and its class cannot be imported
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise InputError(f"{file.name}, row {number}: a cell cannot be read ({error})") from None


def cell_value(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15 else plain(cell)


def lost_cells(archive: ZipFile, name: str) -> dict[int, dict[int, Any]]:
    """The cells of an XLSX sheet that calamine loses, by row and column.

    These are a 7 that is shown as 007, a whole number of over 15 digits, and a text such as "=) nice" that a program
    saved as a formula without a result.
    """
    book, links, styles = (
        fromstring(archive.read(f"xl/{part}")) for part in ("workbook.xml", "_rels/workbook.xml.rels", "styles.xml")
    )
    sheet = next(sheet for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target = next(item.get("Target") for item in links if item.get("Id") == link)
    codes = {item.get("numFmtId"): item.get("formatCode") for item in styles.iterfind("{*}numFmts/*")}
    formats = [codes.get(style.get("numFmtId")) or "" for style in styles.iterfind("{*}cellXfs/*")]
    widths = {b"%d" % index: len(code) for index, code in enumerate(formats) if re.fullmatch("00+", code)}
    cells: dict[int, dict[int, Any]] = defaultdict(dict)
    content = archive.read(target[1:] if target.startswith("/") else f"xl/{target}")
    for place, style, formula, digits in re.findall(RAW_CELL % (1 if widths else 16), content):
        row, column = xl_cell_to_rowcol(place.decode())
        if formula and column < MAX_COLUMNS:
            cells[row][column] = "=" + html.unescape(formula.decode())
        elif digits and (style in widths or len(digits) > 15):
            cells[row][column] = digits.decode().zfill(widths[style]) if style in widths else int(digits)
    return cells


def write_xlsx(rows: Iterable[Sequence[Any]], path: Path) -> None:
    """Write rows that start with their ID."""
    packed = BytesIO()  # straight to a full disk, XlsxWriter would leave its archive open
    with Workbook(packed, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}) as workbook:
        sheet, as_typed = workbook.add_worksheet("opinions"), workbook.add_format({"quote_prefix": True})
        sheet.freeze_panes(1, 0)
        for index, row in enumerate(rows):
            if problem := why_unfit(index, row):
                raise InputError(f"{path.name}, ID {shown(row[0])}: {problem}; write CSV or JSON Lines")
            for column, value in enumerate(row):
                if isinstance(value, float) or (isinstance(value, int) and abs(value) < 1e15):  # Excel keeps 15 digits
                    sheet.write(index, column, value)
                elif value:  # the prefix keeps it text even once a person has edited it
                    sheet.write_string(index, column, str(value), as_typed if str(value)[0] in "=+-@#" else None)
    path.write_bytes(packed.getbuffer())


def why_unfit(index: int, row: Sequence[Any]) -> str | None:
    if index >= MAX_ROWS or len(row) > MAX_COLUMNS:
        return f"XLSX holds no more than {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns"
    for text in (cell for cell in row if isinstance(cell, str)):
        if len(text.encode("utf-16-le")) > 2 * MAX_CELL:  # Excel counts an emoji as two
            return f"{shown(text)} is over XLSX's {MAX_CELL:,} characters a cell"
        if "_x" in text and MISWRITTEN.search(text):
            return f"{shown(text)} holds overlapping codes such as _x000D_x000D_"
    return None
