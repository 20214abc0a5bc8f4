"""Files in, records out, and back. Importing this loads no large library."""

from .corpora import CORPORA
from .files import ReadOptions
from .formats.json import to_json
from .reading import read_records
from .record import Quad, Record, Subtask
from .splits import load_splits
from .writing import write_records

__all__ = [
    "CORPORA",
    "Quad",
    "ReadOptions",
    "Record",
    "Subtask",
    "load_splits",
    "read_records",
    "to_json",
    "write_records",
]
