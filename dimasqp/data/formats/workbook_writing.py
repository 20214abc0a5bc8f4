"""Writing XLSX. XlsxWriter lays out the workbook, and the rows are written here: it takes ten times as long a cell."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import lru_cache, partial
from io import BytesIO
from itertools import count
from math import isfinite
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP64_LIMIT, ZIP_DEFLATED, ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name, xl_range

from ...system.errors import InputError
from ..tables import write_table
from ..values import shown

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
DAY_0 = date(1899, 12, 30)
COMPRESSION = 2  # higher levels take far longer than all the rest
ROW = "\0"  # stands for the row's number in a cell's XML, which other rows can then use too
CONTROL = "\x00-\x08\x0b-\x1f\ufffe\uffff"
# Excel spells what XML cannot hold as _x000D_, and so too the underscore of a text that would look like that.
SPELT_OUT = re.compile(f"[{CONTROL}]|_(?=x[0-9A-Fa-f]{{4}}[_{CONTROL}])")
DIMENSION = re.compile(rb"<dimension [^>]*>")  # beyond which a streaming reader sees no cell


class CellTooLong(ValueError):
    """Its argument is the text."""


def is_too_long(text: str) -> bool:
    """Excel counts an emoji as two characters."""
    return 2 * len(text) > MAX_CELL and len(text.encode("utf-16-le", "replace")) > 2 * MAX_CELL


def text_xml(text: str) -> str:
    if is_too_long(text):
        raise CellTooLong(text)
    if "_x" in text or not text.isprintable():
        text = SPELT_OUT.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<t>{escaped}</t>" if text == text.strip() else f'<t xml:space="preserve">{escaped}</t>'


class Sheet:
    """Its `layout` is XlsxWriter's worksheet, for the widths, panes and filters."""

    def __init__(self, book: "Book", name: str, spool: IO[bytes]) -> None:
        self.layout = book.layout.add_worksheet(name)
        self.name, self.height, self.width = name, 0, 0
        self._book, self._spool = book, spool
        self._styles: dict[int, Any] = {}
        self._cell = lru_cache(maxsize=2**13, typed=True)(partial(self._cell_xml, None))

    def set_column(self, column: int, width: int, style: Any) -> None:
        self.layout.set_column(column, column, width, style)
        self._styles[column] = style

    def add(self, cells: Sequence[Any], points: float | None = None, style: Any = None) -> None:
        """Add a row of texts, numbers, truth values, dates and `None`. Half an emoji becomes "?"."""
        xml = "".join(map(partial(self._cell_xml, style) if style else self._cell, count(), cells))
        self.height, self.width = self.height + 1, max(self.width, len(cells))
        size = f' ht="{points}" customHeight="1"' if points else ""
        row = f'<row r="{ROW}"{size}>{xml}</row>'.replace(ROW, str(self.height))
        self._spool.write(row.encode(errors="replace"))

    def _cell_xml(self, style: Any, column: int, value: Any) -> str:
        if isinstance(value, bool):
            kind, content = ' t="b"', f"<v>{value:d}</v>"
        elif isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**15):  # Excel keeps 15 digits
            if not isfinite(value):
                return ""
            kind, content = "", f"<v>{value}</v>"
        elif isinstance(value, date):
            kind, content, style = "", f"<v>{(value - DAY_0).days}</v>", self._book.day
        elif value:
            text = str(value)
            kind, content = ' t="inlineStr"', f"<is>{text_xml(text)}</is>"
            style = style or (self._book.as_typed if text[0] in "=+-@#" else None)
        else:
            return ""
        style = style or self._styles.get(column)
        number = f' s="{style._get_xf_index()}"' if style else ""  # XlsxWriter has no public name for it
        return f'<c r="{xl_col_to_name(column)}{ROW}"{number}{kind}>{content}</c>'

    def fill(self, empty: bytes, archive: ZipFile, part: str) -> None:
        """Put the rows into the XML that XlsxWriter made."""
        area = xl_range(0, 0, max(0, self.height - 1), max(0, self.width - 1))
        before, after = DIMENSION.sub(f'<dimension ref="{area}"/>'.encode(), empty).split(b"<sheetData/>")
        with archive.open(part, "w", force_zip64=self._spool.tell() > ZIP64_LIMIT // 2) as stream:
            self._spool.seek(0)
            stream.write(before + b"<sheetData>")
            shutil.copyfileobj(self._spool, stream)
            stream.write(b"</sheetData>" + after)


class Book:
    """Its `layout` is XlsxWriter's workbook, for the styles. Each sheet's rows wait in a file in `folder`."""

    def __init__(self, folder: Path, files: ExitStack) -> None:
        self._folder, self._files, self._empty = folder, files, BytesIO()
        self._sheets: dict[str, Sheet] = {}
        self.layout = Workbook(self._empty, {"in_memory": True})
        self.as_typed = self.layout.add_format({"quote_prefix": True})  # stays text even once a person has edited it
        self.day = self.layout.add_format({"num_format": "yyyy-mm-dd"})

    def add_sheet(self, name: str) -> Sheet:
        """With its first row frozen."""
        sheet = Sheet(self, name, self._files.enter_context(TemporaryFile(dir=self._folder)))  # noqa: SIM115
        sheet.layout.freeze_panes(1, 0)
        self._sheets[f"xl/worksheets/sheet{len(self._sheets) + 1}.xml"] = sheet
        return sheet

    def packed(self) -> BytesIO:
        """In memory, since a full disk would leave an archive open."""
        self.layout.close()
        packed = BytesIO()
        with ZipFile(self._empty) as empty, ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=COMPRESSION) as archive:
            for part in empty.infolist():
                if sheet := self._sheets.get(part.filename):
                    sheet.fill(empty.read(part), archive, part.filename)
                else:
                    archive.writestr(part, empty.read(part))
        return packed


@contextmanager
def new_book(path: Path) -> Iterator[Book]:
    with ExitStack() as files:
        yield (book := Book(path.parent, files))
        path.write_bytes(book.packed().getbuffer())


def write_xlsx(rows: Iterable[Sequence[Any]], path: Path) -> None:
    """Write rows that start with their ID."""

    def unfit(row: Sequence[Any], problem: str) -> InputError:
        return InputError(f"{path.name}, ID {shown(row[0])}: {problem}; write CSV or JSON Lines")

    with new_book(path) as book:
        sheet = book.add_sheet("opinions")
        for row in rows:
            if sheet.height >= MAX_ROWS or len(row) > MAX_COLUMNS:
                raise unfit(row, f"XLSX holds no more than {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns")
            try:
                sheet.add(row)
            except CellTooLong as error:
                raise unfit(row, f"{shown(error.args[0])} is over XLSX's {MAX_CELL:,} characters a cell") from None


write = partial(write_table, write_rows=write_xlsx)
