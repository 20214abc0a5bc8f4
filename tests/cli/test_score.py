import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from dimasqp.cli import main

CASES = Path(__file__).parents[1] / "evaluation" / "official_scores.jsonl"
SOUP = {"Aspect": "soup", "Category": "FOOD#QUALITY", "Opinion": "cold", "VA": "2.00#7.00"}


def row(*quads, key="a", text="The soup was cold."):
    return {"ID": key, "Text": text, "Quadruplet": list(quads)}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(gold, predictions, *flags):
        for name, rows in {"gold.jsonl": gold, "pred.jsonl": predictions}.items():
            Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
        status = main(["score", "gold.jsonl", "pred.jsonl", *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out, parse_constant=pytest.fail) if "--json" in flags and out else out, err

    return run


def test_equals_the_official_script(run):
    for case in map(json.loads, CASES.read_text(encoding="utf-8").splitlines()):
        _, scores, err = run(case["gold"], case["predictions"], "--json", "--subtask", str(case["subtask"]))
        assert {key: scores[key] for key in case["expected"]} == pytest.approx(case["expected"], abs=1e-9, rel=0)
        assert "not in the text" not in err  # these files have no text


def test_clean_files_get_a_table_and_no_warning(run):
    status, out, err = run([row(SOUP)], [row(SOUP | {"VA": "3#6"})])
    assert (status, err) == (0, "")
    assert "| cF1 | 0.8750 |" in " ".join(out.split())


def test_ids_on_one_side_count_as_empty_on_the_other(run):
    _, scores, err = run([row(SOUP), row(SOUP, key="007")], [row(SOUP, key="7"), row(SOUP)], "--json")
    assert scores["cf1"] == 0.5
    assert "gold.jsonl, line 2: the ID '007' is not in pred.jsonl" in err
    assert "IDs that are not in the gold file: 1" in err


def test_undefined_figures_are_null(run):
    assert run([row(SOUP)], [], "--json")[1]["va_error"] is None
    assert run([row(SOUP)], [row(SOUP)], "--json", "--subtask", "1")[1] == {"rmse_va": 0, "pcc_v": None, "pcc_a": None}


@pytest.mark.parametrize(
    ("gold", "predicted", "cf1", "warnings"),
    [
        (row(SOUP | {"VA": None}), row(SOUP), 1, ["1 of 1 gold quads have no valence, so a match gets full credit"]),
        (row(SOUP | {"Category": ""}), row(SOUP), 1, ["no category, so it is not judged"]),
        (row({"Aspect": "soup"}), row(SOUP), 1, ["you may want --subtask 1"]),
        (row(SOUP), row(SOUP | {"VA": None}), 0, ["predictions that lack valence or arousal earn nothing"]),
        (row(SOUP), row(SOUP | {"VA": "2#9.5"}), 0, ["pred.jsonl, line 1: the VA value 9.5", "outside [1, 9]: 1"]),
        (row(SOUP | {"VA": "1#10"}), row(SOUP | {"VA": "2#9"}), 0.875, ["gold.jsonl, line 1: the VA value 10"]),
        (row(SOUP), row(SOUP | {"VA": "1.7e308#1.7e308"}), 0, ["outside [1, 9]: 1"]),
        (row(SOUP, text="Cold."), row(SOUP), 1, ["line 1: the aspect 'soup'", "their text: 1", "has another text"]),
        (row(SOUP), {"ID": "a", "Error": "too long"}, 0, ["pred.jsonl, line 1: too long", "scored as empty: 1"]),
    ],
)
def test_warnings(run, gold, predicted, cf1, warnings):
    _, scores, err = run([gold], [predicted], "--json")
    assert scores["cf1"] == pytest.approx(cf1)
    assert [warning for warning in warnings if warning not in err] == []


def test_a_gold_row_marked_as_an_error_is_not_judged(run):
    _, scores, err = run([row(SOUP), {"ID": "b", "Error": "too long"}], [row(SOUP), row(SOUP, key="b")], "--json")
    assert scores["cf1"] == 1
    assert "left out because they are marked as errors: 1" in err


@pytest.mark.parametrize(
    ("gold", "predictions", "flags", "message"),
    [
        ([{"ID": "a", "Text": "Dim bulb."}], [row()], [], "gold.jsonl: the file has no labels"),
        ([row()], [row()], [], "gold.jsonl: the file has no labels"),
        ([row(SOUP)], [{"ID": "a", "Text": "Dim bulb."}], [], "pred.jsonl: the file has no labels"),
        ([row(SOUP), {"ID": "b"}], [row()], [], "gold.jsonl, line 2: no labels"),
        ([row(SOUP)], [row(SOUP), row()], [], "pred.jsonl, line 2: repeated ID 'a'"),
        ([row(SOUP)], [row(SOUP), {"ID": "a", "Error": "too long"}], [], "pred.jsonl, line 2: repeated ID 'a'"),
        ([row(SOUP)], [row(SOUP | {"VA": "low#7"})], [], "pred.jsonl, line 1: valence 'low' is not a number"),
        ([row(SOUP)], [row(SOUP, key="b")], ["--subtask", "1"], "no VA for the aspect 'soup' of ID 'a'"),
        ([row({"Aspect": "soup"})], [row(SOUP)], ["--subtask", "1"], "no valence labels"),
        ([row(SOUP)], [row(SOUP)], ["--subtask", "terms", "--details"], "needs --subtask 2 or 3"),
    ],
)
def test_mistakes(run, gold, predictions, flags, message):
    status, out, err = run(gold, predictions, *flags)
    assert (status, out) == (2, "")
    assert message in err.splitlines()[-1]


def test_details(run):
    files = [row(SOUP | {"Category": "A|<b>\n"})], [row(SOUP)]
    details = run(*files, "--details", "--json")[1]["details"]
    assert details["loss"]["wrong_categories"] == 1
    assert r"| A\|\<B> | 1 | 0 | 1.0000 |" in " ".join(run(*files, "--details")[1].split())


def test_terms_against_quads(run):
    predicted = row({"Aspect": "soup", "AspectSpan": [4, 8]}, {"Aspect": "The", "AspectSpan": [0, 3]})
    _, scores, err = run([row(SOUP, SOUP | {"Aspect": "NULL"})], [predicted], "--subtask", "terms", "--json")
    assert (scores, err) == (pytest.approx({"f1": 2 / 3, "precision": 0.5, "recall": 1}), "")


def test_official_test_files_match_themselves(dimabsa_dir, capsys):
    for subtask, figure, best in [(1, "rmse_va", 0), (2, "cf1", 1), (3, "cf1", 1)]:
        path = str(dimabsa_dir / f"track_a/subtask_{subtask}/eng/eng_restaurant_test_task{subtask}.jsonl")
        assert main(["score", path, path, "--subtask", str(subtask), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)[figure] == best


def test_subtask_1_files_need_no_flag(run):
    gold, predicted = ({"ID": "a", "Aspect_VA": [{"Aspect": "soup", "VA": va}]} for va in ("2#7", "5#3"))
    assert run([gold], [predicted], "--json")[1]["rmse_va"] == 5


def test_rows_that_have_slipped_against_their_ids_are_refused(run):
    gold = [row(key="1", text="Hello."), row(SOUP, key="2")]
    status, _, err = run(gold, [row(SOUP, key="1")])
    assert status == 2 and "has the ID '1' here, and '2' in gold.jsonl" in err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_escape_codes_in_a_category_stay_text(run, flags):
    rows = [row(SOUP | {"Category": "\x1b[2Jodd\x9b\u202e\r"})]
    run(rows, rows)
    with redirect_stdout(StringIO()) as printed:
        assert main(["score", "gold.jsonl", "pred.jsonl", "--details", *flags]) == 0
    assert "odd" in printed.getvalue().lower() and printed.getvalue().replace("\n", "").isprintable()
