import io
import json
import sys

import pytest

from dimasqp.cli import main
from dimasqp.data import Record, read_records, write_records


def convert(*arguments):
    return main(["convert", *map(str, arguments)])


def test_acos_through_a_workbook_keeps_its_polarity_and_invents_no_va(tmp_path, capsys):
    (tmp_path / "a.tsv").write_text("the tea was weak .\t1,2 DRINKS#QUALITY 0 3,4\n")
    assert convert(tmp_path / "a.tsv", "-o", tmp_path / "new" / "a.xlsx") == 0
    assert convert(tmp_path / "new" / "a.xlsx", "--subtask", "2") == 0
    item = {"Aspect": "tea", "Opinion": "weak", "Polarity": "negative", "AspectSpan": [4, 7], "OpinionSpan": [12, 16]}
    assert json.loads(capsys.readouterr().out) == {"ID": "1", "Text": "the tea was weak .", "Triplet": [item]}


def test_a_table_on_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("Nr;Notiz\n007;Süß\n".encode("cp1252"))))
    assert convert("-", "--text-column", "notiz", "--id_column", "Nr", "--encoding", "cp1252") == 0
    assert json.loads(capsys.readouterr().out) == {"ID": "007", "Text": "Süß"}


def test_leaving_trees_out_is_reported(tmp_path, capsys):
    (tmp_path / "a.conllu").write_text("1\tTea\t_\t_\t_\t_\t0\troot\t_\t_\n")
    assert convert(tmp_path / "a.conllu") == 0
    assert "dependency trees" in capsys.readouterr().err


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx", "jsonl", "parquet"])
def test_leaving_vectors_out_is_reported(tmp_path, capsys, ending):
    write_records([Record("1", "Tea", [{"aspect": "Tea", "vector": b"ab", "model": "m"}])], tmp_path / "a.jsonl")
    assert convert(tmp_path / "a.jsonl", "-o", tmp_path / f"b.{ending}") == 0
    [record] = read_records(tmp_path / f"b.{ending}")
    assert ("opinions' vectors" in capsys.readouterr().err) == ("vector" not in record.quads[0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.csv -o ./a.csv", "would overwrite the input"),
        ("absent.csv -o a.csv", "absent.csv: No such file"),
        ("a.csv -o b.html", "must end in"),
        ("a.csv -o b.csv --submission", "a submission is JSON Lines"),
        ("a.csv --encoding klingon", "no such encoding"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_no_file(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("text\nOk.\n")
    assert convert(*arguments.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert [file.read_text() for file in tmp_path.iterdir()] == ["text\nOk.\n"]
