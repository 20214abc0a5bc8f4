"""Finding a table's header below whatever title it has, and naming the cells under it."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ..errors import InputError
from .columns import USUAL_TEXT_NAMES, choose_columns, named, normal, text_columns
from .files import Input, located
from .quads import LABELS
from .values import as_text, is_blank

logger = logging.getLogger(__name__)

HEAD = 50  # rows that are searched for the header

Row = tuple[int, Sequence[Any]]  # the row's number in its file, and its cells
Table = tuple[list[str], Iterator[tuple[int, dict[str, Any]]]]  # the header, and each row's number and named cells


def filled(cells: Sequence[Any]) -> list[str]:
    return [as_text(cell).strip() for cell in cells if not is_blank(cell)]


def find_header(head: Sequence[Row], file: Input) -> int | None:
    """Return the index of the row that names the text column, or None.

    A title or a review may hold a word such as "feedback" too. So the header is wider than the rows above it, and a
    later row takes its place only by being clearly the better one.
    """
    found, best, widest = None, 0, 0
    for index, (_, cells) in enumerate(head):
        names = filled(cells)
        texts = text_columns(names, file.text_column) or ([] if file.require_text else named(names, "aspect"))
        is_usual = bool(file.text_column) or any(normal(name) in USUAL_TEXT_NAMES for name in texts)
        has_id = bool(named(names, file.id_column or "id"))
        if texts and (len(names) > widest or has_id or file.text_column or (is_usual and widest == 1)):
            # A blank first cell stands over an index column, which the rows below fill.
            merit = len(names) + is_blank(cells[0]) + is_usual + has_id + (len(names) > 1)
            if merit > best + (1 if best > 3 else 0):  # any title gives way; a likely header does not
                found, best = index, merit
        widest = max(widest, len(names))
    return found


def split_header(rows: Iterable[Row], file: Input, *, ragged: bool) -> Table:
    """Split off the header and skip empty rows. Only a `ragged` table may have cells beyond its header."""
    rows = (row for row in rows if not all(map(is_blank, row[1])))
    head = list(islice(rows, HEAD))
    if not head:
        raise InputError(f"{file.name}: the file is empty")
    index = find_header(head, file)
    if index is None:  # the likeliest row, for the message that lists the columns
        index = max(range(len(head)), key=lambda index: len(filled(head[index][1])))
    number, cells = head[index]
    header = [as_text(cell).strip() for cell in cells]
    with located(f"{file.name}, row {number}"):
        choose_columns(header, file)
    if index:
        logger.info("%s: the header is row %d; the rows above it are not read", file.name, number)
    return header, name_cells(chain(head[index + 1 :], rows), header, file, ragged)


def name_cells(
    rows: Iterable[Row], header: list[str], file: Input, ragged: bool
) -> Iterator[tuple[int, dict[str, Any]]]:
    names = distinct(header, file)
    for number, cells in rows:
        row = dict.fromkeys(filter(None, names), "")
        for index, cell in enumerate(cells):
            if index < len(names) and names[index]:
                row[names[index]] = "" if cell is None else cell
            elif not is_blank(cell):
                if index >= len(names) and not ragged:
                    raise InputError(
                        f"{file.name}, row {number}: {len(cells)} cells under a header of {len(names)}; "
                        "a text that holds the separator needs double quotes around it"
                    )
                row[f"column {index + 1}"] = cell
        if len(header) > 1 and list(cells) == header:  # exports that were pasted one after another
            logger.info("%s, row %d: repeats the header, and is not read", file.name, number)
        else:
            yield number, row


def distinct(header: list[str], file: Input) -> list[str]:
    """Tell columns of the same name apart by their position."""
    names: dict[int, str] = {}
    seen = set()
    for index, name in enumerate(header):
        if file.labels and name in seen and normal(name) in LABELS and named(header, "aspect"):
            raise InputError(f"{file.name}: two columns are named {name!r}; give each quad a row of its own")
        names[index] = f"{name} (column {index + 1})" if name and name in seen else name
        seen.add(name)
    return list(names.values())
