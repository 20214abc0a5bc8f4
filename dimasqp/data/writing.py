"""Records to a file, in the format that its ending names."""

import sys
from collections.abc import Iterable
from pathlib import Path

from ..system.errors import InputError
from ..system.outputs import replacing
from .formats import FORMATS, imported
from .formats.json import write_lines, write_stream
from .record import Record, as_subtask

WRITERS = {name: format.writer for name, format in FORMATS.items() if format.writer}


def write_records(
    records: Iterable[Record], path: str | Path | None, *, subtask: int | str = 3, submission: bool = False
) -> int:
    """Write the records and return their number. If that fails, an earlier file at `path` stays whole.

    Args:
        records: Read once, and never held in memory.
        path: Ends in a format that has a writer, such as .csv. None is JSON Lines on standard output.
        subtask: 1, 2, 3 or "terms": which parts of each quad to write, and under which JSON key.
        submission: Whether to write the official fields only, with one quad for each official key.
    """
    task, format = as_subtask(subtask), output_format(path, submission)
    if path is None or str(path) == "-":
        sys.stdout.flush()
        return write_stream(records, sys.stdout.buffer, task, submission)
    with replacing(path) as scratch:
        if submission:
            return write_lines(records, scratch, task, submission=True)
        return imported(WRITERS[format])(records, scratch, task)


def output_format(path: str | Path | None, submission: bool = False) -> str:
    """Return the format that `write_records` would write, or refuse as it would."""
    ending = "jsonl" if path is None or str(path) == "-" else Path(path).suffix.lower()[1:]
    format = "jsonl" if ending == "ndjson" else ending
    if format not in WRITERS:
        *others, last = WRITERS
        raise InputError(f"{path}: the output must end in .{', .'.join(others)} or .{last}")
    if submission and format != "jsonl":
        raise InputError(f"{path}: a submission is JSON Lines, so it must end in .jsonl")
    return format
