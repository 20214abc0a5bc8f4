"""Finding a table's header below whatever title it has. `docs/formats.md` states the rules."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from ..system.errors import InputError
from .columns import is_sentence, is_usual, named, names_a_text, text_columns
from .files import Input
from .record import Record
from .tables import Layout, read_table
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
    # A lone cell to the right of all the others, and below them, says nothing of the table's shape.
    while len(head) > 2 and len(last := head[max(head)]) == 1:
        if min(last) <= max(max(row) for row in head.values() if row is not last):
            break
        head.popitem()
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
    follows_text = last - 1 in head and not head[last - 1].get(0, "").startswith(("sep=", "```"))
    if not texts and follows_text and not heads_figures(head, last):  # nothing shows that it is no review
        raise two_headers(file, earlier[0] if earlier else min(head), last)
    return last


def is_title(head: Head, number: int, texts: list[str]) -> bool:
    """Whether a row such as "Customer feedback, March" stands above names: a usual one, or one that heads dates."""
    row = head[number]
    below = [cells for other, cells in head.items() if other > number][:2]
    if texts != [row[min(row)]] or is_usual(texts[0]) or not below or len(below[0]) < 2:
        return False
    heads_dates = is_figure(below[-1].get(min(row), "")) and not any(map(is_figure, below[0].values()))
    return heads_dates or any(map(is_usual, below[0].values()))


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
    is_long = any(len(head[number][position].split()) > 2 for position in doubtful)
    return min(head) if is_long and not has_gap else None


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


def figure_columns(head: Head, number: int) -> set[int]:
    """The positions that hold a number or a date in most rows below this one that fill them."""
    votes: Counter[int] = Counter()
    for row in (row for other, row in head.items() if other > number):
        for position, cell in row.items():
            votes[position] += 1 if any(map(str.isdigit, cell)) and len(cell) < 40 and not is_sentence(cell) else -1
    return {position for position, vote in votes.items() if vote > 0}


def last_row_of_header(head: Head, number: int, file: Input) -> int:
    """Surveys go on with a second row of names or questions, and Qualtrics with a third, of their IDs."""
    for last in (number + 1, number + 2):
        if any(cell.startswith('{"ImportId"') for cell in head.get(last, {}).values()):
            return last
    names, below = head[number], head.get(number + 1, {})
    if file.header_row or not below:
        return number
    if "Open-Ended Response" in below.values():  # SurveyMonkey's
        return number + 1
    if any(map(is_figure, below.values())):
        return number
    over_figures = below.keys() & figure_columns(head, number + 1)
    restates = any(named([below[position].replace(" ", "")], names.get(position, "")) for position in over_figures)
    asks = any(below[position].endswith("?") and is_sentence(below[position]) for position in over_figures)
    # A name that spans several columns leaves gaps, which the second row fills. A remark beside a review is no name.
    gaps = below.keys() - names.keys() if min(below) > min(names) else set()
    has_review = any(position in below for position, name in names.items() if text_columns([name], file))
    later = [row for other, row in head.items() if other > number + 1]
    spans = all(min(names) in row for row in later) and any(
        gap < max(names) and gap in row for gap in gaps for row in later
    )
    return number + 1 if restates or asks or gaps & over_figures or (spans and not has_review) else number


def heads_figures(head: Head, number: int) -> bool:
    """Whether a row has words above a column of numbers or dates, as only a header has."""
    cells = [head[number].get(position, "") for position in figure_columns(head, number)]
    return any(sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)) for cell in cells)


def is_review(head: Head, number: int) -> bool:
    """Whether what should be the header looks like the rows below it."""
    cells = head[number].values()
    has_name = any(names_a_text(cell) and len(cell.split()) <= 3 for cell in cells)
    if has_name or named(cells, "id") or heads_figures(head, number):
        return False
    if any(map(str.isdigit, "".join(head[number].get(position, "") for position in figure_columns(head, number)))):
        return True
    is_survey = any(names_a_text(cell) or (cell.endswith("?") and len(cells) > 1) for cell in cells)
    return not is_survey and any(map(is_sentence, cells))


def read_grid(
    head: Head, rows: Iterator[Row], file: Input, sheet: str | None = None, rows_before: int = 0
) -> Iterator[Record]:
    """Read rows of cells that have a header among them."""
    number = find_header(head, file)
    whole = f"{file.name}, sheet {sheet!r}" if sheet else file.name
    place = f"{whole}, header in row {number}"
    if not file.header_row and not file.text_columns and is_review(head, number):
        advice = f"add a header, or if it is one, give --header-row {number} or --text-column"
        raise InputError(f"{place}: this row looks like a review; {advice}. For one text a line, give --format text")
    last = last_row_of_header(head, number, file)
    if last > number:
        logger.info("%s: the header goes on to row %d", whole, last)
    names = head[last] | head[number]
    if is_lone(head) and not file.text_column and names[min(names)].isalpha():  # any one word names a single column
        file = replace(file, text_column=names[min(names)])
    width = len(next(cells for row_number, cells in rows if row_number == last))
    header = [names.get(position, "") for position in range(max(width, max(names) + 1))]
    distinct = [f"{name} (column {i + 1})" if name and name in header[:i] else name for i, name in enumerate(header)]
    layout = Layout(whole if len(file.sheets) > 1 else file.name, rows_before)
    return read_table(distinct, name_cells(rows, distinct, header, file, ragged=bool(sheet)), file, place, layout)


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
