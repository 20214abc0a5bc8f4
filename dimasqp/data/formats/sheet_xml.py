"""A sheet's own XML, for what calamine does badly: some cells, cells that lie far apart, and merged cells in ODS."""

import html
import re
from collections import defaultdict
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from xlsxwriter.utility import xl_cell_to_rowcol, xl_col_to_name, xl_rowcol_to_cell

from ...system.errors import InputError

MAX_AREA = 100_000_000  # cells, in the rows and columns that hold a value
SMALL_AREA, MAX_SPARSENESS = 2_000_000, 100  # a larger area has at most so many cells for each filled one
# A cell that is neither text nor an error: a formula without a result, or a whole number of at least so many digits.
RAW_CELL = rb'<c r="(\w+)"(?![^>]*t="[seb])(?: s="(\d+)")?[^>]*>(?:<f>([^<]+)</f>(?:<v ?/>|<v></v>)?</c>|<v>(\d{%d,})<)'
CELL_COLUMN = re.compile(rb' r=["\']([A-Z]{2,})')  # of those beyond Z
ROW_NUMBER = re.compile(rb'row r=["\'](\d+)')
FILLED_CELL = re.compile(rb'(<(?:\w+:)?c\b[^<>]*? r=["\'])([A-Z]+\d+)(?=[^<>]*(?<!/)><(?!/))')

ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Packed(NamedTuple):
    """A workbook in which one sheet has lost its empty rows and columns, and where those that are left stood."""

    workbook: BytesIO
    rows: list[int]
    columns: list[int]


def sheet_part(archive: ZipFile, name: str) -> str:
    book, links = (fromstring(archive.read(f"xl/{part}")) for part in ("workbook.xml", "_rels/workbook.xml.rels"))
    sheet = next(sheet for sheet in book.iterfind(".//{*}sheet") if sheet.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target: str = next(item.get("Target") for item in links if item.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def pack_if_sparse(archive: ZipFile, part: str, content: bytes) -> Packed | None:
    """Calamine takes memory for the whole rectangle around a sheet's values, which one stray cell makes huge."""
    width = max(
        (xl_cell_to_rowcol(f"{name.decode()}1")[1] + 1 for name in set(CELL_COLUMN.findall(content))), default=26
    )
    height = max(map(int, ROW_NUMBER.findall(content)), default=1_048_576)
    if width * height <= min(SMALL_AREA + 10 * content.count(b"</c>"), MAX_AREA):
        return None
    cells = [xl_cell_to_rowcol(match[2].decode()) for match in FILLED_CELL.finditer(content)]
    rows, columns = sorted({row for row, _ in cells}), sorted({column for _, column in cells})
    if len(rows) * len(columns) > min(max(SMALL_AREA, MAX_SPARSENESS * len(cells)), MAX_AREA):
        last = f"{xl_col_to_name(columns[-1])}{rows[-1] + 1}"
        limit = f"{MAX_AREA:,} cells, or of {MAX_SPARSENESS} for each filled one"
        raise InputError(f"its values are spread as far as {last}, over the limit of {limit}")
    new_row, new_column = ({old: new for new, old in enumerate(kept)} for kept in (rows, columns))

    def moved(match: re.Match[bytes]) -> bytes:
        row, column = xl_cell_to_rowcol(match[2].decode())
        return match[1] + xl_rowcol_to_cell(new_row[row], new_column[column]).encode()

    with ZipFile(workbook := BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            copy.writestr(name, FILLED_CELL.sub(moved, content) if name == part else archive.read(name))
    workbook.seek(0)
    return Packed(workbook, rows, columns)


def lost_cells(archive: ZipFile, content: bytes) -> dict[int, dict[int, Any]]:
    """The cells that calamine loses, by row and column.

    These are a 7 that is shown as 007, a whole number of over 15 digits, and a text such as "=) nice" that a program
    saved as a formula without a result.
    """
    styles = fromstring(archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else "<none/>")
    codes = {item.get("numFmtId"): item.get("formatCode") for item in styles.iterfind("{*}numFmts/*")}
    formats = [codes.get(style.get("numFmtId")) or "" for style in styles.iterfind("{*}cellXfs/*")]
    widths = {b"%d" % index: len(code) for index, code in enumerate(formats) if re.fullmatch("00+", code)}
    cells: dict[int, dict[int, Any]] = defaultdict(dict)
    for place, style, formula, digits in re.findall(RAW_CELL % (1 if widths else 16), content):
        row, column = xl_cell_to_rowcol(place.decode())
        if formula:
            cells[row][column] = "=" + html.unescape(formula.decode())
        elif digits and (style in widths or len(digits) > 15):
            cells[row][column] = digits.decode().zfill(widths[style]) if style in widths else int(digits)
    return cells


def ods_merges(archive: ZipFile, name: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """The top and bottom of each cell that is merged over several rows, as (row, column)."""
    content = archive.read("content.xml")
    if not re.search(rb'rows-spanned="(?!1")', content):
        return []
    merges: list[tuple[tuple[int, int], tuple[int, int]]] = []
    top = 0
    for _, element in iterparse(BytesIO(content)):
        if element.tag == f"{ODS}table":
            if element.get(f"{ODS}name") == name:
                break
            merges, top = [], 0
        elif element.tag == f"{ODS}table-row":
            left = 0
            for cell in element:
                if (height := int(cell.get(f"{ODS}number-rows-spanned", 1))) > 1:
                    merges.append(((top, left), (top + height - 1, left)))
                left += int(cell.get(f"{ODS}number-columns-repeated", 1))
            top += int(element.get(f"{ODS}number-rows-repeated", 1))
            element.clear()
    return merges
