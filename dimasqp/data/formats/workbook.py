"""Reading spreadsheets: XLSX, XLS and ODS."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ...system.errors import InputError, located
from ..columns import Candidate, is_usual, named, text_columns
from ..files import Input
from ..header import Head, Row, is_lone, read_grid, rows_of_names, take_head
from ..record import Record
from ..values import plain
from .sheet_xml import Packed, lost_cells, ods_merges, pack_if_sparse, sheet_part
from .workbook_writing import MAX_COLUMNS

logger = logging.getLogger(__name__)

MAX_UNPACKED = 2_000_000_000  # bytes
FAR_LARGER = 3  # times as much in sentences as a sheet that names a text column, to be its rival


def read(stream: IO[bytes], file: Input) -> Iterator[Record]:
    try:
        archive = ZipFile(stream) if is_zipfile(stream) else None
        if archive and sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise InputError(f"{file.name}: unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
        stream.seek(0)
        workbook = CalamineWorkbook.from_filelike(stream)
        tables = {name: take_head(sheet_rows(workbook, name, archive, file), file) for name in offered(workbook, file)}
    except InputError:
        raise
    except Exception as error:  # from calamine, zipfile, zlib or the XML parser
        raise InputError(f"{file.name}: not a readable workbook ({error})") from error
    heads = {name: head for name, (head, _) in tables.items() if head}
    if file.sheets and len(heads) > 1:
        return read_sheets({name: tables[name] for name in heads}, file)
    chosen = likely_sheets(heads, file) if len(heads) > 1 else list(heads or tables)[:1]
    if len(chosen) != 1:
        raise which_sheet(file, chosen or workbook.sheet_names)
    if others := [repr(name) for name in heads if name not in chosen]:
        logger.warning("%s: only the sheet %r is read, not %s", file.name, chosen[0], ", ".join(others))
    return read_grid(*tables[chosen[0]], file, sheet=chosen[0])


def which_sheet(file: Input, names: list[str], problem: str = "") -> InputError:
    advice = "say with --sheet (which may be repeated) where the reviews are"
    return InputError(f"{file.name}: {problem}{advice}: {', '.join(map(repr, names))}")


def offered(workbook: CalamineWorkbook, file: Input) -> list[str]:
    """The sheets that were asked for, or else the visible ones."""
    for asked in file.sheets:
        if len(named(workbook.sheet_names, asked)) != 1:
            raise which_sheet(file, workbook.sheet_names, f"no sheet {asked!r}; ")
    usual = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    visible = [sheet.name for sheet in workbook.sheets_metadata if (sheet.typ, sheet.visible) == usual]
    return [named(workbook.sheet_names, asked)[0] for asked in file.sheets] or visible


def read_sheets(tables: dict[str, tuple[Head, Iterator[Row]]], file: Input) -> Iterator[Record]:
    """Read several sheets as one table, with a column that names each row's."""
    first_sheets: dict[str, str] = {}  # of each ID
    count = 0
    for name, table in tables.items():
        for record in read_grid(*table, file, sheet=name, rows_before=count):
            if first_sheets.setdefault(record.id, name) != name:
                record.id = f"{name}!{record.id}"
            record.fields.setdefault("sheet", name)
            count += 1
            yield record


def likely_sheets(heads: dict[str, Head], file: Input) -> list[str]:
    """Those that name a text column, and those with more sentences than they have."""
    tables = {name: head for name, head in heads.items() if not is_cover(head)} or heads
    names = {sheet: [name for n in rows_of_names(head) for name in head[n].values()] for sheet, head in tables.items()}
    likely = [sheet for sheet in tables if text_columns(names[sheet], file)]
    if file.text_columns:
        return likely
    sizes = {sheet: size_of_prose(head) for sheet, head in tables.items()}
    largest = max((sizes[sheet] for sheet in likely), default=0)
    return [sheet for sheet in tables if sheet in likely or sizes[sheet] > FAR_LARGER * largest]


def is_cover(head: Head) -> bool:
    """Whether this is a sheet of one column, and not reviews under a usual name."""
    first = head[min(head)]
    return is_lone(head) and not (len(head) > 2 and is_usual(first[min(first)]))


def size_of_prose(head: Head) -> int:
    _, *rows = head.values()
    positions = {position for row in rows for position in row}
    columns = [Candidate("", [row.get(position) for row in rows]) for position in positions]
    return max((column.size for column in columns if column.is_prose), default=0)


def sheet_rows(workbook: CalamineWorkbook, name: str, archive: ZipFile | None, file: Input) -> Iterator[Row]:
    """The rows as they are shown, with a merged cell's value in each of its rows that holds something else."""
    parts = archive.namelist() if archive else []
    packed, patches = None, {}
    if archive and "xl/workbook.xml" in parts:
        content = archive.read(part := sheet_part(archive, name))
        with located(f"{file.name}, sheet {name!r}"):
            packed, patches = pack_if_sparse(archive, part, content), lost_cells(archive, content)
        del content
    if packed:
        workbook = CalamineWorkbook.from_filelike(packed.workbook)
    sheet = workbook.get_sheet_by_name(name, load_merged_cells="content.xml" not in parts)
    if not sheet.height:
        return
    ranges = ods_merges(archive, name) if archive and "content.xml" in parts else sheet.merged_cell_ranges or []
    merges: dict[int, dict[int, int]] = defaultdict(dict)
    for (top, left), (bottom, _) in ranges:
        merges[top][left] = bottom
    merged: dict[int, tuple[int, Any]] = {}  # for each column, the last row of its latest merged cell, and the value
    index = -1
    for index, cells in stored_rows(sheet, packed, file):
        patch = {column: value for column, (bottom, value) in merged.items() if index <= bottom and any(cells)}
        put(cells, patch | patches.get(index, {}))
        merged |= {left: (bottom, cells[left]) for left, bottom in merges.get(index, {}).items() if left < len(cells)}
        yield index + 1, cells
    for later in sorted(later for later in patches if later > index):
        yield later + 1, put([], patches[later])


def put(cells: list[Any], values: dict[int, Any]) -> list[Any]:
    """Set cells by their position, in a row that grows to hold them."""
    for column, value in values.items():
        if column < MAX_COLUMNS:
            cells += [""] * (column + 1 - len(cells))
            cells[column] = value
    return cells


def stored_rows(sheet: Any, packed: Packed | None, file: Input) -> Iterator[tuple[int, list[Any]]]:
    """Each row's index in the sheet, and its cells from column A on."""
    index, margin = 0, [""] * sheet.start[1]
    try:
        for values in sheet.iter_rows():
            cells = margin + [cell if isinstance(cell, str) else cell_value(cell) for cell in values]
            if packed:
                yield (
                    packed.rows[index],
                    put([], {packed.columns[i]: cell for i, cell in enumerate(cells) if cell != ""}),
                )
            else:
                yield index, cells
            index += 1
    except BaseException as error:  # a panic in calamine's Rust is no `Exception`, and its class cannot be imported
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        number = (packed.rows[index] if packed else index) + 1
        raise InputError(f"{file.name}, row {number}: a cell cannot be read ({error})") from None


def cell_value(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15 else plain(cell)
