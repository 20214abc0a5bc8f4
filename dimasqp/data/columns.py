"""Which column, or JSON key, holds what."""

import logging
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from ..system.errors import InputError
from .files import Input
from .record import Record
from .text_column import find_text_column, name_words, names_a_text, normal
from .values import as_label, is_blank, is_figure, shown

logger = logging.getLogger(__name__)

SAMPLE = 1000  # the first rows, which show what each column holds
BETWEEN_COLUMNS = "\n\n"


def named(names: Collection[str], wanted: str) -> list[str]:
    """Return the names that are `wanted`: as typed if it is there, else in any case and spacing."""
    return [wanted] if wanted in names else [name for name in names if normal(name) == normal(wanted)]


def text_columns(names: Collection[str], file: Input) -> list[str]:
    """Return the names that were asked for, or else those that sound like the text's."""
    if file.text_columns:
        return [name for asked in file.text_columns for name in named(names, asked)]
    return [name for name in names if name_words(name) == ["text"]] or list(filter(names_a_text, names))


def by_column(names: Collection[str], rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """The cells of rows that may each lack some names, or spell them in another case."""
    cells: dict[str, list[Any]] = {name: [] for name in names if name}
    spellings = {normal(name): name for name in cells}
    for row in rows:
        for key, cell in row.items():
            if name := key if key in cells else spellings.get(normal(key)):
                cells[name].append(cell)
    return cells


class Columns:
    """The choice of a file's ID and text columns. Either may be missing, unless the caller asked for it.

    Args:
        sample: The first rows. Labelled rows give none, since their text is known by its name.
        within: What the names of both start with, where the reviews are nested in other rows.
    """

    def __init__(
        self, names: Collection[str], file: Input, sample: Sequence[Mapping[str, Any]] = (), within: str = ""
    ) -> None:
        def advised(problem: object, role: str) -> InputError:
            columns = ", ".join([shown(name) for name in names if name][:100]) or "none"
            several = ", or several by repeating it" if role == "text" and " or " in str(problem) else ""
            return InputError(f"{problem}; name one with --{role}-column{several}. The columns are: {columns}")

        def only(role: str, asked: str) -> str:
            if len(found := named(names, asked)) == 1:
                return found[0]
            rivals = " or ".join(map(shown, found))
            raise advised(f"the {role} could be in {rivals}" if found else f"no column {asked!r}", role)

        self.texts = list(dict.fromkeys(only("text", asked) for asked in file.text_columns))
        if not self.texts and (file.require_text or text_columns(names, file)):
            try:
                self.texts = [find_text_column(by_column([name for name in names if name.startswith(within)], sample))]
            except InputError as error:
                raise advised(error, "text") from None
        id_name = file.id_column or (f"{within.rstrip('.')}.id" if within else "id")
        self.id = only("id", id_name) if file.id_column or named(names, id_name) else None
        self.file, self.wordless = file, set(self.texts)

    def __str__(self) -> str:
        return f"text from {' and '.join(map(shown, self.texts)) or 'no column'}"

    def record(self, row: dict[str, Any], source: str) -> Record:
        """Take the ID and the text out of a row, and carry the rest. An ID that is not given is empty."""
        record = Record("", "", fields=row, source=source)
        ids = named(row, self.id) if self.id else []
        if ids and not is_blank(row[ids[0]]):
            record.id = as_label(row[ids[0]], "ID")
        for name in self.texts:
            text = as_label(row.pop(next(iter(named(row, name)), name), ""), "text")
            if name in self.wordless and not is_blank(text) and not is_figure(text):
                self.wordless.remove(name)
            if len(self.texts) == 1:
                record.text = text
            elif not is_blank(text):
                record.text += (BETWEEN_COLUMNS if record.text else "") + text
                record.columns[name] = [len(record.text) - len(text), len(record.text)]
        if ids:
            row.pop(ids[0], None)
        return record

    def warn_of_wordless(self) -> None:
        """Call this after the last row."""
        for name in sorted(self.wordless) if self.file.require_text else ():
            message = "%s: the column %s is blank, or holds no word, in every row; --text-column names another"
            logger.warning(message, self.file.name, shown(name))
