"""The train, validation and test records of a named corpus, of the user's files, or of both."""

import hashlib
import logging
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..system.errors import InputError
from .columns import normal
from .corpora import corpus_files, corpus_names, is_published, official_name
from .labelled import SPLIT_NAMES, check_labels, restored
from .reading import read_records, refuse_repeats
from .record import Record
from .values import as_text, shown

logger = logging.getLogger(__name__)

SPLITS = ("train", "validation", "test")

SPLIT_WORD = re.compile(r"(^|_)(train(ing)?|test(ing)?|dev|val(idation)?|h[oe]ld_?out)(_|$)")
SPLIT_COLUMN = re.compile(r"(split|(^|_|sub|data)set|partition|fold)$")
HUB_DATA_SET = re.compile(r"\w[\w.-]*/[\w-]+(\.\d[\w-]*)*(:[\w.-]+)?", re.ASCII)  # with no file's ending
FLAGS = {"", "0", "1", "true", "false", "yes", "no", "y", "n", "x"}


def text_key(text: str) -> str:
    """A checksum that is the same for texts that differ only in letter case, spacing or punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    content = "".join(character for character in folded if unicodedata.category(character)[0] not in "PZC")
    return hashlib.sha256((content or folded.strip()).encode(errors="replace")).hexdigest()[:16]


def text_keys(records: Iterable[Record]) -> set[str]:
    return {text_key(record.text) for record in records}


class Splits(dict[str, list[Record]]):
    published: frozenset[str] = frozenset()  # those that are a corpus's official files

    def apart(self, records: Sequence[Record], splits: Sequence[str], use: str = "train") -> list[Record]:
        """Texts to train or tune on, without those that these splits will score."""
        kept = list(records)
        for split in splits:
            if not any(record.quads for record in self.get(split, [])):
                continue
            scored, before = text_keys(self[split]), len(kept)
            kept = [record for record in kept if text_key(record.text) not in scored]
            if before and not kept:
                raise InputError(f"every text to {use} on is also in the {split} split, whose texts must be other ones")
            if len(kept) < before:
                logger.warning("Texts not to %s on, as they are in the %s split: %d", use, split, before - len(kept))
        return kept

    def separate(self) -> None:
        """Leave a text that is in two splits out of the earlier one, unless both are official files."""
        for split, use, later in (("train", "train", SPLITS[1:]), ("validation", "validate", SPLITS[2:])):
            if split in self:
                others = [other for other in later if not {split, other} <= self.published]
                self[split] = self.apart(self[split], others, use)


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
) -> Splits:
    """Read each of `splits` that exists, with the checks of `check_labels`. Only a test file may have no labels.

    A text that is in two splits is left out of the earlier one, unless both are official files.

    Args:
        name: A key of `CORPORA`, or several with commas between. Then each ID starts with its corpus, as `name/ID`.
            A name with a slash is a data set on the Hub.
        data_dir: A checkout of the DimABSA repository, or its `task-dataset` folder. The default is `$DIMABSA_DIR`;
            without either, the files are downloaded and cached.
        train_file, validation_file, test_file: Each takes the place of that split of the corpus. So does each
            split that `train_file` holds. It may be a folder of `save_to_disk`, or a data set on the Hub.
        splits: The splits to read.
        file_options: Those of `read_records`, for the three files.
        subtask: The one whose validation and test files to read from a corpus. The default is its fullest.
    """
    if not set(splits) <= set(SPLITS):
        raise InputError(f"splits must be a list drawn from {', '.join(SPLITS)}, not {splits!r}")
    if name and "/" in name and not train_file:
        name, train_file = None, name
    files = {split: file for split, file in zip(SPLITS, (train_file, validation_file, test_file), strict=True) if file}
    if name is None and not files:
        raise InputError("no data: give --dataset_name or --train_file")
    own: dict[str, list[Record]] = {}
    published = set()
    for role, path in files.items():
        # Only the training file may bring other splits with it.
        if wanted := [split for split in splits if split == role or (role == "train" and split not in files)]:
            found = read_named_splits(path, role, wanted, file_options or {})
            own |= {split: checked(split, records, path) for split, records in found.items()}
            published |= {role} if official_name(path) else {split for split in found if is_published(own[split])}
    official = read_corpora(corpus_names(name), [split for split in splits if split not in own], data_dir, subtask)
    loaded = Splits({split: records for split in splits if (records := (official | own).get(split)) is not None})
    loaded.published = frozenset({*published, *official})
    loaded.separate()
    return loaded


def read_corpora(
    names: list[str], splits: list[str], data_dir: str | Path | None, subtask: int | None
) -> dict[str, list[Record]]:
    loaded: dict[str, list[Record]] = {}
    for name in names:
        for split, path in corpus_files(name, splits, data_dir, subtask).items():
            records = checked(split, list(read_records(path)), path)
            if len(names) > 1:  # translations share their IDs
                records = [replace(record, id=f"{name}/{record.id}", corpus=name) for record in records]
            loaded.setdefault(split, []).extend(records)
    return loaded


def checked(split: str, records: list[Record], path: str | Path) -> list[Record]:
    return with_labels(split, list(refuse_repeats(iter(records))), path)


def with_labels(split: str, records: list[Record], path: str | Path) -> list[Record]:
    if split == "test" and records and not any(record.quads for record in records):
        for record in records:
            record.quads = None  # a table or XML file cannot tell "not labelled" from "no opinion" in a single row
        return records
    return check_labels(records, path)


def read_named_splits(
    path: str | Path, role: str, wanted: Sequence[str], options: Mapping[str, Any]
) -> dict[str, list[Record]]:
    """Those of the `wanted` splits that it holds. If it holds no more than one, that is the split `role`."""
    if is_data_set(path):
        from .dataset_reading import read_stored  # `datasets` is slow to import

        found = read_stored(path, role, **options)
        found = (len(found) == 1 and split_by_column(found.get(role, []))) or found
        held = list(found)
    elif len(places := split_places(path)) > 1:
        held = list(places)
        found = {split: read_together(places[split], options) for split in wanted if split in places}
    else:
        records = list(map(restored, read_records(path, unique_ids=False, **options)))
        found = split_by_column(records) or {role: records}
        held = list(found)
    if role not in held:
        raise InputError(f"{path}: it holds the splits {' and '.join(held)}, and no {role} split")
    return {split: found[split] for split in wanted if split in found}


def is_data_set(path: str | Path) -> bool:
    """Whether `datasets` reads it. A mistyped name in a folder that exists is not looked for on the Hub."""
    if os.path.isdir(path):  # noqa: PTH112 (`Path` raises for too long a name)
        return any(Path(path, name).is_file() for name in ("state.json", "dataset_dict.json"))
    return bool(HUB_DATA_SET.fullmatch(str(path))) and not os.path.exists(Path(path).parent)  # noqa: PTH110


def split_places(path: str | Path) -> dict[str, list[Path]]:
    """Each split's files or subfolders. Those like `split=test` are a column, and not counted here."""
    if not os.path.isdir(path):  # noqa: PTH112
        return {}
    from .formats.parquet import find_parts

    folder = Path(path)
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
    parts = {path: list(map(restored, read_records(path, **options))) for path in paths}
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
        cells = [normal(as_text(record.fields.get(column))) for record in records]
        splits = [SPLIT_NAMES.get(cell) for cell in cells]
        if None not in splits and len(set(splits)) > 1:
            pairs = list(zip(splits, records, strict=True))
            return {split: [row for own, row in pairs if own == split] for split in SPLITS if split in splits}
        if None in splits and len(set(cells)) > 1 and seems_to_split(normal(column), set(cells)):
            odd = records[splits.index(None)]
            problem = f"the {shown(column)} {shown(odd.fields.get(column))} is none of train, validation and test"
            raise InputError(f"{odd.source}: {problem}; give each row of this column one of them, or delete it")
    return {}


def seems_to_split(name: str, cells: set[str]) -> bool:
    """True of `is_test`, and of "train" beside "holdout". False of "train" beside "bus"."""
    telling = {cell for cell in cells if cell in SPLIT_NAMES or SPLIT_WORD.match(cell)}
    has_only_splits = len(cells) <= len(SPLITS) and telling == cells - {""}
    has_both = {"train", "test"} <= set(map(SPLIT_NAMES.get, cells))
    is_named = (SPLIT_COLUMN.search(name) and telling) or (SPLIT_WORD.search(name) and cells <= FLAGS)
    return name == "split" or has_only_splits or has_both or bool(is_named)
