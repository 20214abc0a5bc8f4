import csv
import json
import shutil
from importlib.resources import files

import pytest

from dimasqp.cli import main
from dimasqp.data import read_records
from dimasqp.inference.predictor import Predictor


@pytest.fixture
def predicted(monkeypatch):
    """The texts that reach the model."""
    texts, original = [], Predictor.predict

    def watched(self, records):
        texts.extend(record.text for record in records)
        return original(self, records)

    monkeypatch.setattr(Predictor, "predict", watched)
    return texts


@pytest.fixture
def analyse(overfitted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(overfitted(), "general")
    with (tmp_path / "in.csv").open("w", newline="") as stream:
        rows = [[f"0{1 + n % 2}/03/2026", "AB"[n % 2], "The soup was cold." + " " * n] for n in range(30)]
        csv.writer(stream).writerows([["Day", "Shop", "Review"], *rows])
    return lambda *flags, source="in.csv": main(["analyse", source, "-o", "out/page.html", *flags])


def test_it_reads_again_only_for_another_text_model_or_setting(analyse, predicted, tmp_path):
    assert analyse() == 0
    assert analyse("--by", "Shop", "--top", "3", "--json", "out/page.json") == 0
    assert len(predicted) == 30
    figures = json.loads((tmp_path / "out/page.json").read_text(encoding="utf-8"))
    assert (figures["source"], figures["topics"][0]["reviews"], len(figures["by"])) == ("in.csv", 30, 1)
    assert (tmp_path / "out/page.predictions.jsonl").read_text().count("\n") == 30

    with (tmp_path / "general/config.json").open("a") as config:
        config.write("\n")
    assert (analyse(), len(predicted)) == (0, 60)
    (tmp_path / "in.csv").write_text("Review\nNever again!\nThe soup was cold.\nNever again!\n")
    assert (analyse(), len(predicted)) == (0, 61)
    assert (analyse("--threshold", "0.9"), len(predicted)) == (0, 63)


@pytest.mark.parametrize("kept", [slice(10), slice(None, None, -1)])
def test_predictions_that_were_cut_or_replaced_are_made_again(analyse, predicted, tmp_path, kept):
    assert analyse() == 0
    path = tmp_path / "out/page.predictions.jsonl"
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[kept]))
    assert (analyse(), len(predicted), path.read_bytes()) == (0, 30, b"".join(lines))
    assert analyse("--threshold", "0.9") == 0
    assert [aside.read_bytes() for aside in path.parent.glob("*kept*")] == [b"".join(lines[kept])]


def test_a_killed_run_goes_on(analyse, predicted, tmp_path, monkeypatch):
    monkeypatch.setattr("dimasqp.model.text_batches.CHUNK_CHARACTERS", 100)
    watched = Predictor.predict

    def killed(self, records):
        if len(predicted) >= 10:
            raise KeyboardInterrupt
        return watched(self, records)

    monkeypatch.setattr(Predictor, "predict", killed)
    assert analyse() == 130
    assert not (tmp_path / "out/page.html").exists()
    monkeypatch.setattr(Predictor, "predict", watched)
    assert analyse() == 0
    assert len(predicted) == len(set(predicted)) == 30


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--by", "Town"], "no column 'Town'"),
        (["--date", "Day"], "row 2: '01/03/2026' could have the day or the month first"),
        (["--csv", "in.csv"], "overwrite the input"),
    ],
)
def test_mistakes_are_found_before_the_model_is_loaded(analyse, flags, message, monkeypatch, capsys):
    monkeypatch.delattr("dimasqp.inference.predictor.open_model")
    assert analyse(*flags) == 2
    assert message in capsys.readouterr().err


def test_a_row_with_two_text_columns_is_one_review(analyse, tmp_path):
    (tmp_path / "in.csv").write_text("Liked,Disliked\nThe soup was cold.,The soup was cold.\n,The soup was cold.\n")
    assert analyse("--text-column", "Liked", "--text-column", "Disliked", "--json", "page.json") == 0
    assert [len(record.quads) for record in read_records(tmp_path / "out/page.predictions.jsonl")] == [2, 1]
    figures = json.loads((tmp_path / "page.json").read_text(encoding="utf-8"))
    assert (figures["reviews"], figures["topics"][0]["reviews"], figures["topics"][0]["share"]) == (2, 2, 1)


def test_the_sample_makes_a_full_report(analyse, tmp_path):
    flags = ["--date", "Date", "--rating", "Stars", "--by", "Shop", "--json", "page.json"]
    assert analyse(*flags, source=str(files("dimasqp.report") / "sample/cafes.csv")) == 0
    figures = json.loads((tmp_path / "page.json").read_text(encoding="utf-8"))
    assert (figures["time"]["undated"], figures["rating"]["reviews"], len(figures["by"][0]["groups"])) == (0, 276, 4)


@pytest.mark.parametrize("ending", ["jsonl", "csv"])
def test_pasted_rows_count_once_by_either_road(analyse, tmp_path, ending):
    header, *rows = (files("dimasqp.report") / "sample/cafes.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (tmp_path / "in.csv").write_text("".join([header, *rows[:40] * 3]), encoding="utf-8")
    assert analyse("--json", "first.json") == 0
    assert main(["predict", "general", "in.csv", "-o", f"p.{ending}"]) == 0
    assert main(["report", f"p.{ending}", "-o", "second.html", "--json", "second.json"]) == 0
    for name in ("first.json", "second.json"):
        figures = json.loads((tmp_path / name).read_text(encoding="utf-8"))
        assert (figures["reviews"], figures["left_out"]["duplicates"]) == (40, 80)
