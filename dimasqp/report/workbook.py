"""The workbook: the page's answers and themes, and every review and opinion, for Excel, Power BI or pandas."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..data.formats.workbook_writing import (
    MAX_CELL,
    MAX_COLUMNS,
    MAX_ROWS,
    Book,
    CellTooLong,
    Sheet,
    is_too_long,
    new_book,
)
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

    def __init__(self, book: Book, text_names: Iterable[str]) -> None:
        self.book, self.wide = book, {*WIDE, *text_names}
        self.long_cells: list[Sequence[Any]] = []
        add_style = book.layout.add_format
        self.heading = add_style({"bold": True, "text_wrap": True, "valign": "top", "quote_prefix": True})
        self.share = add_style({"num_format": "0.0%"})
        self.wrapped = add_style({"text_wrap": True, "valign": "top"})

    def add(self, name: str, table: Table, is_ours: bool = False) -> None:
        """`is_ours`: whether no column is the input's, so that a name such as "share" says how to show it."""
        header = next(table)
        if len(header) > MAX_COLUMNS:
            raise InputError(f"the sheet {name!r} would have {len(header):,} columns, and Excel holds {MAX_COLUMNS:,}")
        sheets = [self._start(name, header, is_ours)]
        for cells in table:
            if sheets[-1].height == MAX_ROWS:
                sheets.append(self._start(f"{name} {len(sheets) + 1}", header, is_ours))
            points = None
            if name == "Answers":  # not every program fits a row to its wrapped text
                points = LINE * sum(1 + len(line) // WIDTH for line in cells[1].split("\n")) + 3
            self._add_row(sheets[-1], cells, points)
        for sheet in sheets:
            sheet.layout.autofilter(0, 0, sheet.height - 1, len(header) - 1)

    def _start(self, name: str, header: Sequence[str], is_ours: bool) -> Sheet:
        sheet = self.book.add_sheet(name)
        for column, title in enumerate(header):
            width = WIDTH if title in self.wide else 32 if title in NAMES else 18
            style = self.wrapped if name == "Answers" else self.share if is_ours and title in SHARES else None
            sheet.set_column(column, width, style)
        self._add_row(sheet, header, None if is_ours else 3 * LINE, self.heading)
        return sheet

    def _add_row(self, sheet: Sheet, cells: Sequence[Any], points: int | None, style: Any = None) -> None:
        try:
            sheet.add(cells, points, style)
        except CellTooLong:
            sheet.add([self._first_part(sheet, column, cell) for column, cell in enumerate(cells)], points, style)

    def _first_part(self, sheet: Sheet, column: int, cell: Any) -> Any:
        """The rest of a long text is noted for the sheet of long cells."""
        if not isinstance(cell, str) or not is_too_long(cell):
            return cell
        for part, start in enumerate(range(PART, len(cell), PART), 2):
            self.long_cells.append([sheet.name, sheet.height + 1, column + 1, part, cell[start : start + PART]])
        return cell[:PART] + CONTINUED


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
    with new_book(path) as book:
        sheets = Sheets(book, reviews.rows.text_names)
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
