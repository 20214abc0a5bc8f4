"""Prediction files as earlier releases wrote them. Never rewrite these: users hold files like them."""

import csv
from pathlib import Path

import pytest

from dimasqp.cli import main

RELEASED = sorted((Path(__file__).parents[1] / "predictions").glob("v*/report.predictions.*"))


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.parent.name + path.suffix)
def test_released_predictions_give_the_table_they_gave(path, tmp_path):
    flags = ["--date", "Date", "--rating", "Stars", "--by", "Shop", "--csv", str(tmp_path / "table.csv")]
    assert main(["report", str(path), "-o", str(tmp_path / "page.html"), *flags]) == 0
    assert rows(tmp_path / "table.csv") == rows(path.with_name("table.csv"))
