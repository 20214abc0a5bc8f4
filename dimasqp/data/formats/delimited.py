"""CSV and TSV, as spreadsheets save and open them."""

import csv
import logging
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

from ...system.errors import InputError
from ..columns import is_usual, named, text_columns
from ..files import MAX_LINE, Input
from ..header import HEAD, Row, read_grid, rows_of_names, take_head, two_headers
from ..record import Record
from ..tables import COLUMNS, write_table

logger = logging.getLogger(__name__)

LONE = "\x1f"  # stands in for the separator of a single column, whose commas people leave unquoted
# A spreadsheet would run these cells, so they get an apostrophe in front. So do the cells that already look
# escaped, which makes taking one apostrophe off again exact.
FORMULA = re.compile(r"'*[=+\-@\t\r]")
NEGATIVE_NUMBER = re.compile(r"-(0|[1-9]\d*)([.,]\d+)?")
# Opened with another separator, a file gets cells that start inside ours, whatever the quotes. There, the guard is a
# zero-width space, since an apostrophe would show in every list of bullets.
GUARD = "\u200b"
SIGN = r'[ "]*[=+\-@]'
INNER_FORMULA = {
    ",": re.compile(rf"([;\t\r\n,])(?<!,(?!{GUARD}))(?={GUARD}*{SIGN})"),
    "\t": re.compile(rf"([;\t\r\n,])(?={GUARD}*{SIGN})"),
}
GUARDED = re.compile(rf"([;\t\r\n,]){GUARD}(?={GUARD}*{SIGN})")


def read(lines: Iterator[str], file: Input, usual: str = ",") -> Iterator[Record]:
    """Read a table, whichever separator it has. `usual` is the one that its ending promises."""
    first = list(islice(lines, HEAD + (file.header_row or 0)))
    separator, start, rows = find_separator(first, file, usual)
    names = rows.get(start, [])
    if above := [number for number, cells in rows.items() if number < start and is_usual(cells[0])]:
        # "Review" on a line of its own is the name of a single column, unless a header plainly follows it.
        follows = start - 1 not in rows or (separator == usual and start == above[0] + 1)
        is_header = follows and any(map(is_usual, names)) and names[0].strip() and names[1].strip()
        if not (text_columns(names, file) if file.text_columns else is_header):
            raise two_headers(file, above[0], start)
    padded = len(names) > 1 and all(name.startswith(" ") for name in names[1:])  # typed as "id, text"
    table = parse(chain(first, lines), file, separator, padded)
    if set(COLUMNS[:7]) <= set(names):  # only in our own layout is a leading apostrophe an escape
        table = ((number, unescaped(cells)) for number, cells in table)
    return read_grid(*take_head(table, file), file)


def find_separator(lines: list[str], file: Input, usual: str) -> tuple[str, int, dict[int, list[str]]]:
    """Return the separator that first starts a table, that row's number, and the rows that it makes of the lines."""
    csv.field_size_limit(2**31 - 1)  # `parse` refuses a cell that is too long, and knows its row
    choices = []
    for separator in dict.fromkeys(usual + ",;\t|"):
        parsed = enumerate(csv.reader(lines, delimiter=separator, quotechar=file.quote), 1)
        rows = {n: cells for n, cells in parsed if n >= (file.header_row or 0) and "".join(cells).strip()}
        found = table_start(rows, file)
        start = found or min(rows, default=0)  # a first row that alone is split comes after any table
        if (width := len(rows.get(start, []))) > 1:
            choices.append(((not found, start, -width), (separator, start, rows)))
    return min(choices, key=lambda choice: choice[0])[1] if choices else (LONE, 0, {})


def table_start(rows: dict[int, list[str]], file: Input) -> int | None:
    """The first row that is split, as the next one is. Below a title, punctuation in prose does not count."""
    for index, ((number, cells), (_, below)) in enumerate(pairwise(rows.items())):
        title = rows[min(rows)][0].strip()
        if index == 0 and len(cells) > 1 and len(below) > 1:
            return number
        if index > 0 and not file.header_row and len(cells) == len(below) > 1:
            is_prose = cells[1].startswith(" ") and (is_usual(title) or not any(map(is_usual, cells)))
            if not is_prose and (named(cells, title) or not named(file.text_columns, title)):
                return number
    return None


def is_table(lines: list[str], file: Input) -> bool:
    """Whether a file of unknown format has a header that no sentence would be mistaken for."""
    *_, rows = find_separator([line[:1000] for line in lines], file, ",")
    head, _ = take_head(rows.items(), file)
    if not head:
        return False
    start = rows_of_names(head)[-1]
    names = list(head[start].values())
    is_header = (
        len(names) > 1 and any(map(is_usual, names)) and all(re.fullmatch(r"\w[\w ()/#-]{0,39}", n) for n in names)
    )
    is_split = [len(cells) > 1 for number, cells in rows.items() if number > start]
    is_typed = rows[start][-1].startswith(" ")  # as "Bad, text" is
    return is_header and (all(is_split) if is_typed else 2 * sum(is_split) >= len(is_split))


def parse(lines: Iterable[str], file: Input, separator: str, padded: bool) -> Iterator[Row]:
    csv.field_size_limit(MAX_LINE)
    number, advice = 0, "if quotes are just part of the texts, give --quotes no"
    reader = csv.reader(lines, delimiter=separator, quotechar=file.quote, strict=True, skipinitialspace=padded)
    is_unsure = separator == LONE and not file.quotes  # in a single column, any line could be a row
    last_line = 0
    try:
        for number, cells in enumerate(reader, 1):
            has_lines, last_line = reader.line_num > last_line + 1, reader.line_num
            if is_unsure and has_lines:
                logger.warning(
                    "%s, row %d: double quotes join several lines into one text; %s", file.name, number, advice
                )
                is_unsure = False
            if has_lines and not file.quotes and may_be_rows(cells, separator):
                problem = "double quotes join lines that look like rows of their own"
                raise InputError(f"{file.name}, row {number}: {problem}; {advice}, and otherwise --quotes yes")
            yield number, cells
    except csv.Error as error:
        if "field limit" in str(error):
            problem = f"a cell is over the limit of {MAX_LINE:,} characters, or its double quote does not close"
            raise InputError(f"{file.name}, row {number + 1}: {problem}; {advice}") from None
        problem = f"a cell opens with a double quote that does not close it ({error})"
        raise InputError(f"{file.name}, row {number + 1}: {problem}; {advice}") from None


def may_be_rows(cells: list[str], separator: str) -> bool:
    """Whether a row has several lines that could each fill it. A separator before a space is prose's punctuation."""
    lines = [line for line in separator.join(cells).replace("\r", "\n").split("\n") if line.strip()]
    if len(lines) < 2 or len(cells) < 2:
        return False
    return all(line.count(separator) - line.count(f"{separator} ") >= len(cells) - 1 for line in lines)


def unescaped(cells: Sequence[str]) -> Sequence[str]:
    joined = "\n".join(cells)
    return list(map(unescape, cells)) if GUARD in joined or "\n'" in joined or joined.startswith("'") else cells


def unescape(cell: str) -> str:
    if GUARD in cell:
        cell = GUARDED.sub(r"\1", cell)
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def escape(cell: str, delimiter: str, carried: bool) -> str:
    """Keep a cell's text from being run as a formula. A negative number in a carried column stays a number."""
    if carried and NEGATIVE_NUMBER.fullmatch(cell):
        return cell
    if INNER_FORMULA[delimiter].search(cell):
        cell = INNER_FORMULA[delimiter].sub(rf"\1{GUARD}", cell)
    return "'" + cell if FORMULA.match(cell) else cell


def written(delimiter: str, carried: bool, cell: Any) -> str:
    """Escaped, and quoted as `csv.writer` would, which goes through a review's text anew in each of its rows."""
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    text = escape(cell, delimiter, carried)
    needs_quotes = delimiter in text or '"' in text or "\r" in text or "\n" in text
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def write_delimited(rows: Iterable[Sequence[Any]], path: Path, delimiter: str) -> None:
    """Write rows of several cells, each a text, a number or `None`."""
    own, carried = (lru_cache(2048, typed=True)(partial(written, delimiter, flag)) for flag in (False, True))
    edge = len(COLUMNS)
    with path.open("wb") as stream:
        stream.write(BOM_UTF8)  # without the mark, Excel does not read UTF-8
        for row in rows:
            stream.write(f"{delimiter.join([*map(own, row[:edge]), *map(carried, row[edge:])])}\r\n".encode())


read_tsv = partial(read, usual="\t")
write_csv = partial(write_table, write_rows=partial(write_delimited, delimiter=","))
write_tsv = partial(write_table, write_rows=partial(write_delimited, delimiter="\t"))
