"""Records from what `datasets` holds: a split in memory, a `save_to_disk` folder, or a data set on the Hub."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import datasets
from datasets import ClassLabel, Dataset, IterableDataset

from ..system.errors import InputError
from .corpora import NAMED_DATA_SET, official_texts
from .files import Input
from .formats.json import read_objects
from .formats.parquet import read_rows
from .labelled import SPLIT_NAMES, restored
from .record import Record
from .values import plain

logger = logging.getLogger(__name__)

FILE_BUILDERS = {None, "json", "csv", "parquet", "arrow", "text", "pandas", "generator", "sql", "spark", "xml"}


def to_records(split: Any, name: str = "the data set", **options: Any) -> list[Record]:
    """The records of a `Dataset`, a `DataFrame`, or a list of texts or of rows, laid out as any file may be.

    `name` is for messages, and `options` are the fields of `Input`.
    """
    if isinstance(split, Mapping | str | Path):
        raise InputError(f'{name}: expected one split, such as data["train"], not a {type(split).__name__}')
    if hasattr(split, "iloc"):
        split = Dataset.from_pandas(split, preserve_index=False)
    if isinstance(split, Dataset):
        return _read_dataset(split, Input(_origin(split) or name, **options))
    rows = list(split)
    if all(isinstance(row, Record) for row in rows):
        return rows
    file = Input(_given_name(split) or name, **options)
    objects = ({"Text": row} if isinstance(row, str) else row for row in rows)
    sourced = ((f"{file.name}, row {number}", row) for number, row in enumerate(objects, 1))
    return list(map(restored, read_objects(sourced, file)))


def _read_dataset(split: Dataset, file: Input) -> list[Record]:
    rows = enumerate((plain(_with_names(row, split.features)) for row in split.with_format(None)), 1)
    return list(map(restored, read_rows(split.features.arrow_schema, split.column_names, rows, file)))


def _with_names(value: Any, feature: Any) -> Any:
    """A `ClassLabel` is stored as its number, which is -1 where it is not labelled."""
    if isinstance(feature, ClassLabel) and isinstance(value, int):
        return feature.int2str(value) if value >= 0 else ""
    if isinstance(feature, Mapping) and isinstance(value, dict):
        return {key: _with_names(item, feature.get(key)) for key, item in value.items()}
    if hasattr(feature, "feature") and isinstance(value, list):
        return [_with_names(item, feature.feature) for item in value]
    return value


def _origin(split: Dataset) -> str | None:
    """A split forgets its file. Its cache still holds all the rows, whichever were selected or shuffled since."""
    cached = [Path(file["filename"]) for file in split.cache_files[:1]]
    for table in (split.data, *(Dataset.from_file(str(path)).data for path in cached if path.is_file())):
        for column in {"Text", "text"}.intersection(table.column_names):
            if name := official_texts(map(str, table[column].to_pylist())):
                return name
    return _given_name(split)


def _given_name(split: Any) -> str | None:
    name = split.info.dataset_name if isinstance(split, Dataset | IterableDataset) else None
    return None if name in FILE_BUILDERS else NAMED_DATA_SET + re.sub(r"[^\w.-]", "-", str(name))


def named_splits(data: Mapping[str, Any], name: str) -> dict[str, Any]:
    """A `DatasetDict`'s splits under our names for them."""
    found: dict[str, Any] = {}
    for own_name, split in data.items():
        role = SPLIT_NAMES.get(str(own_name).lower())
        if role in found:
            raise InputError(f"{name}: it has two {role} splits; give one of them")
        if role:
            found[role] = split
        else:
            logger.warning("%s: the split %s is passed over, as none of train, validation and test", name, own_name)
    return found


def read_stored(path: str | Path, role: str, **options: Any) -> dict[str, list[Record]]:
    """The splits of a folder, or of `owner/name` or `owner/name:config` on the Hub. A lone one is the split `role`."""
    is_folder = Path(path).is_dir()
    repository, _, config = str(path).partition(":")
    try:
        data = datasets.load_from_disk(str(path)) if is_folder else datasets.load_dataset(repository, config or None)
    except Exception as error:  # those of datasets, Arrow, the Hub and its HTTP client share no base
        problem = "not a whole saved data set" if is_folder else "no such file, and it was not loaded from the Hub"
        raise InputError(f"{path}: {problem} ({' '.join(str(error).split())})") from error
    if isinstance(data, Dataset):
        splits = {role: data}
    else:
        splits = {role: next(iter(data.values()))} if len(data) == 1 else named_splits(data, str(path))
    return {split: to_records(rows, f"{path} ({split})", **options) for split, rows in splits.items()}
