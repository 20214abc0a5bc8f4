"""The commands of docs/monthly.md, on the shipped model."""

import json
import re
import shlex
from pathlib import Path

import pandas as pd

from dimasqp.cli import main
from dimasqp.data import read_records
from tests.loading.test_shipped import require

ROOT = Path(__file__).parents[2]


def test_the_second_month_keeps_the_edited_themes_and_raises_the_new_problem(tmp_path, monkeypatch, capsys):
    require("general")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/monthly.md").read_text(encoding="utf-8"), re.DOTALL)
    first, second = (
        [
            str(ROOT / word) if word.startswith("dimasqp/") else word
            for word in shlex.split(block.replace("\\\n", ""))[1:]
        ]
        for block in blocks
    )
    assert main(first) == 0
    complaints = [quad for row in read_records("cafes.predictions.jsonl") for quad in row.quads if quad["valence"] < 4]
    wifi = pd.Series(quad.get("theme") for quad in complaints if quad["aspect"] == "wifi").mode()[0]
    codebook = Path("cafes.codebook.yaml")
    edited = codebook.read_text(encoding="utf-8").replace(f"    {wifi}:", "    bad internet:")
    codebook.write_text(edited, encoding="utf-8")

    assert main(second) == 0
    assert "Reading 34 new texts" in capsys.readouterr().err
    assert codebook.read_text(encoding="utf-8") == edited
    figures = json.loads(Path("cafes.json").read_bytes())
    assert (figures["reviews"], figures["left_out"]["duplicates"]) == (311, 8)
    (alert,) = (alert for alert in figures["alerts"] if alert["period"] == "2027-01")
    assert re.search("cold|freezing|heating", alert["name"])
    assert f"{alert['name']}:" in Path("cafes.codebook-2.yaml").read_text(encoding="utf-8")
    (internet,) = (theme for theme in figures["themes"] if theme["name"] == "bad internet")
    assert internet["reviews"] >= 15
