import io
import json
import shutil
import subprocess
import sys

import openpyxl
import pytest

from dimasqp.cli import main
from dimasqp.data import read_records
from dimasqp.inference.predictor import Predictor

SOUP = "The soup was cold."


@pytest.fixture
def predict(overfitted, capsys, tmp_path, monkeypatch):
    """Run the command in a scratch folder. Returns its status, its rows on standard output, and standard error."""
    model = overfitted()
    monkeypatch.chdir(tmp_path)

    def predict(*arguments, model=model):
        capsys.readouterr()
        status = main(["predict", *map(str, [model, *arguments])])
        out, err = capsys.readouterr()
        return status, out if "--table" in arguments else [json.loads(line) for line in out.splitlines()], err

    return predict


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "reviews.csv"
    path.write_text(f"ID;Shop;Comment;Score\n007;A;{SOUP};1\n8;B;;2\n9;=1+1;{SOUP};3\n", encoding="utf-8-sig")
    return path


def test_a_text(predict):
    status, (row,), _ = predict("--text", SOUP)
    (quad,) = row["Quadruplet"]
    assert (status, quad["Aspect"], quad["AspectSpan"], quad["Category"]) == (0, "soup", [4, 8], "FOOD#QUALITY")


def test_a_table_keeps_markup_and_escape_codes_as_text(predict):
    _, table, _ = predict("--text", SOUP, "--text", "[red]\x1b[2J", "--table")
    assert "FOOD#QUALITY" in table and "[red]" in table and "\x1b" not in table


@pytest.mark.parametrize("ending", ["jsonl", "csv", "xlsx"])
def test_rows_keep_their_order_ids_and_columns(predict, export, ending):
    assert predict(export, "--text_column", "comment", "-o", f"out/opinions.{ending}")[0] == 0
    rows = list(read_records(f"out/opinions.{ending}"))
    assert [(row.id, row.fields["Shop"], len(row.quads)) for row in rows] == [
        ("007", "A", 1),
        ("8", "B", 0),
        ("9", "=1+1", 1),
    ]
    assert [path.name for path in export.with_name("out").iterdir()] == [f"opinions.{ending}"]
    if ending == "xlsx":
        assert all(cell.data_type != "f" for row in openpyxl.load_workbook("out/opinions.xlsx").active for cell in row)


def test_standard_input(predict, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{SOUP}\nNever again!\n".encode())))
    assert [row["Quadruplet"][0]["Opinion"] for row in predict()[1]] == ["cold", "Never again"]


@pytest.mark.parametrize(
    ("subtask", "key", "fields", "figure"),
    [
        (1, "Aspect_VA", {"Aspect", "VA"}, "pcc_v"),
        (2, "Triplet", {"Aspect", "Opinion", "VA"}, "cf1"),
        (3, "Quadruplet", {"Aspect", "Category", "Opinion", "VA"}, "cf1"),
    ],
)
def test_a_submission_for_each_subtask_scores(predict, labelled_file, tmp_path, capsys, subtask, key, fields, figure):
    assert predict(labelled_file, "--subtask", subtask, "--submission", "-o", "pred.jsonl")[0] == 0
    first = json.loads((tmp_path / "pred.jsonl").read_text(encoding="utf-8").splitlines()[0])
    assert (set(first), set(first[key][0])) == ({"ID", key}, fields)
    assert main(["score", str(labelled_file), "pred.jsonl", "--subtask", str(subtask), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[figure] > 0.9


def test_a_submission_has_no_repeats(predict):
    counts = [len(predict("--text", f"{SOUP} {SOUP}", *flags)[1][0]["Quadruplet"]) for flags in ([], ["--submission"])]
    assert counts == [2, 1]


def test_subtask_1_answers_the_official_input_in_order(predict, tmp_path):
    (tmp_path / "in.jsonl").write_text(json.dumps({"ID": "a", "Text": SOUP, "Aspect": ["bread", "soup", "soup"]}))
    _, (row,), _ = predict("in.jsonl", "--subtask", 1, "--submission")
    assert [item["Aspect"] for item in row["Aspect_VA"]] == ["bread", "soup", "soup"]


def test_an_over_long_text_is_refused_in_its_own_row(predict, tmp_path):
    (tmp_path / "in.txt").write_text(f"{'a' * 100_001}\n{SOUP}\n")
    status, (long, short), err = predict("in.txt")
    assert (status, len(short["Quadruplet"]), len(long["Text"])) == (1, 1, 100_001)
    assert "100,000" in long["Error"] and "in.txt, line 1" in err and "1 refused" in err


def test_a_killed_run_goes_on(predict, overfitted, tmp_path, monkeypatch):
    source, output = tmp_path / "in.txt", tmp_path / "out.csv"
    content = "".join(f"{SOUP} {number}\n" for number in range(30))
    source.write_text(content)
    monkeypatch.setattr("dimasqp.model.text_batches.CHUNK_CHARACTERS", 200)
    assert predict(source, "-o", "straight.csv", "--resume")[0] == 0
    output.write_text("earlier")
    seen, original = [], Predictor.predict

    def watched(self, records):
        if len(seen) == 10 and not (tmp_path / "go").exists():
            raise KeyboardInterrupt
        seen.extend(record.id for record in records)
        return original(self, records)

    monkeypatch.setattr(Predictor, "predict", watched)
    assert predict(source, "-o", output)[0] == 130 and output.read_text() == "earlier"
    with (tmp_path / "out.csv.partial.jsonl").open("a") as journal:
        journal.write('{"ID": "11", "Te')
    (tmp_path / "go").touch()

    assert "another model" in predict(source, "-o", output, "--resume", model=overfitted("roberta"))[2]
    assert "precision" in predict(source, "-o", output, "--resume", "--precision", "fp16")[2]
    assert "threshold" in predict(source, "-o", output, "--resume", "--threshold", 0.9)[2]
    source.write_text(content.replace("29", "92"))
    assert "another input" in predict(source, "-o", output, "--resume")[2]
    source.write_text(content)
    with monkeypatch.context() as upgrade:
        upgrade.setattr("dimasqp.inference.journal.version", lambda name: "99")
        assert "with another release of dimasqp." in predict(source, "-o", output, "--resume")[2]
    status, _, err = predict(source, "-o", output, "--threshold", 0.9)
    assert status == 0 and "out.csv.partial.jsonl holds the rows of an unfinished run" in err
    del seen[10:]
    assert predict(source, "-o", output)[0] == 0
    assert seen == [str(number) for number in range(1, 31)]
    assert output.read_bytes() == (tmp_path / "straight.csv").read_bytes()
    assert not list(tmp_path.glob("*partial*"))


def test_a_users_files_are_not_taken_for_a_journal(predict, tmp_path):
    own = {
        "out.jsonl.partial.jsonl": '{"Text": "Ok."}',
        "out.jsonl.partial.json": "{}",
        "out.jsonl.partial-2.jsonl": "",
    }
    for name, content in own.items():
        (tmp_path / name).write_text(content)
    assert predict("out.jsonl.partial.jsonl", "-o", "out.jsonl")[0] == 0
    assert {path.name: path.read_text() for path in tmp_path.glob("*partial*")} == own


def test_a_cell_or_a_files_name_cannot_steer_the_terminal(predict, tmp_path):
    name = "\x1b[2J\u202e\x9b.jsonl"
    assert "\\x1b[2J\\u202e\\x9b.jsonl" in predict(name)[2]
    (tmp_path / name).write_text('{"ID": "a", "Text": "Ok."}\n' * 2)
    status, _, err = predict(name)
    assert status == 0 and "repeated ID" in err and err.replace("\n", "").isprintable()


@pytest.mark.parametrize(("device", "message"), [("cuda:99", "finds no device cuda:99"), ("gpu", "give cpu, cuda")])
def test_a_device_that_is_not_there_is_named(predict, device, message):
    status, _, err = predict("--text", SOUP, "--device", device)
    assert status == 2 and message in err


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ('{"Text": "a"}\n{"Text": ', [], "in.jsonl, line 2"),
        ('{"ID": "a", "Text": "a"}\n{"ID": "b", "Text": []}', [], "in.jsonl, line 2"),
        ('{"ID": "a", "Text": "a"}\n{"ID": "a", "Text": "b"}', ["--submission"], "line 2: repeated ID"),
        ('{"Text": "a"}', ["--subtask", "1"], "line 1: subtask 1 needs the aspects"),
        ('{"Text": "a"}', ["-o", "./in.jsonl"], "overwrite the input"),
        ('{"Text": "a"}', ["-o", "out.pdf"], "must end in"),
        ('{"Text": "a"}', ["--text", "b"], "not both"),
        ('{"Text": "a"}', ["--fast"], "--fast"),
    ],
)
def test_a_mistake_gets_one_message_and_leaves_the_output_whole(predict, tmp_path, content, flags, message):
    (tmp_path / "in.jsonl").write_text(content)
    (tmp_path / "out.jsonl").write_text("earlier")
    status, _, err = predict("in.jsonl", "-o", "out.jsonl", *flags)
    assert (status, len(err.splitlines())) == (2, 1) and message in err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"in.jsonl": content, "out.jsonl": "earlier"}


def test_what_is_no_model_is_named(predict, encoders, overfitted, tmp_path):
    shutil.copytree(overfitted(), "mute", ignore=shutil.ignore_patterns("tokenizer*"))
    for model, message in [
        ("runs/absent", "no such folder"),
        (tmp_path, "config.json"),
        (encoders("bert"), "bert model"),
        ("mute", "tokenizer"),
    ]:
        status, _, err = predict("--text", SOUP, model=model)
        assert status == 2 and str(model) in err and message in err


def test_commands_that_need_no_model_load_no_torch(labelled_file):
    code = "import sys, dimasqp.cli as cli; cli.main(['score', *sys.argv[1:]]); assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", code, labelled_file, labelled_file], check=True)


@pytest.mark.parametrize("ending", ["jsonl", "csv", "xlsx"])
def test_each_text_column_is_analysed_and_named(predict, tmp_path, monkeypatch, ending):
    monkeypatch.setattr(Predictor, "__call__", lambda self, records: (self.predict([record]) for record in records))
    (tmp_path / "in.csv").write_text(f"Shop,Liked,Disliked\nN,{SOUP},Never again!\nS,,{SOUP}\nW,,\n")
    status, _, err = predict("in.csv", "--text-column", "Liked", "--text-column", "Disliked", "-o", f"out.{ending}")
    assert (status, err.count("text from 'Liked' and 'Disliked'")) == (0, 1) and "Predicted 3 rows" in err
    rows = list(read_records(f"out.{ending}"))
    assert [[(quad["column"], row.text[slice(*quad["opinion_span"])]) for quad in row.quads] for row in rows] == [
        [("Liked", "cold"), ("Disliked", "Never again")],
        [("Disliked", "cold")],
        [],
    ]


def test_a_given_aspect_is_rated_once_whatever_the_columns(predict, tmp_path):
    (tmp_path / "in.jsonl").write_text(json.dumps({"a": SOUP, "b": "Never again!", "Aspect": ["soup"]}))
    assert predict("in.jsonl", "--text-column", "a", "--text-column", "b", "--subtask", "1", "-o", "out.jsonl")[0] == 0
    assert [[quad["aspect"] for quad in row.quads] for row in read_records("out.jsonl")] == [["soup"]]


def test_a_table_goes_into_a_file_as_utf8(predict, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")  # what Windows makes of `> table.txt`
    monkeypatch.setattr(sys, "stdout", stream)
    assert predict("--text", "汤 😡", "--table")[0] == 0
    assert "汤 😡" in stream.buffer.getvalue().decode()


def test_predictions_that_do_not_fit_the_output_are_kept(predict, tmp_path):
    (tmp_path / "in.csv").write_text(f"text,note\n{SOUP},{'a' * 40_000}\n{SOUP},b\n")
    status, _, err = predict("in.csv", "-o", "out.xlsx")
    assert status == 2 and "kept in out.xlsx.partial.jsonl" in err
    assert [len(row.quads) for row in read_records("out.xlsx.partial.jsonl")] == [1, 1]
