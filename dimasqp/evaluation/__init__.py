"""Scores, their breakdown by cause, and the comparison of runs. The scorer itself is `continuous_f1/scoring.py`."""

from importlib import resources
from pathlib import Path
from typing import Any

# `continuous_f1` is the folder metrics/continuous_f1, which must also stand alone as a Space. Installing copies it
# here (see setup.py); in a checkout, it is found where it lies.
__path__.append(str(Path(__file__).parents[2] / "metrics"))


def load_metric(**kwargs: Any) -> Any:
    """`evaluate.load("metrics/continuous_f1", **kwargs)`, from any folder and without the network."""
    import evaluate  # slow to import, and nothing else needs it

    return evaluate.load(str(resources.files(f"{__name__}.continuous_f1") / "continuous_f1.py"), **kwargs)
