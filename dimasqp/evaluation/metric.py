"""The scorer as an `evaluate` module."""

import inspect
from pathlib import Path
from typing import Any

from .scoring import score


def load_metric(**kwargs: Any) -> Any:
    """`evaluate.load("metrics/continuous_f1", **kwargs)`, from any folder and without the network."""
    import evaluate  # slow to import, and nothing else needs it

    return evaluate.load(str(Path(inspect.getfile(score)).with_name("continuous_f1.py")), **kwargs)
