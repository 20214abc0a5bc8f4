"""Records as Hugging Face datasets, and back."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
from datasets import Dataset, DatasetDict, Features, List, Value

from ..system.errors import InputError
from .arrow_quads import QUADS, QUADS_TYPE
from .record import Quad, Record
from .splits import SPLITS, load_splits

# The type of a column of quads. A key that a model leaves out is stored as `None`.
QUAD_FEATURES = Features.from_arrow_schema(pa.schema({QUADS: QUADS_TYPE}))[QUADS]


def load_dataset(
    name: str | None = None,
    *,
    data_dir: str | Path | None = None,
    train_file: str | Path | None = None,
    validation_file: str | Path | None = None,
    test_file: str | Path | None = None,
    splits: Sequence[str] = SPLITS,
    subtask: int | None = None,
) -> DatasetDict:
    """Return `load_splits` as datasets, with one column for each attribute of `Record`.

    Arrow gives every quad every key, so a quad's `labelled` lists those that it really has: a term of `None` is
    implicit if it is listed there, and not labelled otherwise. `fields` is JSON text.
    """
    files: dict[str, Any] = {"train_file": train_file, "validation_file": validation_file, "test_file": test_file}
    loaded = load_splits(name, data_dir=data_dir, splits=splits, subtask=subtask, **files)
    return DatasetDict({split: to_dataset(records) for split, records in loaded.items()})


def to_dataset(records: list[Record]) -> Dataset:
    rows = [to_row(record) for record in records]
    schema = features()
    return Dataset.from_dict({column: [row[column] for row in rows] for column in schema}, features=schema)


def to_row(record: Record) -> dict[str, Any]:
    row = vars(record) | {"fields": json.dumps(record.fields)}
    if record.quads:
        row["quads"] = [{**dict.fromkeys(Quad.__annotations__), **quad, "labelled": [*quad]} for quad in record.quads]
    try:
        json.dumps(row, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise InputError(f"{record.source}: holds a lone surrogate, which a dataset cannot store") from None
    return row


def features() -> Features:
    text, number, integers = Value("string"), Value("float64"), List(Value("int64"))
    quad = {
        **dict.fromkeys(("aspect", "category", "opinion", "polarity", "column"), text),
        **dict.fromkeys(("valence", "arousal", "score"), number),
        **dict.fromkeys(("aspect_span", "opinion_span"), integers),
        "labelled": List(text),
    }
    columns = {"id": text, "text": text, "quads": List(quad), "fields": text, "error": text, "source": text}
    return Features(columns | {"corpus": text, "words": List(integers), "heads": integers, "relations": List(text)})
