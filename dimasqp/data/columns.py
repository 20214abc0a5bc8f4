"""Which column, or JSON key, holds what."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..errors import InputError
from .files import Input
from .values import shown

TEXT_WORDS = {"text", "review", "comment", "comments", "sentence", "feedback", "body", "content", "message"}
USUAL_TEXT_NAMES = {*TEXT_WORDS, "review_text"}


@lru_cache(maxsize=1024)
def normal(name: str) -> str:
    """Spell a name in one way: "Review Text", "reviewText" and " REVIEW-TEXT" are all "review_text"."""
    return re.sub(r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", name).casefold()).strip("_\ufeff")


def named(names: Sequence[str], wanted: str) -> list[str]:
    """Return the names that are `wanted`: as typed if there are any, else in any case and spacing."""
    return [name for name in names if name == wanted] or [name for name in names if normal(name) == normal(wanted)]


def text_columns(names: Sequence[str], asked: str | None) -> list[str]:
    """Return the best candidates for the text. The choice is obvious when there is exactly one."""
    if asked is not None:
        return named(names, asked)
    return named(names, "text") or [name for name in names if normal(name).rpartition("_")[2] in TEXT_WORDS]


def choose_columns(names: Sequence[str], file: Input) -> tuple[str | None, str | None]:
    """Return the names of the ID and of the text. Either may be missing, unless the caller asked for it."""
    ids, texts = named(names, file.id_column or "id"), text_columns(names, file.text_column)
    if len(texts) > 1 or (not texts and (file.require_text or file.text_column is not None)):
        raise unclear("text", file.text_column, texts, names)
    if len(ids) > 1 or (not ids and file.id_column):
        raise unclear("id", file.id_column, ids, names)
    return next(iter(ids), None), next(iter(texts), None)


def unclear(role: str, asked: str | None, found: Sequence[str], names: Sequence[str]) -> InputError:
    if found:
        problem = f"the {role} could be in {' or '.join(map(shown, found))}"
    else:
        problem = f"no {role.title()} column" if asked is None else f"no column {asked!r}"
    columns = ", ".join(shown(name) for name in names[:100] if name) or "none"
    return InputError(f"{problem}; name one with --{role}-column. The columns are: {columns}")
