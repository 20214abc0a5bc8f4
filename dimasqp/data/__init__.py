"""Files in, records out, and back. Importing this loads no large library."""

from .corpora import CORPORA, Corpus
from .dataset import load_dataset, to_records
from .json_rows import to_json
from .labelled import read_labelled
from .reading import read_records
from .record import Quad, Record
from .splits import load_splits
from .writing import write_records

__all__ = [
    "CORPORA",
    "Corpus",
    "Quad",
    "Record",
    "load_dataset",
    "load_splits",
    "read_labelled",
    "read_records",
    "to_json",
    "to_records",
    "write_records",
]
