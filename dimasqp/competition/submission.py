"""The competition's zip, and the rules that each of its files must keep."""

import json
import logging
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from ..data import Record, write_records
from ..data.values import shown
from ..system.errors import InputError, located
from ..system.outputs import replacing

logger = logging.getLogger(__name__)

# The official key of each subtask's list, and those of its items besides `VA`.
LAYOUTS = {
    1: ("Aspect_VA", ["Aspect"]),
    2: ("Triplet", ["Aspect", "Opinion"]),
    3: ("Quadruplet", ["Aspect", "Category", "Opinion"]),
}
VA = re.compile(r"([1-8]\.\d\d|9\.00)#([1-8]\.\d\d|9\.00)", re.ASCII)
CATEGORY = re.compile(r"[A-Z_]+#[A-Z_]+")


def write_submission(
    inputs: Mapping[str, Sequence[Record]], predict: Callable[[str], Iterable[Record]], subtask: int, output: Path
) -> list[str]:
    """`inputs` has each corpus's texts. Returns the names in the zip, which replaces `output` only if all are valid."""
    with replacing(output) as scratch, ZipFile(scratch, "w", ZIP_DEFLATED) as archive:
        for corpus, records in inputs.items():
            name, file = f"subtask_{subtask}/pred_{corpus}.jsonl", scratch.with_name(f"pred_{corpus}.jsonl")
            write_records(map(_unless_refused, predict(corpus)), file, subtask=subtask, submission=True)
            check_file(name, file.read_bytes().splitlines(), records, subtask)
            archive.write(file, name)
        return archive.namelist()


def _unless_refused(record: Record) -> Record:
    if record.error:
        raise InputError(f"{record.source}: {record.error}")
    return record


def check_file(name: str, lines: Sequence[bytes], inputs: Sequence[Record], subtask: int) -> None:
    """Refuse what the official scorer would refuse, skip or punish."""
    key, _ = LAYOUTS[subtask]
    unanswered = {record.id: record for record in inputs}
    categories = set()
    for number, line in enumerate(lines, 1):
        with located(f"{name}, line {number}"):
            row = json.loads(line)
            if row.keys() != {"ID", key}:
                raise InputError(f"expected the keys ID and {key}, not {', '.join(row)}")
            if row["ID"] not in unanswered:
                raise InputError(f"the ID {shown(row['ID'])} is repeated, or not in the input")
            _check_items(row[key], unanswered.pop(row["ID"]), subtask)
            categories |= {item["Category"] for item in row[key] if "Category" in item}
    if unanswered:
        raise InputError(f"{name}: no line for the ID {shown(next(iter(unanswered)))}")
    if strange := sorted(category for category in categories if not CATEGORY.fullmatch(category)):
        message = (
            "%s: categories such as %s are not of the form ENTITY#ATTRIBUTE. Was the model trained on this corpus?"
        )
        logger.warning(message, name, shown(strange[0]))


def _check_items(items: Sequence[dict[str, Any]], record: Record, subtask: int) -> None:
    _, fields = LAYOUTS[subtask]
    for item in items:
        if item.keys() != {*fields, "VA"}:
            raise InputError(f"expected {', '.join(fields)} and VA, not {shown(item)}")
        if not VA.fullmatch(item["VA"]):
            raise InputError(f"the VA {shown(item['VA'])} is not two numbers from 1.00 to 9.00, with two decimals")
    keys = Counter(tuple(item[field].lower() for field in fields) for item in items)
    if subtask == 1:
        for aspect in (quad["aspect"] or "NULL" for quad in record.quads or [] if "aspect" in quad):
            if (aspect.lower(),) not in keys:
                raise InputError(f"no VA for the aspect {shown(aspect)}")
        return
    if repeated := [key for key, count in keys.items() if count > 1]:
        raise InputError(f"{shown(' / '.join(repeated[0]))} is predicted more than once, which counts as a miss")
    for term in (item[field] for item in items for field in ("Aspect", "Opinion")):
        if term != "NULL" and term not in record.text:
            raise InputError(f"the term {shown(term)} is not in the text")
