"""The train, validation and test records of a named corpus, of the user's files, or of both."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import InputError
from .corpora import corpus_files, corpus_names
from .labelled import check_labels
from .reading import read_records
from .record import Record

SPLITS = ("train", "validation", "test")


def load_splits(
    name: str | None = None,
    *,
    data_dir: str | Path | None = None,
    train_file: str | Path | None = None,
    validation_file: str | Path | None = None,
    test_file: str | Path | None = None,
    splits: Sequence[str] = SPLITS,
    file_options: Mapping[str, Any] | None = None,
    subtask: int | None = None,
) -> dict[str, list[Record]]:
    """Read each of `splits` that exists, with the checks of `check_labels`. Only a test file may have no labels.

    Args:
        name: A key of `CORPORA`, or several with commas between. Then each ID starts with its corpus, as `name/ID`.
        data_dir: A checkout of the DimABSA repository, or its `task-dataset` folder. The default is `$DIMABSA_DIR`;
            without either, the files are downloaded and cached.
        train_file, validation_file, test_file: Each takes the place of that split of the corpus.
        splits: The splits to read.
        file_options: Those of `read_records`, for the three files.
        subtask: The one whose validation and test files to read from a corpus. The default is its fullest.
    """
    if not set(splits) <= set(SPLITS):
        raise InputError(f"splits must be a list drawn from {', '.join(SPLITS)}, not {splits!r}")
    files = {split: file for split, file in zip(SPLITS, (train_file, validation_file, test_file), strict=True) if file}
    if name is None and not files:
        raise InputError("no data: give --dataset_name or --train_file")
    loaded = read_corpora(corpus_names(name), [split for split in splits if split not in files], data_dir, subtask)
    loaded |= {split: read_split(split, files[split], **(file_options or {})) for split in splits if split in files}
    return {split: loaded[split] for split in splits if split in loaded}


def read_corpora(
    names: list[str], splits: list[str], data_dir: str | Path | None, subtask: int | None
) -> dict[str, list[Record]]:
    loaded: dict[str, list[Record]] = {}
    for name in names:
        for split, path in corpus_files(name, splits, data_dir, subtask).items():
            records = read_split(split, path)
            if len(names) > 1:  # translations share their IDs
                records = [replace(record, id=f"{name}/{record.id}", corpus=name) for record in records]
            loaded.setdefault(split, []).extend(records)
    return loaded


def read_split(split: str, path: str | Path, **options: Any) -> list[Record]:
    records = list(read_records(path, **options))
    if split == "test" and records and not any(record.quads for record in records):
        for record in records:
            record.quads = None  # a table or XML file cannot tell "not labelled" from "no opinion" in a single row
        return records
    return check_labels(records, path)
