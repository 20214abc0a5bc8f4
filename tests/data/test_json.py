import datetime
import decimal
import io
import json
import subprocess
import sys

import pytest

from dimasqp.data import Record, read_records, to_json, write_records
from dimasqp.system.errors import InputError

SOUP = {"aspect": "soup", "category": "FOOD#QUALITY", "opinion": "cold", "valence": 3.1, "arousal": 6.0}
ITEM = {"Aspect": "soup", "Category": "FOOD#QUALITY", "Opinion": "cold", "VA": "3.10#6.00"}
ROW = {"ID": "007", "Text": "The soup was cold.", "Quadruplet": [ITEM]}
LINE = json.dumps(ROW)


def line(**changes):
    return json.dumps(ROW | {"Quadruplet": [ITEM | changes]})


def test_a_prediction_is_written_and_read_as_documented(read):
    quad = SOUP | {"score": 0.93, "aspect_span": [4, 8], "opinion_span": [13, 17]}
    record = Record("007", ROW["Text"], [quad], {"Shop": "North"})
    item = ITEM | {"Score": 0.93, "AspectSpan": [4, 8], "OpinionSpan": [13, 17]}
    row = ROW | {"Quadruplet": [item], "Fields": {"Shop": "North"}}
    assert to_json(record) == row
    assert read("a.jsonl", json.dumps(row)) == [record]


@pytest.mark.parametrize(
    ("labels", "quads"),
    [
        ({}, None),
        ({"Quadruplet": []}, []),
        ({"Triplet": [{"Aspect": "NULL", "Opinion": " cold"}]}, [{"aspect": None, "opinion": " cold"}]),
        ({"Aspect_VA": [{"Aspect": "soup", "VA": "5#16.5"}]}, [{"aspect": "soup", "valence": 5, "arousal": 16.5}]),
        ({"Aspect": ["soup", "soup"]}, [{"aspect": "soup"}, {"aspect": "soup"}]),
        ({"quadruplet": [{"aspect": "soup", "Polarity": "negative"}]}, [{"aspect": "soup", "polarity": "negative"}]),
        ({"Triplet": [{"Aspect": "soup", "AspectSpan": [0, 3]}]}, [{"aspect": "soup"}]),
    ],
)
def test_every_subtasks_list_becomes_quads(read, labels, quads):
    assert read("a.jsonl", json.dumps({"ID": 7, "Text": ROW["Text"]} | labels)) == [Record("7", ROW["Text"], quads)]


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [f"\ufeff{LINE}\r\n \r\n", json.dumps([ROW]), json.dumps([ROW], indent=2), json.dumps({"data": [ROW]}, indent=1)],
)
def test_the_layout_of_the_json_does_not_matter(read, name, content):
    assert read(name, content) == [Record("007", ROW["Text"], [SOUP])]


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_json_that_was_copied_from_a_chat(read, name):
    assert read(name, f"```json\n{LINE}\n```\n") == [Record("007", ROW["Text"], [SOUP])]


def test_blank_texts_keep_their_rows_and_get_numbers(read):
    records = read("a.jsonl", '{"text": null}\n{"text": NaN}\n\n{"text": "Ok.", "Shop": "N", "Error": 0}\n')
    assert records == [Record("1", ""), Record("2", ""), Record("3", "Ok.", fields={"Shop": "N", "Error": 0})]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"ID": "2", ', "malformed JSON"),
        ('{"ID": "2", "Aspect": ["soup"]}', "labels without a text"),
        ("[1]", "expected an object"),
        ('{"Text": ["a"]}', "must be text"),
        ('{"Text": "a", "Quadruplet": "soup"}', "must be a list"),
        ('{"Text": "a", "Quadruplet": [{"Aspekt": "a"}]}', "a quad must be"),
        (line(VA="high#6"), "'high' is not a number"),
        (line(VA="nan#6"), "not a number"),
        (line(VA=6), "two numbers"),
        (line(AspectSpan=4), r"\[start, end\]"),
        (LINE, "repeated ID '007', first used on line 1"),
        ("[" * 100_000, "nested deeper"),
        ('{"Text": "a", "x": ' + "[" * 200 + "]" * 200 + "}", "nested deeper"),
        ('{"ID": ' + "9" * 5000 + "}", "too many digits"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(read, bad, cause):
    with pytest.raises(InputError, match=rf"a\.jsonl, line 3.*{cause}"):
        read("a.jsonl", f"{LINE}\n\n{bad}\n")


def test_an_unknown_key_of_a_quad_is_reported(read, caplog):
    read("a.jsonl", line(Opinoin="cold"))
    assert "line 1: 'Opinoin' is no part of a quad" in caplog.text


@pytest.mark.parametrize("options", [{"labels": False}, {"unique_ids": False}])
def test_the_predictions_of_an_export_may_repeat_its_ids(read, options):
    records = read("a.jsonl", f'{LINE}\n{LINE}\n{{"ID": "007", "Text": "", "Error": "too long"}}', **options)
    assert records == [Record("007", ROW["Text"], [SOUP])] * 2 + [Record("007", "", error="too long")]


def test_a_submission_keeps_the_best_of_each_official_key(read):
    quads = [
        SOUP | {"score": 0.5},
        SOUP | {"aspect": "Soup", "score": 0.9, "aspect_span": [0, 4]},
        SOUP | {"category": "FOOD#STYLE", "score": 0.7},
    ]
    record = Record("1", "Soup, cold soup", quads, {"Shop": "N"})
    best = ITEM | {"Aspect": "Soup"}
    row = to_json(record, 3, submission=True)
    assert row == {"ID": "1", "Quadruplet": [best, ITEM | {"Category": "FOOD#STYLE"}]}
    assert to_json(record, 2, True)["Triplet"] == [{"Aspect": "Soup", "Opinion": "cold", "VA": "3.10#6.00"}]
    assert to_json(record, 1, True)["Aspect_VA"] == [{"Aspect": a, "VA": "3.10#6.00"} for a in ("soup", "Soup", "soup")]
    assert to_json(record, "terms")["Quadruplet"][1] == {"Aspect": "Soup", "Score": 0.9, "AspectSpan": [0, 4]}
    assert read("a.jsonl", json.dumps(row), require_text=False)[0].text == ""


def test_a_submission_never_invents_a_va():
    with pytest.raises(InputError, match=r"ID '1'.*valence"):
        to_json(Record("1", "soup", [{"aspect": "soup"}]), 1, submission=True)


def test_fields_and_lone_surrogates_survive(tmp_path):
    fields = {"day": datetime.date(2024, 1, 2), "gap": float("nan"), "price": decimal.Decimal("1.50"), "raw": b"\xff"}
    write_records([Record("1", "half \ud83d", fields=fields)], tmp_path / "a.jsonl")
    expected = {"day": "2024-01-02", "gap": None, "price": "1.50", "raw": r"\xff"}
    assert list(read_records(tmp_path / "a.jsonl")) == [Record("1", "half \ud83d", fields=expected)]


def test_standard_input_is_read_as_it_comes(monkeypatch):
    source = io.BytesIO(b'{"Text": "Dim bulb."}\n' * 50_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
    assert next(read_records("-")) == Record("1", "Dim bulb.")
    assert source.tell() < 50_000


def test_importing_loads_no_large_library():
    large = {"torch", "transformers", "datasets", "pandas", "pyarrow", "python_calamine"}
    code = f"import sys, dimasqp.data; print(*{large} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
