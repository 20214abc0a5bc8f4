"""Scoring, the breakdown of errors, and the comparison of training runs."""

from pathlib import Path

# The scorer's one copy is in `metrics/continuous_f1`, which must stand alone as a Space. A wheel carries that folder
# as the subpackage `continuous_f1`; in a checkout, this gives it the same name.
if not Path(__file__).with_name("continuous_f1").is_dir():
    __path__.append(str(Path(__file__).resolve().parents[2] / "metrics"))
