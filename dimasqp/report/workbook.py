"""The workbook: the page's answers and themes, and every review and opinion, for Excel, Power BI or pandas."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from io import BytesIO
from math import isnan
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook

from ..data.formats.workbook import MAX_CELL, MAX_COLUMNS, MAX_ROWS, MISWRITTEN
from ..data.values import as_text
from ..system.errors import InputError
from . import tables
from .figures import Figures
from .reviews import Reviews
from .tables import Table

LONG_CELLS = "Long cells"
CONTINUED = f" [continued on the sheet “{LONG_CELLS}”]"
PART = (MAX_CELL - len(CONTINUED)) // 2  # characters that surely fit, though Excel counts an emoji as two
LINE, WIDTH = 15, 90  # the points of a line, and the characters of a wide column
WIDE = ("answer", "text", "quote_1", "quote_2", "quote_3")
NAMES = ("question", "name", "category", "theme", "aspect", "opinion")
SHARES = ("share", "period_share", "usual_share", "usual", "trend")


class Sheets:
    """Writes tables whole. What is past Excel's limit of rows goes on a further sheet, and likewise for a cell."""

    def __init__(self, workbook: Workbook, text_names: Iterable[str]) -> None:
        self.workbook, self.wide = workbook, {*WIDE, *text_names}
        self.long_cells: list[Sequence[Any]] = []
        self.heading = workbook.add_format({"bold": True, "text_wrap": True, "valign": "top", "quote_prefix": True})
        self.as_typed = workbook.add_format({"quote_prefix": True})  # stays text even once a person has edited it
        self.day = workbook.add_format({"num_format": "yyyy-mm-dd"})
        self.share = workbook.add_format({"num_format": "0.0%"})
        self.wrapped = workbook.add_format({"text_wrap": True, "valign": "top"})

    def add(self, name: str, table: Table, is_ours: bool = False) -> None:
        """`is_ours`: whether no column is the input's, so that a name such as "share" says how to show it."""
        header = next(table)
        if len(header) > MAX_COLUMNS:
            raise InputError(f"the sheet {name!r} would have {len(header):,} columns, and Excel holds {MAX_COLUMNS:,}")
        sheets = [self._start(name, header, is_ours)]
        row = 0
        for cells in table:
            if row == MAX_ROWS - 1:
                sheets[-1].autofilter(0, 0, row, len(header) - 1)
                sheets.append(self._start(f"{name} {len(sheets) + 1}", header, is_ours))
                row = 0
            row += 1
            if name == "Answers":  # not every program fits a row to its wrapped text
                sheets[-1].set_row(row, LINE * sum(1 + len(line) // WIDTH for line in cells[1].split("\n")) + 3)
            self._write_row(sheets[-1], row, cells)
        sheets[-1].autofilter(0, 0, row, len(header) - 1)

    def _start(self, name: str, header: Sequence[str], is_ours: bool) -> Any:
        sheet = self.workbook.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        sheet.set_row(0, LINE if is_ours else 3 * LINE)
        for column, title in enumerate(header):
            width = WIDTH if title in self.wide else 32 if title in NAMES else 18
            style = self.wrapped if name == "Answers" else self.share if is_ours and title in SHARES else None
            sheet.set_column(column, column, width, style)
            self._write_text(sheet, 0, column, title, self.heading)
        return sheet

    def _write_row(self, sheet: Any, row: int, cells: Sequence[Any]) -> None:
        for column, cell in enumerate(cells):
            kind = type(cell)
            if (kind is int and abs(cell) < 10**15) or kind is float:  # Excel keeps 15 digits
                if not isnan(cell):
                    sheet.write_number(row, column, cell)
            elif kind is bool:
                sheet.write_boolean(row, column, cell)
            elif kind is date:
                sheet.write_datetime(row, column, cell, self.day)
            elif text := as_text(cell):
                self._write_text(sheet, row, column, text, self.as_typed if text[0] in "=+-@#" else None)

    def _write_text(self, sheet: Any, row: int, column: int, text: str, style: Any) -> None:
        text = text.encode(errors="replace").decode()
        if "_x" in text and MISWRITTEN.search(text):
            text = text.replace("_x", "_\u200bx")
        if len(text) > PART and len(text.encode("utf-16-le")) > 2 * MAX_CELL:
            for part, start in enumerate(range(PART, len(text), PART), 2):
                self.long_cells.append([sheet.name, row + 1, column + 1, part, text[start : start + PART]])
            text = text[:PART] + CONTINUED
        sheet.write_string(row, column, text, style)


def answer_rows(figures: Figures) -> Iterator[Sequence[Any]]:
    yield ["question", "answer"]
    yield [figures["title"], f"{figures['reviews']:,} reviews from {figures['source']}"]
    for answer in sorted(figures["answers"], key=lambda answer: answer["place"]):
        if answer["text"]:
            yield [answer["question"], answer["text"]]
    if time := figures.get("time"):
        yield ["trend", f"The share in {time['later']['label']}, less that in {time['earlier']['label']}."]
    if recent := figures.get("recent"):
        yield [
            "period_share, usual_share",
            f"Of the reviews in {recent['period']['label']}, and in {recent['usual']['label']}.",
        ]
    if rating := figures.get("rating"):
        yield ["impact", f"The difference in {rating['unit']} that goes with a theme, the others being equal."]
        yield ["impact_overall", "That times how often the theme occurs, where it is beyond chance."]
    if (found := sum(figures["found"]["themes"].values())) > len(figures["themes"]):
        listed = f"The {len(figures['themes']):,} commonest of {found:,} themes have a row and a column"
        yield ["Rarer themes", f"{listed}. The sheet “Opinions” has them all."]


def write_workbook(figures: Figures, reviews: Reviews, path: Path) -> None:
    packed = BytesIO()  # straight to a full disk, XlsxWriter would leave its archive open
    with Workbook(packed, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}) as workbook:
        sheets = Sheets(workbook, reviews.rows.text_names)
        sheets.add("Answers", answer_rows(figures), is_ours=True)
        sheets.add("Themes", tables.topic_rows(figures, "themes"), is_ours=True)
        sheets.add("Categories", tables.topic_rows(figures, "topics"), is_ours=True)
        if figures["alerts"]:
            sheets.add("Alerts", tables.alert_rows(figures), is_ours=True)
        sheets.add("Reviews", tables.review_rows(reviews, figures))
        sheets.add("Opinions", tables.opinion_rows(reviews), is_ours=True)
        if reviews.reasons:
            sheets.add("Left out", tables.left_out_rows(reviews))
        if sheets.long_cells:
            sheets.add(LONG_CELLS, iter([["sheet", "row", "column", "part", "text"], *sheets.long_cells]), is_ours=True)
    path.write_bytes(packed.getbuffer())
