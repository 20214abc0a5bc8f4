"""The scorer as an `evaluate` module."""

from pathlib import Path
from typing import Any

from .continuous_f1 import scoring


def load_metric(**kwargs: Any) -> Any:
    """`evaluate.load("metrics/continuous_f1", **kwargs)`, from any folder and without the network."""
    import evaluate  # slow to import, and nothing else needs it

    return evaluate.load(str(Path(scoring.__file__).with_name("continuous_f1.py")), **kwargs)
