"""CSV and TSV, as spreadsheets save and open them."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ..errors import InputError
from .files import MAX_LINE, Input
from .header import HEAD, Row, Table, filled, find_header, split_header
from .tables import COLUMNS

# A spreadsheet would run these cells, so they get an apostrophe in front. So do the cells that already look
# escaped, which makes taking one apostrophe off again exact.
FORMULA = re.compile(r"'*[=+\-@\t\r]")
NEGATIVE_NUMBER = re.compile(r"-(0|[1-9]\d*)([.,]\d+)?")
SURROGATE = re.compile("[\ud800-\udfff]")


def read_delimited(lines: Iterator[str], file: Input, usual: str) -> Table:
    """Read a table, whichever separator it has. `usual` is the one that its ending promises."""
    head = list(islice(lines, HEAD))
    delimiter, header = find_delimiter(head, file, usual)
    if len(header) == 1:  # a lone column has no separator, and people leave its commas unquoted
        delimiter = "\x1f"
    padded = len(header) > 1 and all(name.startswith(" ") for name in header[1:])  # typed as "id, text"
    names, rows = split_header(parse(chain(head, lines), file, delimiter, padded), file, ragged=False)
    if set(COLUMNS[:7]) <= set(names):  # only in our own layout is a leading apostrophe an escape
        rows = ((number, {unescape(name): unescape(cell) for name, cell in row.items()}) for number, row in rows)
    return names, rows


def find_delimiter(head: list[str], file: Input, usual: str) -> tuple[str, Sequence[str]]:
    """Return the separator that gives the best header, and that header if it names the text column."""
    csv.field_size_limit(MAX_LINE)
    choices = []
    for delimiter in dict.fromkeys(usual + ",;\t|"):
        rows: list[Row] = []
        with suppress(csv.Error):
            rows.extend(enumerate(csv.reader(head, delimiter=delimiter)))
        rows = [row for row in rows if filled(row[1])]
        index = find_header(rows, file)
        header = [] if index is None else rows[index][1]
        # Read as one cell, "Shop;Customer comment" also ends like a text column's name.
        width = len(filled(header)) + (delimiter == usual) / 2 if header else 0
        widths = sorted(len(cells) for _, cells in rows) or [0]
        choices.append(((width, widths[len(widths) // 4]), delimiter, header))
    return max(choices, key=lambda choice: choice[0])[1:]


def parse(lines: Iterable[str], file: Input, delimiter: str, padded: bool) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=padded), 1):
            yield number, cells
    except csv.Error as error:
        raise InputError(
            f"{file.name}, row {number + 1}: a cell opens with a double quote that does not close it ({error}); "
            "put the whole cell in double quotes, and double those inside it"
        ) from None


def unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def escape(cell: Any, carried: bool = False) -> Any:
    """Keep a cell's text from being run as a formula. A negative number in a carried column stays a number."""
    if not isinstance(cell, str) or not FORMULA.match(cell) or (carried and NEGATIVE_NUMBER.fullmatch(cell)):
        return cell
    return "'" + cell


def write_delimited(rows: Iterable[Sequence[Any]], path: Path, delimiter: str) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as stream:  # without the mark, Excel does not read UTF-8
        writer = csv.writer(stream, delimiter=delimiter)
        for row in rows:
            writer.writerow([escape(cell, carried=index >= len(COLUMNS)) for index, cell in enumerate(row)])


def check_row(row: dict[str, Any]) -> None:
    for name, cell in row.items():
        if SURROGATE.search(f"{name}{cell}"):
            raise InputError(f"{name!r} holds a lone surrogate, which only JSON Lines can keep")
