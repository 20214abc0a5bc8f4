"""The train, validation and test records of a named corpus, of the user's files, or of both."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError
from .corpora import corpus_files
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
) -> dict[str, list[Record]]:
    """Read each of `splits` that exists, with the checks of `read_labelled`. Only a test file may have no labels.

    Args:
        name: A key of `CORPORA`.
        data_dir: A checkout of the DimABSA repository, or its `task-dataset` folder. The default is `$DIMABSA_DIR`;
            without either, the files are downloaded and cached.
        train_file, validation_file, test_file: Each takes the place of that split of the corpus.
        splits: The splits to read.
        file_options: Those of `read_records`, for the three files.
    """
    if not set(splits) <= set(SPLITS):
        raise InputError(f"splits must be a list drawn from {', '.join(SPLITS)}, not {splits!r}")
    files = {split: file for split, file in zip(SPLITS, (train_file, validation_file, test_file), strict=True) if file}
    options = dict.fromkeys(files, file_options or {})
    if name is not None:
        files.update(corpus_files(name, [split for split in splits if split not in files], data_dir))
    elif not files:
        raise InputError("no data: give --dataset_name or --train_file")
    return {split: read_split(split, files[split], **options.get(split, {})) for split in splits if split in files}


def read_split(split: str, path: str | Path, **options: Any) -> list[Record]:
    records = list(read_records(path, **options))
    if split == "test" and records and not any(record.quads for record in records):
        for record in records:
            record.quads = None  # a table or XML file cannot tell "not labelled" from "no opinion" in a single row
        return records
    return check_labels(records, path)
