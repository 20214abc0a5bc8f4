"""Records to a file, in the format that its ending names."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from .files import replacing
from .json_rows import to_json
from .quads import Subtask, check_subtask
from .record import Record


def write_records(
    records: Iterable[Record], path: str | Path | None, *, subtask: int | str = 3, submission: bool = False
) -> int:
    """Write the records as they come, and return their number."""
    task = check_subtask(subtask)
    if path is None:
        return write_json_lines(records, sys.stdout, task, submission)
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as stream:
        return write_json_lines(records, stream, task, submission)


def write_json_lines(records: Iterable[Record], stream: TextIO, subtask: Subtask, submission: bool) -> int:
    count = 0
    for record in records:
        stream.write(json.dumps(to_json(record, subtask, submission), ensure_ascii=False) + "\n")
        count += 1
    return count
