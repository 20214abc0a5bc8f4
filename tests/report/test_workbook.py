"""The workbook, as other programs read it."""

import csv
import shutil
import subprocess
from contextlib import closing
from datetime import date

import openpyxl
import pytest
from python_calamine import CalamineWorkbook

from dimasqp.report import workbook

FORMULAS = ["=1+1", "+SUM(A1)", "@x", "-2+3", "{=1+1}", "007", "1e5", "http://example.com/a", "#N/A"]


@pytest.fixture
def sheets(figures, tmp_path):
    def read(rows, *flags):
        found = figures(rows, *flags, "--workbook", str(tmp_path / "coded.xlsx"))
        book = CalamineWorkbook.from_path(str(tmp_path / "coded.xlsx"))
        tables = {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}
        return found, {
            name: [dict(zip(head, row, strict=True)) for row in body] for name, (head, *body) in tables.items()
        }

    return read


def test_its_counts_are_the_pages(sheets, bank, bank_flags):
    figures, book = sheets([*bank, {"ID": "x", "Text": "Long.", "Error": "too long"}], *bank_flags)
    reviews = book["Reviews"]
    own = [(row["id"], row["Text"], {name: row[name] for name in ("Note", "Date", "Score", "App")}) for row in reviews]
    assert own == [(row["ID"], row["Text"], row["Fields"]) for row in bank]
    assert reviews[0]["date as read"] == date(2026, 1, 1)
    for theme, row in zip(figures["themes"], book["Themes"], strict=True):
        opinions = [
            each for each in book["Opinions"] if (each["side"], each["theme"]) == (theme["side"], theme["name"])
        ]
        flagged = {each["review_number"] for each in reviews if each[f"{theme['side']}: {theme['name']}"]}
        assert flagged == {each["review_number"] for each in opinions}
        assert (row["name"], row["reviews"], len(flagged)) == (theme["name"], theme["reviews"], theme["reviews"])
    assert {answer["text"] for answer in figures["answers"]} < {row["answer"] for row in book["Answers"]}
    assert book["Alerts"] == figures["alerts"]
    assert [(row["left out as"], row["id"]) for row in book["Left out"]] == [("failed", "x")]


def test_a_streaming_reader_sees_every_cell(sheets, bank, bank_flags, tmp_path):
    _, book = sheets(bank, *bank_flags)
    with closing(openpyxl.load_workbook(tmp_path / "coded.xlsx", read_only=True)) as streamed:
        tables = {sheet.title: list(sheet.values) for sheet in streamed}
    for name, (head, *body) in tables.items():
        assert len(body) == len(book[name]) and all(tuple(row) == head for row in book[name])


def test_contacts_are_masked_in_every_column(sheets, review):
    rows = [review("Mail ann@example.com", ("ann@example.com", "mail", "Mail", "2#6"), Author="bob@example.com")]
    assert "example.com" not in repr(sheets(rows))
    assert sheets(rows, "--show-contacts")[1]["Reviews"][0]["Author"] == "bob@example.com"


def test_a_date_is_kept_as_it_came_but_not_a_contact_beside_it(sheets, review):
    days = ["202403051030", "By ann@example.com on 5 May 2024"]
    _, book = sheets([review("Fine.", id=day[:2], Date=day) for day in days], "--date", "Date")
    assert [row["Date"] for row in book["Reviews"]] == [days[0], f"By {'•' * 15} on 5 May 2024"]


def test_nothing_is_lost_to_excels_limits(sheets, review, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 4)
    text = "So 😡 long. " * 4000
    _, book = sheets([review(text), *(review("Fine.", id=str(number)) for number in range(2, 6))])
    assert [row["id"] for row in book["Reviews"] + book["Reviews 2"]] == list("12345")
    first = book["Reviews"][0]["Text"].removesuffix(workbook.CONTINUED)
    assert first + "".join(row["text"] for row in book["Long cells"]) == text


@pytest.mark.skipif(not shutil.which("soffice"), reason="put LibreOffice's soffice on PATH to run this test")
def test_text_stays_text_in_libreoffice(sheets, review, tmp_path):
    sheets([review(text, (text, text, text, "2#6"), id=text, Note=text) for text in FORMULAS])
    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless", "--convert-to"]
    subprocess.run([*command, every_sheet, "coded.xlsx"], cwd=tmp_path, check=True, capture_output=True)
    for sheet, columns in {"Reviews": ("id", "Text", "Note"), "Opinions": ("aspect", "category", "opinion")}.items():
        with (tmp_path / f"coded-{sheet}.csv").open(encoding="utf-8", newline="") as stream:
            assert [[row[name] for name in columns] for row in csv.DictReader(stream)] == [
                [text] * 3 for text in FORMULAS
            ]
