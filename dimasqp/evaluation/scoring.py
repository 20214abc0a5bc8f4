"""The scorer. Its one source is `metrics/continuous_f1/scoring.py`, since that folder must stand alone as a Space."""

try:  # installing makes the folder a part of this package: see setup.py
    from .continuous_f1.scoring import *  # noqa: F403
except ModuleNotFoundError:  # a checkout that is not installed
    from metrics.continuous_f1.scoring import *  # noqa: F403
