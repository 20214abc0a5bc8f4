"""Reviews grouped by the values of one carried column."""

from collections import Counter
from dataclasses import dataclass, field

from ..data.columns import normal
from ..data.record import Record
from ..data.values import as_text, shown
from ..errors import InputError

MAX_GROUPS = 10_000
MAX_NAME = 1_000  # characters; a longer value is free text
BLANK = "(blank)"


def tidy(text: str) -> str:
    """Single spaces, and "?" for half an emoji, which JSON can hold but UTF-8 cannot."""
    return " ".join(text.split()).encode(errors="replace").decode()


def column_key(name: str) -> str:
    return normal(name).replace("_", "")


@dataclass
class Group:
    number: int
    name: str
    counts: Counter[str] = field(default_factory=Counter)


class Groups:
    """Values that differ only in case or spacing are one group, under the first spelling."""

    def __init__(self, by: str | None) -> None:
        self.column = by  # as typed; after `finish`, as the file spells it
        self.everything = Group(-1, "")
        self.members: list[Group] = []  # after `finish`, and only with a column
        self._by_value: dict[str, Group] = {}
        self._columns: dict[str, bool] = {}  # every column seen, and whether it is the one asked for

    def find(self, record: Record) -> Group:
        if self.column is None:
            return self.everything
        name = self._value(record, self.column)
        if name.casefold() not in self._by_value:
            if len(self._by_value) == MAX_GROUPS or len(name) > MAX_NAME:
                raise InputError(
                    f"{record.source}: --by takes a column with up to {MAX_GROUPS:,} different values of up to "
                    f"{MAX_NAME:,} characters, and {self.column!r} has more. Choose another, or split the file."
                )
            self._by_value[name.casefold()] = Group(len(self._by_value), name)
        return self._by_value[name.casefold()]

    def _value(self, record: Record, column: str) -> str:
        for name in record.fields:
            if name not in self._columns:
                self._columns[name] = column_key(name) == column_key(column)
        names = [column] if column in record.fields else [name for name in record.fields if self._columns[name]]
        if len(names) > 1:
            raise InputError(f"{record.source}: --by {column!r} could be {' or '.join(map(repr, names))}")
        return tidy(as_text(record.fields[names[0]]) if names else "") or BLANK

    def finish(self) -> None:
        """Check that the column exists (only now, since rows may lack it), and add the groups up."""
        if self.column is None or not self._by_value:
            return
        matches = [name for name, matched in self._columns.items() if matched]
        if not matches:
            known = ", ".join(map(shown, self._columns)) or "none"
            raise InputError(f"--by: no column {self.column!r}. The columns carried with the predictions are: {known}")
        self.column = self.column if self.column in matches else matches[0]
        self.members = sorted(self._by_value.values(), key=lambda group: -group.counts["reviews"])
        for group in self.members:
            self.everything.counts.update(group.counts)
