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
MAX_NAME_WORDS = 3  # a longer cell that ends in "review" may be one
MAX_FIGURE = 40  # characters of a number or a date
YEAR = re.compile(r"\b20\d\d\b")

Row = tuple[int, Sequence[Any]]  # the row's number in its file, and its cells
Cells = dict[int, str]  # a row's filled cells, by position
Head = dict[int, Cells]  # the first rows that are not empty, by number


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


def has_figure(row: Cells) -> bool:
    return any(map(is_figure, row.values()))


def has_usual_name(row: Cells) -> bool:
    return any(map(is_usual, row.values()))


def rows_below(head: Head, number: int) -> list[Cells]:
    return [row for other, row in head.items() if other > number]


def rows_of_names(head: Head) -> list[int]:
    """The first row that is more than a title, and each later one that has no figure and is wider than all above."""
    right_edge = max(max(row) for row in head.values())
    found: list[int] = []
    widest = 0
    for number, row in head.items():
        if found:
            starts_as_far_left = min(row) <= min(head[found[-1]])
            is_names = len(row) > widest and starts_as_far_left and not has_figure(row)
        else:
            is_names = len(row) > 1 or right_edge in row
        if is_names:
            found.append(number)
        widest = max(widest, len(row))
    return found


def find_header(head: Head, file: Input) -> int:
    """Return the header's row number."""
    if file.header_row:
        if file.header_row not in head:
            raise InputError(f"{file.name}: row {file.header_row} is empty")
        return file.header_row
    if not head:
        raise InputError(f"{file.name}: the file is empty")
    if file.text_columns and (asked := [number for number, row in head.items() if text_columns(row.values(), file)]):
        return next((number for number in asked if len(head[number]) > 1), asked[0])
    if is_lone(head):
        return find_lone_header({number: row[min(row)] for number, row in head.items()}, file)
    *earlier, last = rows_of_names(head)
    texts = text_columns(head[last].values(), file)
    if not texts:
        return find_header_without_text(head, earlier, last, file)
    if is_title(head, last, texts):
        following = next(number for number in head if number > last)
        is_set_off = following > last + 1 or any(map(YEAR.search, head[last].values()))
        if is_set_off and has_usual_name(head[following]):
            return following
        raise two_headers(file, last, following)
    if rival := find_rival(head, earlier, last, file):
        raise two_headers(file, rival, last)
    return last


def find_header_without_text(head: Head, earlier: list[int], last: int, file: Input) -> int:
    """Where the last row of names has none that sounds like the text's."""
    if is_below_group_names(head, last + 1):
        return last + 1
    for number in earlier:
        if text_columns(head[number].values(), file):
            raise two_headers(file, number, last)
    # Excel's "sep=;" and a chat's backticks are no rows of the table.
    follows_text = last - 1 in head and not head[last - 1].get(0, "").startswith(("sep=", "```"))
    if follows_text and not heads_figures(head, last):  # nothing shows that it is no review
        raise two_headers(file, earlier[0] if earlier else min(head), last)
    return last


def is_title(head: Head, number: int, texts: list[str]) -> bool:
    """Whether a row such as "Customer feedback, March" stands above names: a usual one, or one that heads dates."""
    start, below = min(head[number]), rows_below(head, number)[:2]
    starts_like_title = texts == [head[number][start]] and not is_usual(texts[0])
    if not starts_like_title or not below or len(below[0]) < 2:
        return False
    heads_dates = is_figure(below[-1].get(start, "")) and not has_figure(below[0])
    return heads_dates or has_usual_name(below[0])


def find_rival(head: Head, earlier: list[int], number: int, file: Input) -> int | None:
    """A row above the one that names the text, which could be the header and make that one a review."""
    texts = text_columns(head[number].values(), file)
    # "Rude comment" sounds like a name, but may be a review.
    doubtful = {position: name for position, name in head[number].items() if name in texts and not is_usual(name)}
    has_gap = number - 1 not in head
    widest_below = max(map(len, rows_below(head, number)), default=0)
    for other in earlier:
        row = head[other]
        if has_gap and not (doubtful and has_usual_name(row)):  # an empty row sets a title off
            continue
        its_texts = text_columns(row.values(), file)
        heads_doubtful = any(position in row for position in doubtful)
        is_wide_enough = len(row) >= widest_below
        if its_texts != texts and (its_texts or heads_doubtful or is_wide_enough):
            return other
    is_long = any(len(name.split()) >= MAX_NAME_WORDS for name in doubtful.values())
    return min(head) if is_long and not has_gap else None


def is_below_group_names(head: Head, number: int) -> bool:
    """Whether a row holds a usual name, and shows that it is no review: by an "id", or by figures that start below."""
    row, below = head.get(number, {}), head.get(number + 1, {})
    if not has_usual_name(row) or has_figure(row):
        return False
    return bool(named(row.values(), "id")) or has_figure(below)


def find_lone_header(cells: dict[int, str], file: Input) -> int:
    """With one column, no shape tells a title from a header, or a header from a review."""
    (first, name), *below = cells.items()
    if is_usual(name):
        return first
    for index, (number, cell) in enumerate(below):
        follows_gap_or_comment = number - 1 not in cells or cells[number - 1].startswith("#")
        if is_usual(cell) and (index == 0 or follows_gap_or_comment):
            if name.isalpha() or (index and text_columns([name], file)):
                raise two_headers(file, first, number)
            return number
    return first


def two_headers(file: Input, first: int, second: int) -> InputError:
    return InputError(f"{file.name}: the header could be row {first} or row {second}; say which with --header-row")


def figure_columns(head: Head, number: int) -> set[int]:
    """The positions that hold a number or a date in most rows below this one that fill them."""
    votes: Counter[int] = Counter()
    for row in rows_below(head, number):
        for position, cell in row.items():
            is_number_or_date = any(map(str.isdigit, cell)) and len(cell) < MAX_FIGURE and not is_sentence(cell)
            votes[position] += 1 if is_number_or_date else -1
    return {position for position, vote in votes.items() if vote > 0}


def last_row_of_header(head: Head, number: int, file: Input) -> int:
    """Surveys go on with a second row of names or questions, and Qualtrics with a third, of their IDs."""
    for last in (number + 1, number + 2):
        if any(cell.startswith('{"ImportId"') for cell in head.get(last, {}).values()):
            return last
    return number + 1 if not file.header_row and has_second_row(head, number, file) else number


def has_second_row(head: Head, number: int, file: Input) -> bool:
    names, below = head[number], head.get(number + 1, {})
    if "Open-Ended Response" in below.values():  # SurveyMonkey's
        return True
    if not below or has_figure(below):
        return False

    # Above a column of figures, a review would have a figure, and not the name over again or a question.
    over_figures = below.keys() & figure_columns(head, number + 1)
    for position in over_figures:
        cell = below[position]
        restates = named([cell.replace(" ", "")], names.get(position, ""))
        if restates or (cell.endswith("?") and is_sentence(cell)):
            return True

    # A name that spans several columns leaves gaps, which the second row fills. A remark beside a review is no name.
    gaps = below.keys() - names.keys() if min(below) > min(names) else set()
    if gaps & over_figures:
        return True
    later = rows_below(head, number + 1)
    others_fill_first_column = all(min(names) in row for row in later)
    others_fill_gap = any(gap in row for gap in gaps if gap < max(names) for row in later)
    has_review = any(position in below for position, name in names.items() if text_columns([name], file))
    return others_fill_first_column and others_fill_gap and not has_review


def heads_figures(head: Head, number: int) -> bool:
    """Whether a row has words above a column of numbers or dates, as only a header has."""
    cells = [head[number].get(position, "") for position in figure_columns(head, number)]
    return any(sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)) for cell in cells)


def is_review(head: Head, number: int) -> bool:
    """Whether what should be the header looks like the rows below it."""
    cells = head[number].values()
    has_name = any(names_a_text(cell) and len(cell.split()) <= MAX_NAME_WORDS for cell in cells)
    if has_name or named(cells, "id") or heads_figures(head, number):
        return False
    above_figures = "".join(head[number].get(position, "") for position in figure_columns(head, number))
    if any(map(str.isdigit, above_figures)):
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
    if is_lone(head) and not file.text_columns and names[min(names)].isalpha():  # any one word names a single column
        file = replace(file, text_column=names[min(names)])
    width = len(next(cells for row_number, cells in rows if row_number == last))
    header = [names.get(position, "") for position in range(max(width, max(names) + 1))]
    distinct = [f"{name} (column {i + 1})" if name and name in header[:i] else name for i, name in enumerate(header)]
    layout = Layout(whole if len(file.sheets) > 1 else file.name, rows_before)
    return read_table(distinct, name_cells(rows, distinct, header, file, ragged=bool(sheet)), file, place, layout)


def name_cells(rows: Iterable[Row], names: list[str], header: list[str], file: Input, ragged: bool) -> Iterator[Any]:
    """Yield each row's number and named cells. Only a `ragged` table may have cells beyond its header."""
    blank = dict.fromkeys(filter(None, names), "")
    unnamed = [index for index, name in enumerate(names) if not name]
    for number, cells in rows:
        row = blank.copy()
        row.update(zip(names, cells, strict=False))
        if unnamed or len(cells) > len(names):
            if not ragged and not all(map(is_blank, cells[len(names) :])):
                problem = f"{len(cells)} cells under a header of {len(names)}"
                raise InputError(f"{file.name}, row {number}: {problem}; quote a text that holds the separator")
            row.pop("", None)
            others = (index for index in (*unnamed, *range(len(names), len(cells))) if index < len(cells))
            row |= {f"column {index + 1}": cells[index] for index in others if not is_blank(cells[index])}
        if cells == header and sum(map(bool, header)) > 1:  # exports that were pasted one after another
            logger.info("%s, row %d: repeats the header, and is not read", file.name, number)
        elif cells != ["```"]:  # the end of a table that was copied from a chat
            yield number, row
