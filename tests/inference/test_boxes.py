"""Columns that ask for one side, from a file's heading to the model."""

import json
import shutil

import pytest

from dimasqp import InputError
from dimasqp.cli import main
from dimasqp.data import read_records
from dimasqp.model.analyser import QuadAnalyser

SOUP = "The soup was cold."
HEADINGS = {
    "complaint": [
        *("Cons", "Disliked", "Negative_Review", "What didn't you like?", "What did you like least?"),
        *("What did you not like?", "What could we do better?", "What could be improved? (optional)"),
    ],
    "praise": ["pros", "Liked", "positiveReview", "What did you like most?"],
    None: [
        *("Review", "Pros and cons", "Pros / Cons", "What did you like or dislike?", "Considerations"),
        *("Anything you would like to add?", "How did you like your stay?"),
    ],
}


@pytest.fixture
def told(names_model, tmp_path, monkeypatch):
    """Each text that reaches the model, with its box. The model is in the folder `boxed`."""
    monkeypatch.chdir(tmp_path)
    config = shutil.copytree(names_model, tmp_path / "boxed") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_bytes()) | {"boxes": {"complaint": "cold", "praise": "nice"}}))
    seen, original = [], QuadAnalyser.__call__

    def watched(self, texts, **settings):
        seen.extend((text, settings.get("box")) for text in texts if text == SOUP)
        return original(self, texts, **settings)

    monkeypatch.setattr(QuadAnalyser, "__call__", watched)
    (tmp_path / "in.csv").write_text(f"Q1,Q2,Cons\n{SOUP},{SOUP},{SOUP}\n,,{SOUP}\n")
    return seen


@pytest.mark.parametrize(("heading", "side"), [(heading, side) for side, own in HEADINGS.items() for heading in own])
def test_a_heading_tells_the_side(heading, side, tmp_path):
    (tmp_path / "in.csv").write_text(f"id,{heading}\n1,{SOUP}\n")
    assert [record.box for record in read_records(tmp_path / "in.csv", text_column=heading)] == [side]


def test_a_flag_overrules_the_heading_and_names_the_text(tmp_path):
    (tmp_path / "in.csv").write_text(f"Review,Cons\nNice.,{SOUP}\n")
    assert [(each.text, each.box) for each in read_records(tmp_path / "in.csv", praise_column="cons")] == [
        (SOUP, "praise")
    ]
    with pytest.raises(InputError, match="cannot ask for both"):
        list(read_records(tmp_path / "in.csv", praise_column="Cons", complaint_column="Cons"))


FLAGS = ["--text-column", "Q1", "--text-column", "Cons", "--praise-column", "Q2"]


def test_predict_tells_each_columns_box_and_says_so_once(told, capsys):
    assert main(["predict", "boxed", "in.csv", *FLAGS, "-o", "out.jsonl"]) == 0
    assert told == [(SOUP, None), (SOUP, "complaint"), (SOUP, "complaint"), (SOUP, "praise")]
    assert capsys.readouterr().err.count("'Cons' asks for complaints, so") == 1


def test_a_model_without_boxes_reads_as_ever(told, names_model, capsys):
    assert main(["predict", str(names_model), "in.csv", *FLAGS, "-o", "out.jsonl"]) == 0
    assert told == [(SOUP, None)] * 4
    assert "has not learnt" in capsys.readouterr().err


def test_analyse_keeps_one_reading_of_a_text_for_each_box(told):
    for _ in range(2):
        assert main(["analyse", "in.csv", "--model", "boxed", *FLAGS, "-o", "page.html"]) == 0
    assert [box for _, box in told[:3]] == [None, "complaint", "praise"]
    assert [box for _, box in told[3:] if box] == []
