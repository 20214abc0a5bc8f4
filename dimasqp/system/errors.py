"""The one exception that stands for a user's mistake."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, flag or model that cannot be used. The message names it, the row if there is one, and the cause."""


@contextmanager
def located(source: str) -> Iterator[None]:
    """Put the file and row in front of a mistake found inside the block."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
