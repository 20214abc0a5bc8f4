import csv
import io
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dimasqp.data import Record, read_records, write_records
from dimasqp.data.formats import workbook_writing as xlsx
from dimasqp.data.formats.delimited import write_delimited
from dimasqp.system.errors import InputError

PIECES = [
    "=",
    "+",
    "-",
    "@",
    "'",
    '"',
    ",",
    ";",
    "\t",
    "\r",
    "\n",
    " ",
    "\0",
    "\x1b",
    "\uffff",
    "\u200b",
    "_x000D_",
    "_x005F_",
]
WORDS = ["007", "NULL", "#N/A", "text", "-5", "汤", "😡", "a"]
texts = st.lists(st.sampled_from(PIECES + WORDS), max_size=6).map("".join)
levels = st.integers(100, 900).map(lambda level: level / 100)


@st.composite
def quads(draw, text):
    quad = {"category": "A#B"} | draw(
        st.fixed_dictionaries({}, optional={"valence": levels, "score": levels, "column": st.just("=Liked")})
    )
    for name in draw(st.sets(st.sampled_from(["aspect", "opinion"]))):
        start, end = sorted(draw(st.tuples(st.integers(0, len(text)), st.integers(0, len(text)))))
        is_explicit = text[start:end].strip()
        quad[name], quad[f"{name}_span"] = (text[start:end], [start, end]) if is_explicit else (None, None)
    return quad


@st.composite
def predictions(draw):
    names = draw(
        st.sets(st.sampled_from(["Shop", "score", "Text", "input_score", "Error", "=x", "VA", "Column"]), max_size=3)
    )
    return [
        Record(
            draw(st.sampled_from(["", "00", "=", "'-"])) + str(number),
            text,
            draw(st.lists(quads(text), max_size=2)) if text.strip() else [],
            {name: draw(texts) for name in sorted(names)},
        )
        for number, text in enumerate(draw(st.lists(texts, max_size=4)))
    ]


@pytest.mark.parametrize("ending", ["jsonl", "csv", "tsv", "xlsx"])
@given(predictions())
@example([Record(key, text, []) for key, text in (("007", "Slow lift."), ("8", "Ok."), ("9", "Slow lift."))])
@example([Record("1", "_x000D_x000D_ _x0041\r <b>&amp;", [])])
@example([Record("1", "Long.", None, error="too long"), Record("2", "Ok.", [{"aspect": "Ok", "polarity": "neutral"}])])
def test_what_is_written_reads_back_unchanged(tmp_path_factory, ending, records):
    path = tmp_path_factory.mktemp("written") / f"a.{ending}"
    assert write_records(iter(records), path) == len(records)
    assert list(read_records(path)) == records


@pytest.mark.parametrize("ending", ["jsonl", "csv", "tsv", "xlsx", "parquet"])
def test_an_unread_language_is_kept_beside_the_quads(tmp_path, ending):
    records = [
        Record("1", "Ok.", [], {"unread_language": "mine"}),
        Record("2", "寒い", [{"category": "A#B"}], {"unread_language": "mine"}, unread_language="ja"),
        Record("3", "Soğuk", [], {"unread_language": "mine"}, unread_language="tr"),
    ]
    for some in (records, records[:1]):
        write_records(some, tmp_path / f"a.{ending}")
        assert list(read_records(tmp_path / f"a.{ending}")) == some


def test_csv_has_the_documented_layout_and_no_formula(tmp_path):
    quad = {"aspect": None, "opinion": "cold", "valence": 3.104, "score": 0.9, "opinion_span": [1, 5]}
    records = [Record("1", "=cold", [quad], {"score": "-5"}), Record("2", "-5", [], {"Shop": "@home"})]
    write_records(records, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfid,text,aspect,category,opinion,valence,arousal,")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as stream:
        header, first, second = csv.reader(stream)
    assert header[7:] == ["score", "aspect_start", "aspect_end", "opinion_start", "opinion_end", "input_score", "Shop"]
    assert first == ["1", "'=cold", "NULL", "", "cold", "3.1", "", "0.9", "", "", "1", "5", "-5", ""]
    assert second == ["2", "'-5", *[""] * 11, "'@home"]


@pytest.mark.parametrize("ending", ["jsonl", "csv", "tsv", "xlsx", "parquet"])
def test_reviews_that_share_an_id_or_everything_stay_apart(tmp_path, ending):
    rows = list(read_records(Path(__file__).with_name("exports") / "product_ids.csv"))
    quads = [{"aspect": "The", "valence": 7.5}, {"aspect": "was", "valence": 6}]
    records = [replace(row, quads=quads) for row in rows * 2] + [replace(rows[0], text="", quads=[])] * 2
    write_records(records, tmp_path / f"a.{ending}")
    assert list(read_records(tmp_path / f"a.{ending}", unique_ids=False)) == records


def test_a_corrected_table_keeps_reviews_with_one_id_apart(read):
    rows = "id,text,aspect,id_occurrence\nP1,Tea and cake,Tea,2\nP1,Tea and cake,Tea,\nP1,Tea and cake,cake,2"
    assert [len(record.quads) for record in read("a.csv", rows, unique_ids=False)] == [2, 1]


def test_without_occurrences_the_same_labels_on_another_day_are_another_review(read):
    rows = [f"P1,Tea and cake,{aspect},{day}" for day in ("Mon", "Tue") for aspect in ("Tea", "cake")]
    records = read("a.csv", "\n".join(["id,text,aspect,Day", *rows]), unique_ids=False)
    assert [(record.fields["Day"], len(record.quads)) for record in records] == [("Mon", 2), ("Tue", 2)]


HIDDEN_FORMULAS = [
    "cold;=3+4;never again",
    "a\t=3+4\tb",
    "a\n=3+4\nb",
    'a;"=3+4";b',
    "a; =3+4;b",
    "a,=3+4,b",
    "a;@A1;-A1",
]


@pytest.mark.parametrize(("ending", "separator"), [("csv", ";"), ("csv", "\t"), ("tsv", ";"), ("tsv", ",")])
def test_no_formula_appears_under_another_separator(tmp_path, ending, separator):
    path = tmp_path / f"a.{ending}"
    write_records([Record("1", text, [], {text: text}) for text in HIDDEN_FORMULAS], path)
    rows = csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip(' "').startswith(("=", "+", "-", "@"))]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("separators", ["59", "9", "44", "44/59/9"])
def test_libreoffice_finds_no_formula(tmp_path, separators):
    for ending in ("csv", "tsv"):
        write_records([Record("1", text, []) for text in HIDDEN_FORMULAS], tmp_path / f"ours_{ending}.{ending}")
    (tmp_path / "bare.csv").write_text("a;=3+4;b\na\t=3+4\tb\na,=3+4,b\n")
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += [f"--infilter=Text - txt - csv (StarCalc):{separators},34,76", "--convert-to", "xlsx"]
    subprocess.run([*command, "bare.csv", "ours_csv.csv", "ours_tsv.tsv"], cwd=tmp_path, check=True)
    sheets = {path.stem: openpyxl.load_workbook(path).active for path in tmp_path.glob("*.xlsx")}
    live = {name: any(cell.data_type == "f" for row in sheet for cell in row) for name, sheet in sheets.items()}
    assert live == {"bare": True, "ours_csv": False, "ours_tsv": False}


def test_another_programs_apostrophe_is_kept(read):
    assert read("a.csv", "id,text\n1,'-- awful'\n")[0].text == "'-- awful'"


def test_xlsx_cells_stay_text(tmp_path):
    write_records([Record("007", "=1+1", [{"valence": 3.1}], {"order": 12345678901234567})], tmp_path / "a.xlsx")
    row = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    cells = [(cell.value, cell.data_type) for cell in row if cell.value is not None]
    assert cells == [("007", "s"), ("=1+1", "s"), (3.1, "n"), ("12345678901234567", "s")]


@pytest.mark.parametrize(
    ("name", "record", "message"),
    [
        ("a.xlsx", Record("9", "a" * 32_768), "ID '9': 'aaa.* is over"),
        ("a.xlsx", Record("9", "", fields={"note": "😡" * 16_384}), "ID '9': '😡.* is over"),
        ("a.xlsx", Record("9", "a", [{"aspect": "a"}] * 4), "no more than 5 rows"),
        ("a.csv", Record("9", "\ud83d", source="in.jsonl, line 4"), "in.jsonl, line 4.*surrogate"),
        ("a.txt", Record("9", "a"), "must end in"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(save, monkeypatch, name, record, message):
    monkeypatch.setattr(xlsx, "MAX_ROWS", 5)
    path = save(name, "earlier")
    with pytest.raises(InputError, match=message):
        write_records([Record("1", "Ok."), record], path)
    assert path.read_text() == "earlier"


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.xlsx"])
def test_a_failure_leaves_the_earlier_file_and_nothing_else(save, name):
    def records():
        yield Record("1", "Ok.")
        raise KeyboardInterrupt

    path = save(name, "earlier")
    with pytest.raises(KeyboardInterrupt):
        write_records(records(), path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["earlier"]


HARMLESS = st.text('a é,;"\t\r\n').filter(lambda text: not text.startswith(("\t", "\r")))


@given(st.lists(HARMLESS | st.none() | st.booleans() | st.integers() | st.floats(), min_size=2), st.sampled_from(",\t"))
def test_cells_are_written_as_the_standard_library_would(tmp_path_factory, row, delimiter):
    path, expected = tmp_path_factory.getbasetemp() / "cells.csv", io.StringIO()
    write_delimited([row], path, delimiter)
    csv.writer(expected, delimiter=delimiter).writerow(row)
    assert path.read_bytes().decode("utf-8-sig") == expected.getvalue()
