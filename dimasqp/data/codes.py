"""A person's codes: the quads of a labelled file, or the columns of a table that has one row for each review."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from ..system.errors import InputError, located
from .codebook import RESERVED, Codebook
from .columns import normal
from .record import Quad, Record
from .sides import stated_side
from .values import as_text, shown

MAX_REVIEWS = 10_000
CODES = re.compile(r"(categor(y|ies)|codes?|topics?|labels?|tags?|(?P<theme>themes?))_?\d*")
NO_CODE = re.compile(r"none|n/?a|[\W_]*", re.IGNORECASE)
SIDE_COLUMNS = ("side", "polarity", "sentiment")
POLARITIES = {"complaint": "negative", "praise": "positive", "neutral": "neutral"}
FLAG = re.compile(r"(?P<side>complaint|praise|neutral)(?P<category> category)?: (?P<name>.+)")  # as in the workbook
YES, NO = ("1", "x", "y", "yes", "true"), ("", "0", "n", "no", "false")


def review_key(text: str) -> str:
    """The same for a review and for its copy that has been through a spreadsheet."""
    return " ".join(text.split())


def read_codes(
    records: Sequence[Record],
    codebook: Codebook,
    source: str,
    themes: Collection[str] = (),
    exported: Collection[str] = (),
) -> dict[str, Record]:
    """The coded reviews by `review_key`, with their codes as quads.

    `themes` are known besides the codebook's. The columns that were `exported` with the reviews hold no codes, unless
    no others do.
    """
    categories = {category.name.casefold() for category in codebook.categories}
    known = {name.casefold() for name in (*themes, *(theme.name for _, theme in codebook.themes()))}
    for passed_over in (exported, ()):
        if coded := _gather(records, Table(codebook, categories, known, passed_over)):
            if len(coded) > MAX_REVIEWS:
                raise InputError(f"{source}: over the limit of {MAX_REVIEWS:,} coded reviews; dimasqp train takes more")
            return coded
    advice = "correct the sheet of dimasqp sample, or give the reviews a column named Category or Theme"
    raise InputError(f"{source}: no review has a code; {advice}")


def _gather(records: Sequence[Record], table: "Table") -> dict[str, Record]:
    coded: dict[str, Record] = {}
    for record in records:
        with located(record.source):
            labels = record.quads if record.quads is not None else table.codes(record)
            if labels is not None and (key := review_key(record.text)):
                own = coded.setdefault(key, Record(record.id, record.text, [], source=record.source)).quads or []
                coded[key].quads = own + [label for label in map(_checked, labels) if label not in own]
    return coded


def _checked(label: Any) -> Quad:
    if label.get("theme", "").strip().lower() in RESERVED:
        raise InputError(f"a theme cannot be named {shown(label['theme'])}, which is a word of the codebook")
    blank = [key for key in ("category", "theme") if NO_CODE.fullmatch(label.get(key, ""))]
    return cast(Quad, {key: cell for key, cell in label.items() if key not in blank})


@dataclass
class Table:
    """With one row for each review. The known names are in lower case."""

    codebook: Codebook
    categories: set[str]
    themes: set[str]
    passed_over: Collection[str]

    def codes(self, record: Record) -> list[Quad] | None:
        """`None` for a row that is not coded yet."""
        cells = {name: as_text(cell).strip() for name, cell in record.fields.items() if name not in self.passed_over}
        side = _side(next((cell for name, cell in cells.items() if normal(name) in SIDE_COLUMNS), ""))
        codes: list[Quad] = []
        flags: list[Quad] = []
        for heading, cell in cells.items():
            if flag := FLAG.fullmatch(heading):
                flags += [_code(flag["name"], not flag["category"], _side(flag["side"]))] * _is_ticked(cell, heading)
            elif column := CODES.fullmatch(normal(heading)):
                codes += [_code(name, self._is_theme(name, bool(column["theme"])), side) for name in self._names(cell)]
            elif self._is_known(heading) and normal(heading) not in SIDE_COLUMNS:
                codes += [_code(heading, self._is_theme(heading, False), side)] * _is_ticked(cell, heading)
        codes += self._without_implied(flags)
        says_none = any(
            cell and (FLAG.fullmatch(name) or CODES.fullmatch(normal(name))) for name, cell in cells.items()
        )
        return codes if codes or says_none else None

    def _is_known(self, name: str) -> bool:
        return name.strip().casefold() in self.categories or name.strip().casefold() in self.themes

    def _is_theme(self, name: str, is_headed_so: bool) -> bool:
        return name.casefold() not in self.categories and (is_headed_so or name.casefold() in self.themes)

    def _names(self, cell: str) -> Iterator[str]:
        for part in [cell] if self._is_known(cell) else re.split(r"[;|\n]", cell):
            for name in map(str.strip, [part] if self._is_known(part) else part.split(",")):
                if not NO_CODE.fullmatch(name):
                    yield name

    def _without_implied(self, codes: list[Quad]) -> list[Quad]:
        """A theme stands for its category too."""
        implied = []
        for code in codes:
            if "theme" in code and (known := self.codebook.theme(code["theme"], stated_side(code) or "")):
                implied.append({"category": known[0].name, "polarity": code["polarity"]})
        return [code for code in codes if code not in implied]


def _code(name: str, is_theme: bool, side: Quad) -> Quad:
    code: Quad = {"theme": name} if is_theme else {"category": name}
    return code | side


def _side(cell: str) -> Quad:
    if not cell:
        return {}
    side: Quad = {"polarity": POLARITIES.get(cell.lower(), cell.lower())}
    if not stated_side(side):
        raise InputError(f"the side {shown(cell)} is none of complaint, praise, neutral, negative and positive")
    return side


def _is_ticked(cell: str, heading: str) -> bool:
    if cell.lower() not in (*YES, *NO):
        raise InputError(f"the column {shown(heading)} takes 1 or 0, not {shown(cell)}")
    return cell.lower() in YES
