"""Finding a table's header below whatever title it has. `docs/formats.md` states the rules."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from ..errors import InputError
from .columns import is_usual, named, text_columns
from .files import Input
from .record import Record
from .tables import read_table
from .values import as_text, is_blank, is_figure

logger = logging.getLogger(__name__)

HEAD = 50  # rows that are searched for the header
YEAR = re.compile(r"\b20\d\d\b")

Row = tuple[int, Sequence[Any]]  # the row's number in its file, and its cells
Head = dict[int, dict[int, str]]  # the first rows that are not empty: their filled cells, by number and position


def take_head(rows: Iterable[Row], file: Input) -> tuple[Head, Iterator[Row]]:
    """Return the head, and all the rows that are not empty, those of the head included."""
    rows = (row for row in rows if row[0] >= (file.header_row or 0) and not all(map(is_blank, row[1])))
    first = list(islice(rows, HEAD))
    head = {n: {i: as_text(cell).strip() for i, cell in enumerate(cells) if not is_blank(cell)} for n, cells in first}
    return head, chain(first, rows)


def is_lone(head: Head) -> bool:
    return all(len(row) == 1 for row in head.values())


def rows_of_names(head: Head) -> list[int]:
    """The first row that is more than a title, and each later one that has no figure and is wider than all above."""
    right_edge = max(max(row) for row in head.values())
    found: list[int] = []
    widest = 0
    for number, row in head.items():
        is_wider = len(row) > widest and not any(map(is_figure, row.values()))
        if (is_wider and min(row) <= min(head[found[-1]])) if found else (len(row) > 1 or right_edge in row):
            found.append(number)
        widest = max(widest, len(row))
    return found


def find_header(head: Head, file: Input) -> int:
    """Return the header's row number."""
    if not head or (file.header_row and file.header_row not in head):
        raise InputError(f"{file.name}: {f'row {file.header_row}' if file.header_row else 'the file'} is empty")
    if file.header_row:
        return file.header_row
    if file.text_columns and (asked := [number for number, row in head.items() if text_columns(row.values(), file)]):
        return next((number for number in asked if len(head[number]) > 1), asked[0])
    if is_lone(head):
        return find_lone_header({number: row[min(row)] for number, row in head.items()}, file)
    *earlier, last = rows_of_names(head)
    texts = text_columns(head[last].values(), file)
    if not texts and is_below_group_names(head, last + 1):
        return last + 1
    if is_title(head, last, texts):
        following = next(number for number in head if number > last)
        is_set_off = following > last + 1 or any(map(YEAR.search, head[last].values()))
        if is_set_off and any(map(is_usual, head[following].values())):
            return following
        raise two_headers(file, last, following)
    if texts and (rival := find_rival(head, earlier, last, file)):
        raise two_headers(file, rival, last)
    if rivals := [number for number in earlier if not texts and text_columns(head[number].values(), file)]:
        raise two_headers(file, rivals[0], last)
    return last


def is_title(head: Head, number: int, texts: list[str]) -> bool:
    """Whether a row such as "Customer feedback, March" stands above names: a usual one, or one that heads dates."""
    row = head[number]
    below = [cells for other, cells in head.items() if other > number][:2]
    if texts != [row[min(row)]] or is_usual(texts[0]) or not below or len(below[0]) < 2:
        return False
    heads_figures = is_figure(below[-1].get(min(row), "")) and not any(map(is_figure, below[0].values()))
    return heads_figures or any(map(is_usual, below[0].values()))


def find_rival(head: Head, earlier: list[int], number: int, file: Input) -> int | None:
    """A row above the one that names the text, which could be the header and make that one a review."""
    texts = text_columns(head[number].values(), file)
    doubtful = [position for position, name in head[number].items() if name in texts and not is_usual(name)]
    has_gap = number - 1 not in head
    widest_below = max((len(row) for other, row in head.items() if other > number), default=0)
    for other in earlier:
        names = head[other].values()
        if has_gap and not (doubtful and any(map(is_usual, names))):
            continue
        if (others := text_columns(names, file)) != texts and (
            others or any(position in head[other] for position in doubtful) or widest_below <= len(names)
        ):
            return other
    is_sentence = any(len(head[number][position].split()) > 2 for position in doubtful)
    return min(head) if is_sentence and not has_gap else None


def is_below_group_names(head: Head, number: int) -> bool:
    """Whether a row holds a usual name, and shows that it is no review: by an "id", or by figures that start below."""
    row, below = head.get(number, {}).values(), head.get(number + 1, {}).values()
    is_names = any(map(is_usual, row)) and not any(map(is_figure, row))
    return is_names and (bool(named(row, "id")) or any(map(is_figure, below)))


def find_lone_header(cells: dict[int, str], file: Input) -> int:
    """With one column, no shape tells a title from a header, or a header from a review."""
    (first, name), *below = cells.items()
    for index, (number, cell) in enumerate([] if is_usual(name) else below):
        if is_usual(cell) and (index == 0 or cells.get(number - 1, "#").startswith("#")):  # below a gap or a comment
            if name.isalpha() or (index and text_columns([name], file)):
                raise two_headers(file, first, number)
            return number
    return first


def two_headers(file: Input, first: int, second: int) -> InputError:
    return InputError(f"{file.name}: the header could be row {first} or row {second}; say which with --header-row")


def last_row_of_header(head: Head, number: int) -> int:
    """Surveys go on with a row that names what the first left blank, or with Qualtrics' questions and their IDs."""
    if any(cell.startswith('{"ImportId"') for cell in head.get(number + 2, {}).values()):
        return number + 2
    names, below = head[number], head.get(number + 1, {})
    if "Open-Ended Response" in below.values():  # SurveyMonkey's
        return number + 1
    fills_gaps = below and min(below) > min(names) and not below.keys() <= names.keys()
    return number + 1 if fills_gaps and not any(map(is_figure, below.values())) else number


def read_grid(head: Head, rows: Iterator[Row], file: Input, sheet: str | None = None) -> Iterator[Record]:
    """Read rows of cells that have a header among them."""
    number = find_header(head, file)
    last = file.header_row or last_row_of_header(head, number)
    if last > number:
        message = "%s: the header is taken to go on to row %d; to read that as a review, give --header-row %d"
        logger.warning(message, file.name, last, number)
    names = head[last] | head[number]
    if is_lone(head) and not file.text_column and names[min(names)].isalpha():  # any one word names a single column
        file = replace(file, text_column=names[min(names)])
    width = len(next(cells for row_number, cells in rows if row_number == last))
    header = [names.get(position, "") for position in range(max(width, max(names) + 1))]
    distinct = [f"{name} (column {i + 1})" if name and name in header[:i] else name for i, name in enumerate(header)]
    place = f"{file.name}{f', sheet {sheet!r}' if sheet else ''}, header in row {number}"
    return read_table(distinct, name_cells(rows, distinct, header, file, ragged=bool(sheet)), file, place)


def name_cells(rows: Iterable[Row], names: list[str], header: list[str], file: Input, ragged: bool) -> Iterator[Any]:
    """Yield each row's number and named cells. Only a `ragged` table may have cells beyond its header."""
    for number, cells in rows:
        row = dict.fromkeys(filter(None, names), "")
        for index, cell in enumerate(cells):
            if index < len(names) and names[index]:
                row[names[index]] = cell
            elif not is_blank(cell) and (ragged or index < len(names)):
                row[f"column {index + 1}"] = cell
            elif not is_blank(cell):
                problem = f"{len(cells)} cells under a header of {len(names)}"
                raise InputError(f"{file.name}, row {number}: {problem}; quote a text that holds the separator")
        if cells == header and sum(map(bool, header)) > 1:  # exports that were pasted one after another
            logger.info("%s, row %d: repeats the header, and is not read", file.name, number)
        elif cells != ["```"]:  # the end of a table that was copied from a chat
            yield number, row
