"""`analyse` with a model that has vectors: its store, its codebook and its other inputs."""

import json
import shutil
import sqlite3
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

import dimasqp
from dimasqp.cli import main
from dimasqp.data import read_records
from dimasqp.inference.predictor import Predictor
from tests.tiny import records

TEXTS = [f"{record.text} {number}" for number in range(5) for record in records()]
FRAME = pd.DataFrame({"Review": TEXTS, "Day": pd.date_range("2026-01-13", periods=len(TEXTS))})


@pytest.fixture(autouse=True)
def folder(names_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(names_model, "model")
    FRAME.to_csv("in.csv", index=False)


@pytest.fixture
def read(monkeypatch):
    """The reviews that reach the model."""
    texts, original = [], Predictor.predict
    monkeypatch.setattr(Predictor, "predict", lambda self, rows: texts.extend(rows) or original(self, rows))
    return texts


def analyse(*flags, inputs=("in.csv",), page="page"):
    """The figures, and the filed quads."""
    assert main(["analyse", *inputs, "-o", f"{page}.html", "--json", f"{page}.json", "--model", "model", *flags]) == 0
    return json.loads(Path(f"{page}.json").read_bytes()), [
        row.quads for row in read_records(f"{page}.predictions.jsonl")
    ]


def test_other_categories_and_new_rows_read_only_the_new_rows(read):
    _, first = analyse()
    assert len(read) == len(TEXTS)
    assert any("theme" in quad for quads in first for quad in quads)
    with Path("in.csv").open("a") as stream:
        stream.write("The soup was new.,2026-12-13\n")
    _, second = analyse("--categories", "hot,cold")
    assert len(read) == len(TEXTS) + 1
    assert {quad["category"] for quads in second for quad in quads} <= {"hot", "cold", "other"}


def test_the_codebook_files_as_the_run_that_wrote_it_and_the_order_of_rows_changes_nothing():
    _, first = analyse()
    FRAME[::-1].to_csv("in.csv", index=False)
    written = Path("page.codebook.yaml").read_bytes()
    assert analyse()[1] == first[::-1]
    assert Path("page.codebook.yaml").read_bytes() == written
    assert analyse("--categories", "page.codebook.yaml")[1] == first[::-1]


@pytest.mark.parametrize("flags", [[], ["--categories", "page.codebook.yaml"]])
def test_an_edited_codebook_is_never_overwritten(flags):
    analyse()
    edited = Path("page.codebook.yaml").read_text(encoding="utf-8") + "\nmine:\n  keywords: [soup]\n"
    Path("page.codebook.yaml").write_text(edited, encoding="utf-8")
    for _ in range(2):
        _, quads = analyse(*flags)
    assert Path("page.codebook.yaml").read_text(encoding="utf-8") == edited
    assert sorted(path.name for path in Path().glob("*.yaml")) == ["page.codebook-2.yaml", "page.codebook.yaml"]
    assert any(quad["category"] == "mine" for own in quads for quad in own) == bool(flags)


def test_a_corrected_sample_comes_out_as_it_was_corrected():
    analyse()
    assert main(["sample", "page.predictions.jsonl", "-n", "12", "-o", "sheet.csv"]) == 0
    sheet = pd.read_csv("sheet.csv", dtype=str, keep_default_na=False)
    sheet.loc[sheet["category"] != "", "category"] = "mine"
    sheet.to_csv("sheet.csv", index=False)
    figures, _ = analyse("--corrections", "sheet.csv")
    filed = {row.text: row.quads for row in read_records("page.predictions.jsonl")}
    keys = ("aspect", "opinion", "category", "valence")
    for row in read_records("sheet.csv"):
        assert [[quad[key] for key in keys] for quad in filed[row.text]] == [
            [q[key] for key in keys] for q in row.quads
        ]
    assert "12 corrected reviews. By cross-validation" in json.dumps(figures)


@pytest.mark.parametrize("road", ["p.parquet", "p.jsonl", "arrow"])
def test_vectors_in_a_file_give_the_same_report_with_nothing_read(road, read):
    _, expected = analyse()
    if road == "arrow":
        table = dimasqp.ArrowPredictor("model", "Review", vectors=True)(pa.Table.from_pandas(FRAME))
        pq.write_table(table, road := "p.parquet")
    else:
        assert main(["predict", "model", "in.csv", "--vectors", "-o", road]) == 0
    read.clear()
    assert (analyse(inputs=[road], page="second")[1], read) == (expected, [])


def test_another_models_vectors_are_refused(capsys):
    assert main(["predict", "model", "in.csv", "--vectors", "-o", "p.parquet"]) == 0
    assert main(["analyse", "p.parquet", "-o", "page.html"]) == 2
    assert "Give dimasqp analyse the model that made them" in capsys.readouterr().err
    assert main(["report", "p.parquet", "-o", "page.html"]) == 0
    assert "the report has no themes" in capsys.readouterr().err
    assert main(["predict", "model", "in.csv", "--vectors", "-o", "p.csv"]) == 2


@pytest.fixture(params=["general-0123456789ab", "general-multilingual-0123456789ab"])
def outdated(request, monkeypatch):
    """Predictions with the vectors of a shipped model that has had new weights since."""
    with monkeypatch.context() as patch:
        patch.setattr("dimasqp.inference.predictor.model_version", lambda name: request.param)
        assert main(["predict", "model", "in.csv", "--vectors", "-o", "old.parquet"]) == 0
    assert {quad["model"] for row in read_records("old.parquet") for quad in row.quads} == {request.param}
    return "old.parquet"


def test_a_report_counts_an_earlier_releases_quads_as_they_stand(outdated, read, capsys):
    def reported(path):
        assert main(["report", path, "-o", "page.html", "--json", "page.json"]) == 0
        figures = json.loads(Path("page.json").read_bytes())
        return figures["reviews"], figures["sides"], figures["topics"]

    found = reported(outdated)
    assert "the report has no themes" in capsys.readouterr().err
    assert (found[0], read) == (len(TEXTS), [])
    assert main(["predict", "model", "in.csv", "-o", "plain.parquet"]) == 0
    assert found == reported("plain.parquet")


def test_analyse_reads_an_earlier_releases_reviews_again(outdated, read, capsys):
    _, found = analyse(inputs=[outdated])
    assert "read again" in capsys.readouterr().err
    assert len(read) == len(TEXTS)
    assert found == analyse(page="second")[1]


@pytest.mark.parametrize("has_ids", [False, True])
def test_overlapping_files_are_one_table(has_ids):
    whole, _ = analyse("--date", "Day")
    frame = FRAME.assign(id=FRAME.index + 100) if has_ids else FRAME
    frame[:25].to_csv("first.csv", index=False)
    frame[15:].assign(Votes=3).rename(columns={"Day": "DAY"}).to_csv("second.csv", sep=";", index=False)
    figures, _ = analyse("--date", "Day", "--by", "source_file", inputs=["first.csv", "second.csv"], page="two")
    assert (figures["reviews"], figures["left_out"]["duplicates"]) == (len(TEXTS), 10)
    assert [entry["reviews"] for entry in figures["themes"]] == [entry["reviews"] for entry in whole["themes"]]


def test_a_review_that_was_exported_again_with_more_votes_counts_once():
    for name, votes in (("first.csv", 1), ("second.csv", 5)):
        Path(name).write_text(f"id,Review,Votes\nr7,The soup was cold when it came at last.,{votes}\n")
    assert analyse(inputs=["first.csv", "second.csv"])[0]["reviews"] == 1


def test_a_file_that_lacks_a_column_is_named(capsys):
    FRAME.rename(columns={"Day": "When"}).to_csv("second.csv", index=False)
    assert main(["analyse", "in.csv", "second.csv", "-o", "page.html", "--date", "Day"]) == 2
    assert "second.csv: no column 'Day'" in capsys.readouterr().err
    assert not list(Path().glob("page*"))


def test_a_frame_keeps_its_rows_and_counts_as_the_command_does(read):
    figures, _ = analyse("--date", "Day")
    frame = FRAME.assign(id=FRAME.index + 100)
    frame = pd.concat([frame, frame[:4]]).set_axis([f"r{number}" for number in range(len(TEXTS) + 4)])
    analysis = dimasqp.analyse(frame, text_column="Review", date="Day", model="model")
    pd.testing.assert_frame_equal(analysis.reviews[list(frame)], frame)
    assert analysis.reviews["any complaint"].isna().tolist() == [False] * len(TEXTS) + [True] * 4
    for entry in figures["themes"]:
        if not entry["name"].startswith("("):
            assert analysis.reviews[f"{entry['side']}: {entry['name']}"].sum() == entry["reviews"]
    read.clear()
    analysis.save("book.yaml")
    for codebook in (analysis.codebook, Path("book.yaml")):
        again = dimasqp.analyse(frame, "Review", date="Day", model="model", categories=codebook)
        pd.testing.assert_frame_equal(again.opinions, analysis.opinions)
    assert read == []


def test_mistakes_in_a_call_are_named():
    with pytest.raises(TypeError, match="'text_colum'"):
        dimasqp.analyse(FRAME, text_colum="Review")
    with pytest.raises(TypeError, match="not Series"):
        dimasqp.analyse(FRAME["Review"])
    with pytest.raises(dimasqp.InputError, match="categories: 'a' takes"):
        dimasqp.analyse(FRAME, categories={"a": {"theme": []}})


@pytest.mark.parametrize("is_database", [False, True])
def test_a_strangers_file_in_the_stores_place_is_left_whole(is_database, capsys):
    path = Path("page.readings.sqlite")
    if is_database:
        sqlite3.connect(path, isolation_level=None).execute("CREATE TABLE mine (x)").connection.close()
    else:
        path.write_text("my notes, " * 100)
    before = path.read_bytes()
    assert main(["analyse", "in.csv", "-o", "page.html", "--model", "model"]) == 2
    assert path.read_bytes() == before
    assert "page.readings.sqlite" in capsys.readouterr().err


def test_a_sheet_follows_later_edits_of_the_codebook():
    analyse()
    assert main(["sample", "page.predictions.jsonl", "-n", "20", "-o", "sheet.xlsx"]) == 0
    old = yaml.safe_load(Path("page.codebook.yaml").read_bytes())
    themes = [(name, about) for entry in old.values() for name, about in entry.get("themes", {}).items()]
    moved = {themes[0][0]: themes[0][1]} | {f"my {name}": about for name, about in themes[1:]}
    Path("mine.yaml").write_text(yaml.safe_dump({"all": {"themes": moved}}), encoding="utf-8")
    _, expected = analyse("--categories", "mine.yaml")
    _, corrected = analyse("--categories", "mine.yaml", "--corrections", "sheet.xlsx")
    assert [[(quad["category"], quad.get("theme")) for quad in quads] for quads in corrected] == [
        [(quad["category"], quad.get("theme")) for quad in quads] for quads in expected
    ]


def test_the_workbook_serves_as_corrections_even_where_it_masks_a_contact(capsys):
    FRAME.assign(Review=[f"{TEXTS[0]} Mail me at a@example.com", *TEXTS[1:]]).to_csv("in.csv", index=False)
    analyse("--workbook", "coded.xlsx")
    analyse("--categories", "page.codebook.yaml", "--corrections", "coded.xlsx")
    assert f"{len(TEXTS)} coded reviews, of which {len(TEXTS)} are in the input" in capsys.readouterr().err


def test_a_file_with_vectors_keeps_the_categories_that_it_was_predicted_with():
    assert main(["predict", "model", "in.csv", "--vectors", "--categories", "soup,keys", "-o", "p.parquet"]) == 0
    predicted = [[quad["category"] for quad in row.quads] for row in read_records("p.parquet")]
    assert [[quad["category"] for quad in quads] for quads in analyse(inputs=["p.parquet"])[1]] == predicted


def test_saving_replaces_no_input_and_no_edited_codebook():
    analysis = dimasqp.analyse("in.csv", model="model")
    for _ in range(2):
        analysis.save("book.yaml")
    with Path("book.yaml").open("a") as stream:
        stream.write("mine:\n")
    for name, message in {"in.csv": "overwrite an input", "book.yaml": "has been edited"}.items():
        with pytest.raises(dimasqp.InputError, match=message):
            analysis.save(name)
