"""Which column, or JSON key, holds what."""

import logging
import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from ..errors import InputError
from .files import Input
from .record import Record
from .values import as_label, is_blank, is_figure, shown

logger = logging.getLogger(__name__)

TEXT_WORDS = {"text", "review", "comment", "comments", "sentence", "feedback", "body", "content", "message"}
# Words of a name that make it the shop's side of a review, or a fact about one.
DOUBTFUL_WORDS = {
    *("reply", "replies", "response", "responses", "answer", "answers", "internal", "admin", "moderator", "agent"),
    *("owner", "manager", "management", "host", "seller", "staff", "business", "company", "developer", "merchant"),
    *("vendor", "support", "of", "to", "date", "link", "url", "title", "translated", "has"),
}
BETWEEN_COLUMNS = "\n\n"


@lru_cache(maxsize=1024)
def normal(name: str) -> str:
    """Spell a name in one way: "Review Text", "reviewText" and " REVIEW-TEXT" are all "review_text"."""
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", name).casefold()).strip("_\ufeff")


def named(names: Collection[str], wanted: str) -> list[str]:
    """Return the names that are `wanted`: as typed if it is there, else in any case and spacing."""
    return [wanted] if wanted in names else [name for name in names if normal(name) == normal(wanted)]


def is_usual(name: str) -> bool:
    """Whether this is a text column's name and nothing more, which few titles and reviews are."""
    return normal(name) in TEXT_WORDS or normal(name) == "review_text"


def is_doubtful(name: str) -> bool:
    """Whether this may name something else than reviews, or be the answer "No comment" in a headless table."""
    words = normal(name).split("_")
    return words[0] == "no" or not DOUBTFUL_WORDS.isdisjoint(words)


def text_columns(names: Collection[str], file: Input) -> list[str]:
    """Return the names that were asked for, or else those that may be the text's."""
    if file.text_columns:
        return [name for asked in file.text_columns for name in named(names, asked)]
    words = {name: normal(name.partition(" (column ")[0]).split("_") for name in names}
    exact = [name for name in names if words[name] == ["text"]]
    return exact or [name for name in names if words[name][-1] in TEXT_WORDS or words[name] == ["reviews"]]


class Columns:
    """The choice of a file's ID and text columns. Either may be missing, unless the caller asked for it."""

    def __init__(self, names: Collection[str], file: Input) -> None:
        def only(role: str, asked: str | None, found: list[str]) -> str:
            if len(found) == 1 and (asked or not is_doubtful(found[0])):
                return found[0]
            problem = f"no column {asked!r}" if asked else f"no {role.title()} column"
            problem = f"the {role} could be in {' or '.join(map(shown, found))}" if found else problem
            columns = ", ".join([shown(name) for name in names if name][:100]) or "none"
            raise InputError(f"{problem}; name one with --{role}-column. The columns are: {columns}")

        self.texts = list(dict.fromkeys(only("text", asked, named(names, asked)) for asked in file.text_columns))
        if not self.texts and ((found := text_columns(names, file)) or file.require_text):
            self.texts = [only("text", None, found)]
        ids = named(names, file.id_column or "id")
        self.id = only("id", file.id_column, ids) if ids or file.id_column else None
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
