"""The splits inside one of the user's files or folders, as the names of its parts or a column tell them."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..system.errors import InputError
from .reading import read_records
from .record import Record
from .values import shown

SPLIT_NAMES = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "valid", "val", "dev", "development", "eval", "evaluation"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}


def read_named_splits(
    path: str | Path, role: str, wanted: Sequence[str], options: Mapping[str, Any]
) -> dict[str, list[Record]]:
    """Those of the `wanted` splits that it holds. If it holds no more than one, that is the split `role`."""
    places = split_places(Path(path)) if os.path.isdir(path) else {}  # noqa: PTH112 (`Path` raises for too long a name)
    if len(places) > 1:
        held = list(places)
        found = {split: read_together(places[split], options) for split in wanted if split in places}
    else:
        records = list(read_records(path, unique_ids=False, **options))
        found = split_by_column(records) or {role: records}
        held = list(found)
    if role not in held:
        raise InputError(f"{path}: it holds the splits {' and '.join(held)}, and no {role} split")
    return {split: found[split] for split in wanted if split in found}


def split_places(folder: Path) -> dict[str, list[Path]]:
    """Each split's files or subfolders. Those like `split=test` are a column, and not counted here."""
    from .formats.parquet import find_parts

    places: dict[str, list[Path]] = {}
    unclear = []
    for part in find_parts(folder):
        steps = [step for step in (*reversed(part.parents), part) if "=" not in step.name and splits_in(step.name)]
        named = {split for step in steps for split in splits_in(step.name)}
        if len(named) != 1:
            unclear.append(part)
        elif folder / steps[0] not in (own := places.setdefault(named.pop(), [])):
            own.append(folder / steps[0])
    if places and unclear:
        raise InputError(
            f"{folder}: it is divided into splits, but {unclear[0]} is not named for one of them; "
            "rename it, or give each split's file"
        )
    return places


def splits_in(name: str) -> set[str]:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)
    stems = (word.lower().removesuffix("set") for word in words)
    return {SPLIT_NAMES[stem] for stem in stems if stem in SPLIT_NAMES}


def read_together(paths: Sequence[Path], options: Mapping[str, Any]) -> list[Record]:
    """A text's rows may go on in the next file. Files that each count their IDs from 1 put their number before them."""
    parts = {path: list(read_records(path, **options)) for path in paths}
    texts: dict[str, str] = {}
    ids_clash = any(texts.setdefault(row.id, row.text) != row.text for rows in parts.values() for row in rows)
    joined: dict[str, Record] = {}
    for number, records in enumerate(parts.values(), 1):
        for record in records:
            name = f"{number}/{record.id}" if ids_clash else record.id
            if first := joined.get(name):
                earlier = first.quads or []
                first.quads = earlier + [quad for quad in record.quads or [] if quad not in earlier]
            else:
                joined[name] = replace(record, id=name)
    return list(joined.values())


def split_by_column(records: Sequence[Record]) -> dict[str, list[Record]]:
    """By a column that names several splits and nothing else, whatever it is called. Empty if there is none."""
    for column in dict.fromkeys(name for record in records for name in record.fields):
        splits = [SPLIT_NAMES.get(str(record.fields.get(column)).strip().lower()) for record in records]
        if len(set(splits)) < 2:
            continue
        if None not in splits:
            groups: dict[str, list[Record]] = {}
            for split, record in zip(splits, records, strict=True):
                groups.setdefault(str(split), []).append(record)
            return groups
        if column.strip().lower() == "split" or {"train", "test"} <= set(splits):
            odd = records[splits.index(None)]
            value = shown(odd.fields.get(column))
            raise InputError(f"{odd.source}: the {shown(column)} {value} is none of train, validation and test")
    return {}
