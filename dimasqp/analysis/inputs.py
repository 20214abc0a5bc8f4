"""What an analysis is given, as records: one file, several as one table, or a DataFrame."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..data import Record, read_records
from ..data.columns import named, normal
from ..data.files import Input
from ..data.tables import read_table
from ..data.values import plain, shown
from ..report.duplicates import FILE
from ..system.errors import InputError

FRAME = "the DataFrame"
MOST_NAMED = 3  # files, in the page's heading

Paths = Sequence[str | os.PathLike[str]]


def is_frame(value: Any) -> bool:
    return hasattr(value, "itertuples")


def frame_records(frame: Any, options: Mapping[str, Any], labels: bool = False) -> Iterator[Record]:
    """In the order of the rows. Without `labels`, there is one for each row."""
    names = list(map(str, frame.columns))
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(f"{FRAME}: two columns are named {shown(repeated[0])}")
    cells = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    rows = ((label, plain(dict(zip(names, row, strict=True)))) for label, row in zip(frame.index, cells, strict=True))
    return read_table(names, rows, Input(FRAME, labels=labels, unique_ids=False, **options), FRAME)


def file_names(paths: Paths) -> dict[Path, str]:
    """Each different file, with its name or, where two have the same name, its path."""
    files = list({Path(path).resolve(): Path(path) for path in paths}.values())
    if not files:
        raise InputError("there is no file of reviews to analyse")
    for file in files:
        if not (file.is_file() or file.is_dir()):
            raise InputError(f"{file}: " + ("not a file" if file.exists() else "No such file or directory"))
    are_distinct = len({file.name for file in files}) == len(files)
    return {file: file.name if are_distinct else file.as_posix() for file in files}


def describe_files(paths: Paths) -> str:
    names = list(file_names(paths).values())
    return ", ".join(names) if len(names) <= MOST_NAMED else f"{names[0]} and {len(names) - 1} more files"


def file_records(paths: Paths, options: Mapping[str, Any], needed: Sequence[str]) -> Iterator[Record]:
    """Of several files, each row gets its file's name as a column and before its ID. Each must have the `needed`."""
    files = file_names(paths)
    if len(files) == 1:
        yield from read_records(next(iter(files)), labels=False, unique_ids=False, **options)
        return
    spellings: dict[str, str] = {}  # of each column, in the first file that has it
    text_column = None
    for path, name in files.items():
        own: dict[str, str] = {}
        rows = 0
        for record in read_records(path, labels=False, unique_ids=False, **options):
            for column in record.fields:
                if column not in own:
                    earlier = spellings.setdefault(normal(column), column)
                    own[column] = column if earlier in (*record.fields, *own.values()) else earlier
            cells = {own[column]: cell for column, cell in record.fields.items()}
            record.fields = {f"input_{column}" if column == FILE else column: cell for column, cell in cells.items()}
            record.fields[FILE] = name
            record.id = f"{name}!{record.id}"
            record.text_column = text_column = text_column or record.text_column
            rows += 1
            yield record
        if rows and (missing := [column for column in needed if not named([*own, FILE], column)]):
            raise InputError(f"{path}: no column {shown(missing[0])}; its columns are {', '.join(map(shown, own))}")
