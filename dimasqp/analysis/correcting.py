"""The file of corrections: reading it, and bringing its reviews and names into line with the job's."""

import json
import logging
import os
from collections.abc import Mapping, Sequence
from typing import Any

from ..data import Quad, Record, read_records
from ..data.codebook import Codebook
from ..data.codes import CODES, read_codes, review_key
from ..data.files import Input
from ..data.sides import side
from ..inference.store import Store
from ..report.contacts import MASK, mask
from ..system.errors import InputError
from .inputs import frame_records, is_frame

logger = logging.getLogger(__name__)

WORKBOOK = {"sheet": "Reviews"}
FILED = "filed under"  # in the store

Pairs = set[tuple[str, str]]  # of a category and a theme, or of a category and ""


def coded_records(corrections: Any, reading: Mapping[str, Any]) -> list[Record]:
    """It may be a copy of the export, to be read like that; a sheet from `dimasqp sample`; or the report's workbook."""
    like_input = {"text_column": Input("", **reading).text_columns, "encoding": reading.get("encoding")}
    errors = []
    for options in (like_input, {}, like_input | WORKBOOK, WORKBOOK):
        try:
            if is_frame(corrections):
                return list(frame_records(corrections, options | {"codes": CODES}, labels=True))
            return list(read_records(os.fspath(corrections), unique_ids=False, codes=CODES, **options))
        except InputError as error:
            errors.append(error)
    raise InputError(f"{errors[1]}\nCorrections are read from a file of one sheet, with the reviews' text columns.")


def note_names(codebook: Codebook, store: Store) -> None:
    """Remember them, so that a sheet which was made now can be understood after the codebook has been edited."""
    pairs = {(category.name, theme.name) for category, theme in codebook.themes()}
    pairs |= {(category.name, "") for category in codebook.categories}
    store.note(FILED, json.dumps(sorted(pairs | _earlier_names(store))))


def _earlier_names(store: Store) -> Pairs:
    return {(category, theme) for category, theme in json.loads(store.fact(FILED) or "[]")}


def match_corrections(
    coded: Sequence[Record], source: str, records: Sequence[Record], codebook: Codebook, store: Store
) -> dict[str, Record]:
    """By `review_key`. A review that is among the `records` gets their text, which is read anyway."""
    earlier = _earlier_names(store)
    exported = {name for record in records for name in record.fields}
    corrections = read_codes(coded, codebook, source, {theme for _, theme in earlier}, exported)
    has_masks = any(MASK in key for key in corrections)
    matched = set()
    for record in records:
        key = review_key(record.text)
        if has_masks and (masked := review_key(mask(record.text))) in corrections:
            corrections[key] = corrections.pop(masked)
        if (own := corrections.get(key)) is not None:
            for label in own.quads or [] if own.text != record.text else []:
                label.pop("aspect_span", None)
                label.pop("opinion_span", None)
            own.text, own.columns, own.boxes = record.text, record.columns, record.boxes
            matched.add(key)
    logger.info("%s: %s coded reviews, of which %s are in the input.", source, len(corrections), len(matched))
    if any(codebook.themes()):
        for record in corrections.values():
            for label in record.quads or []:
                _follow_edits(label, codebook, earlier)
    return corrections


def _follow_edits(label: Quad, codebook: Codebook, earlier: Pairs) -> None:
    """A name that an earlier run gave, and that the user has since renamed or moved, no longer holds."""
    category, theme = label.get("category", ""), label.get("theme", "")
    now = codebook.theme(theme, side(label))
    if now and (category, theme) in earlier:
        label["category"] = now[0].name
    elif (category, "") in earlier and category not in (each.name for each in codebook.categories):
        del label["category"]
    if theme and not now and any(theme == name for _, name in earlier):
        del label["theme"]
        label.pop("fit", None)
