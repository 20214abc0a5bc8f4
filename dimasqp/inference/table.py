"""Predictions as a table for the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..data import Record

WORDS = ("column", "aspect", "category", "opinion")
NUMBERS = ("valence", "arousal", "score")


def print_table(records: Iterable[Record]) -> None:
    """Columns that the model never fills are left out."""
    records = list(records)
    filled = {name for record in records for quad in record.quads or [] for name in quad} or {"aspect"}
    texts, numbers = ([name for name in names if name in filled] for names in (WORDS, NUMBERS))
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in ("text", *texts):
        table.add_column(name, overflow="fold")
    for name in numbers:
        table.add_column(name, justify="right", no_wrap=True)
    for record in records:
        for number, quad in enumerate(record.quads or [{}]):
            words = [record.text if number == 0 else "", *(quad.get(name, "") for name in texts)]
            cells = [Text("(implicit)" if word is None else _printable(str(word))) for word in words]
            table.add_row(*cells, *(f"{quad.get(name):.2f}" if name in quad else "" for name in numbers))
    console = Console()
    (console if console.is_terminal else Console(width=120, legacy_windows=False)).print(table)


def _printable(text: str) -> str:
    """A review must not send escape codes to the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
