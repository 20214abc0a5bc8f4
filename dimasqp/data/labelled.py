"""What a file's records go through when a model is to learn from them."""

import json
import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..system.errors import InputError, located
from .quads import TERMS
from .record import Record
from .values import shown

logger = logging.getLogger(__name__)

MAX_WARNINGS = 10  # lines for each kind of fault in a file; the rest are only counted
SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "development", "eval", "evaluation"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}
STORED_COLUMNS = ("fields", "source", "corpus", "words", "heads", "relations")  # of `load_dataset`


def restored(record: Record) -> Record:
    """A row of `load_dataset` has the rest of its record in columns, which a reader takes for the user's own."""
    cells = dict(record.fields)
    if not cells.keys() >= set(STORED_COLUMNS) or not str(cells["fields"]).startswith("{"):
        return record
    stored = {name: cells.pop(name) for name in STORED_COLUMNS}
    with located(record.source):
        try:
            stored["fields"] = json.loads(stored["fields"])
        except ValueError:
            raise InputError("the column fields is not JSON") from None
    stored["error"] = cells.pop("error", None) or record.error
    stored["fields"] |= cells
    stored["source"] = stored["source"] or record.source
    return replace(record, **stored)


def check_labels(records: list[Record], path: str | Path) -> list[Record]:
    """Refuse a file without labels. With a warning, a VA outside [1, 9] becomes not labelled, a row marked as an
    error is left out, and a term that is not in its text is kept, since it is still gold.
    """
    if not any(record.quads for record in records):
        raise InputError(f"{path}: the file has no labels (a Quadruplet list, or columns such as aspect and opinion)")
    failed = [f"{record.source}: left out: {record.error}" for record in records if record.error and not record.quads]
    records = [record for record in records if record.quads or not record.error]
    for record in records:
        if record.quads is None:
            raise InputError(f'{record.source}: no labels; write "Quadruplet": [] for a text that holds no opinion')
    warn(path, "rows left out because they are marked as errors", failed)
    warn(path, "VAs outside [1, 9], treated as not labelled", list(drop_stray_va(records)))
    warn(path, "terms that are not in their text", list(missing_terms(records)))
    return records


def drop_stray_va(records: list[Record]) -> Iterator[str]:
    for record in records:
        for quad in record.quads or []:
            if not (1 <= quad.get("valence", 5) <= 9 and 1 <= quad.get("arousal", 5) <= 9):
                va = "#".join(
                    "" if x is None else f"{x:g}" for x in (quad.pop("valence", None), quad.pop("arousal", None))
                )
                yield f"{record.source}: VA {va} is outside [1, 9], and is treated as not labelled"


def missing_terms(records: list[Record]) -> Iterator[str]:
    for record in records:
        text = record.text.casefold()
        for quad in record.quads or []:
            for name in TERMS:
                if (term := quad.get(name)) and term.strip().casefold() not in text:
                    yield f"{record.source}: the {name} {shown(term)} is not in the text"


def warn(path: str | Path, kind: str, messages: list[str]) -> None:
    for message in messages[:MAX_WARNINGS]:
        logger.warning("%s", message)
    if messages:
        logger.warning("%s: %s: %d", path, kind, len(messages))
