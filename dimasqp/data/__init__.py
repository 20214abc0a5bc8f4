"""Files in, records out, and back. Importing this loads no large library."""

from .corpora import CORPORA
from .dataset import load_dataset, to_records
from .files import ReadOptions
from .formats.json_lines import to_json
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
    "load_dataset",
    "load_splits",
    "read_records",
    "to_json",
    "to_records",
    "write_records",
]
