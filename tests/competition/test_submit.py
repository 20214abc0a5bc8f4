"""`dimasqp submit`, and the rules that it checks."""

import json
from zipfile import ZipFile

import pytest

from dimasqp import InputError
from dimasqp.cli import main
from dimasqp.competition.submission import check_file
from dimasqp.data import Record
from dimasqp.data.corpora import official_path

INPUTS = [Record("1", "Cold soup", [{"aspect": "soup"}])]
TRIPLET = {"Aspect": "soup", "Opinion": "Cold", "VA": "3.00#9.00"}


def submit(model, data_dir, output, *flags):
    return main(["submit", *map(str, [model, "--data_dir", data_dir, "-o", output, *flags])])


@pytest.mark.parametrize(("subtask", "flags"), [(1, []), (1, ["--subtask", 1]), (2, ["--subtask", 2]), (3, [])])
def test_the_zip_holds_official_files_that_score(overfitted, rater, made_up_dimabsa, tmp_path, capsys, subtask, flags):
    model = rater if (subtask, flags) == (1, []) else overfitted()
    both = ["--dataset_name", "rus_restaurant,ukr_restaurant", "--split", "validation"]
    assert submit(model, made_up_dimabsa, tmp_path / "s.zip", *both, *flags) == 0
    with ZipFile(tmp_path / "s.zip") as archive:
        assert archive.namelist() == [f"subtask_{subtask}/pred_{name}_restaurant.jsonl" for name in ("rus", "ukr")]
        predictions = archive.extract(archive.namelist()[1], tmp_path)
    gold = made_up_dimabsa / official_path("ukr_restaurant", "validation", subtask)
    capsys.readouterr()
    assert main(["score", str(gold), predictions, "--subtask", str(subtask), "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores["rmse_va"] < 0.7 if subtask == 1 else scores["cf1"] > 0.9


def test_a_failure_leaves_the_earlier_zip(overfitted, made_up_dimabsa, tmp_path, capsys):
    output = tmp_path / "s.zip"
    assert submit(overfitted(), made_up_dimabsa, output, "--dataset_name", "rus_restaurant") == 0
    assert b'"ID": "test3_0"' in ZipFile(output).read("subtask_3/pred_rus_restaurant.jsonl")
    assert "not of the form ENTITY#ATTRIBUTE" in capsys.readouterr().err
    earlier = output.read_bytes()
    for names, message in [
        ("rus_restaurant,ukr_restaurant", "ukr_restaurant has no test file"),
        ("jpn_finance", "give --subtask 1"),
        ("starter", "no corpus of the competition"),
    ]:
        assert submit(overfitted(), made_up_dimabsa, output, "--dataset_name", names) == 2
        assert message in capsys.readouterr().err
    assert output.read_bytes() == earlier and list(tmp_path.iterdir()) == [output]


@pytest.mark.parametrize(
    ("subtask", "rows", "message"),
    [
        (2, [], "no line for the ID"),
        (2, [{"ID": "1", "Triplet": [TRIPLET]}] * 2, "line 2: the ID .* is repeated"),
        (2, [{"ID": "1", "Quadruplet": []}], "expected the keys ID and Triplet"),
        (3, [{"ID": "1", "Quadruplet": [TRIPLET]}], "expected Aspect, Category, Opinion and VA"),
        (2, [{"ID": "1", "Triplet": [TRIPLET | {"VA": "3.0#6.00"}]}], "two decimals"),
        (2, [{"ID": "1", "Triplet": [TRIPLET | {"VA": "9.01#6.00"}]}], "from 1.00 to 9.00"),
        (2, [{"ID": "1", "Triplet": [TRIPLET, TRIPLET | {"Aspect": "Soup"}]}], "more than once"),
        (2, [{"ID": "1", "Triplet": [TRIPLET | {"Opinion": "cold"}]}], "not in the text"),
        (1, [{"ID": "1", "Aspect_VA": [{"Aspect": "tea", "VA": "5.00#5.00"}]}], "no VA for the aspect"),
    ],
)
def test_each_rule_is_checked(subtask, rows, message):
    with pytest.raises(InputError, match=message):
        check_file("pred.jsonl", [json.dumps(row).encode() for row in rows], INPUTS, subtask)
