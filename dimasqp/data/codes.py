"""A person's codes: the quads of a labelled file, or the columns of a table that has one row for each review."""

import re
from collections.abc import Iterable, Iterator

from ..system.errors import InputError, located
from .codebook import Codebook
from .columns import normal
from .record import Quad, Record
from .sides import stated_side
from .values import as_text, shown

MAX_REVIEWS = 10_000
CODES = re.compile(r"(categor(y|ies)|codes?|topics?|labels?|tags?|(?P<theme>themes?))_?\d*")
SIDE_COLUMNS = ("side", "polarity", "sentiment")
POLARITIES = {"complaint": "negative", "praise": "positive", "neutral": "neutral"}
FLAG = re.compile(r"(?P<side>complaint|praise|neutral)(?P<category> category)?: (?P<name>.+)")  # as in the workbook
YES, NO = ("1", "x", "y", "yes", "true"), ("", "0", "n", "no", "false")


def review_key(text: str) -> str:
    """The same for a review and for its copy that has been through a spreadsheet."""
    return " ".join(text.split())


def read_codes(records: Iterable[Record], codebook: Codebook, source: str) -> dict[str, Record]:
    """The coded reviews by `review_key`, with their codes as quads. A table's row with no code is not coded yet."""
    coded: dict[str, Record] = {}
    for record in records:
        with located(record.source):
            labels = record.quads if record.quads is not None else list(_row_codes(record, codebook)) or None
        if labels is not None and (key := review_key(record.text)):
            own = coded.setdefault(key, Record(record.id, record.text, [], source=record.source)).quads or []
            coded[key].quads = own + [label for label in labels if label not in own]
        if len(coded) > MAX_REVIEWS:
            raise InputError(f"{source}: over the limit of {MAX_REVIEWS:,} coded reviews; dimasqp train takes more")
    if not coded:
        advice = "correct the sheet of dimasqp sample, or give the reviews a column named Category or Theme"
        raise InputError(f"{source}: no review has a code; {advice}")
    return coded


def _row_codes(record: Record, codebook: Codebook) -> Iterator[Quad]:
    cells = {name: as_text(cell).strip() for name, cell in record.fields.items()}
    side = _side(next((cell for name, cell in cells.items() if normal(name) in SIDE_COLUMNS), ""))
    known = {category.name.casefold() for category in codebook.categories}
    themes = {theme.name.casefold() for _, theme in codebook.themes()}
    flags: list[Quad] = []
    for heading, cell in cells.items():
        if flag := FLAG.fullmatch(heading):
            if _is_ticked(cell, heading):
                flags.append(_code(flag["name"], not flag["category"], _side(flag["side"])))
        elif column := CODES.fullmatch(normal(heading)):
            for name in _names(cell, known | themes):
                is_category = name.casefold() in known or not (column["theme"] or name.casefold() in themes)
                yield _code(name, not is_category, side)
        elif heading.casefold() in known | themes and normal(heading) not in SIDE_COLUMNS and _is_ticked(cell, heading):
            yield _code(heading, heading.casefold() not in known, side)
    yield from _without_implied(flags, codebook)


def _code(name: str, is_theme: bool, side: Quad) -> Quad:
    code: Quad = {"theme": name} if is_theme else {"category": name}
    return code | side


def _without_implied(codes: list[Quad], codebook: Codebook) -> list[Quad]:
    """A theme stands for its category too."""
    implied = []
    for code in codes:
        if "theme" in code and (known := codebook.theme(code["theme"], stated_side(code) or "")):
            implied.append({"category": known[0].name, "polarity": code["polarity"]})
    return [code for code in codes if code not in implied]


def _names(cell: str, known: set[str]) -> Iterator[str]:
    for part in [cell] if cell.casefold() in known else re.split(r"[;|\n]", cell):
        names = [part] if part.strip().casefold() in known else part.split(",")
        yield from filter(None, map(str.strip, names))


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
