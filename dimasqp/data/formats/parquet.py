"""Parquet files, read a batch at a time."""

from collections.abc import Iterator
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from ...errors import InputError
from ..columns import normal
from ..files import Input
from ..record import Record
from ..tables import read_table
from ..values import plain
from .json_lines import LIST_NAMES, read_objects


def read(stream: IO[bytes], file: Input) -> Iterator[Record]:
    """Read a flat table, or rows nested as in JSON Lines."""
    try:
        parquet = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        schema = parquet.schema_arrow
        batches = parquet.iter_batches(batch_size=1024, use_threads=False)
        rows: Iterator[tuple[int, Any]] = enumerate((plain(row) for batch in batches for row in batch.to_pylist()), 1)
        if any(normal(field.name) in (*LIST_NAMES, "aspect") and pa.types.is_nested(field.type) for field in schema):
            yield from read_objects(((f"{file.name}, row {number}", row) for number, row in rows), file)
        else:
            yield from read_table(schema.names, rows, file, file.name)
    except (pa.ArrowException, OSError, OverflowError, UnicodeError) as error:
        raise InputError(f"{file.name}: not a readable Parquet file ({error})") from error
