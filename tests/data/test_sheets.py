"""Workbooks with several sheets, or with a cell far from the others."""

import datetime
import io
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from dimasqp.data import Record
from dimasqp.system.errors import InputError

EXPORTS = Path(__file__).with_name("exports")


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def test_several_sheets_are_one_table(read):
    content = saved(workbook(Jan=[["Review"], ["Ok"], ["Bad"]], Feb=[["Title"], [], ["Shop", "Comment"], ["N", "Ok"]]))
    records = read("a.xlsx", content, sheet=["Jan", "feb", "jan"])
    assert records == [
        Record("1", "Ok", fields={"sheet": "Jan"}),
        Record("2", "Bad", fields={"sheet": "Jan"}),
        Record("3", "Ok", fields={"Shop": "N", "sheet": "Feb"}),
    ]
    assert records[2].source.endswith("sheet 'Feb', row 4")
    assert read("a.xlsx", content, sheet="Jan") == [Record("1", "Ok"), Record("2", "Bad")]
    with pytest.raises(InputError, match=r"no sheet 'Mar'.*'Jan', 'Feb'"):
        read("a.xlsx", content, sheet=["Jan", "Mar"])


def test_ids_that_start_again_on_each_sheet_stay_distinct(read):
    content = saved(workbook(Jan=[["ID", "Review"], [1, "Ok"]], Feb=[["ID", "Review"], [1, "Ok"], [2, "Bad"]]))
    assert [record.id for record in read("a.xlsx", content, sheet=["Jan", "Feb"])] == ["1", "Feb!1", "2"]


def test_a_sheet_is_known_by_its_sentences(read):
    reviews = [["Sterne", "Kommentar"], [1, "Die Suppe war kalt"], [5, "Wir kommen gerne wieder"]]
    assert len(read("a.xlsx", saved(workbook(Summe=[["Monat", "Zahl"], ["Mai", 2]], Daten=reviews)))) == 2
    with pytest.raises(InputError, match=r"--sheet.*'Log', 'Daten'"):
        read("a.xlsx", saved(workbook(Log=[["Version", "Comment"], [1, "Draft"]], Daten=reviews)))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_a_stray_cell_takes_no_memory():
    code = """
import sys, dimasqp.data
for path in sys.argv[1:]:
    assert [record.text for record in dimasqp.data.read_records(path)] == ["Cold soup."]
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    paths = [EXPORTS / f"{name}.xlsx" for name in ("stray_bottom", "just_under", "other_sheet")]
    assert int(subprocess.check_output([sys.executable, "-c", code, *paths])) < 200_000  # kB


@pytest.mark.parametrize("stray", ["H9", "XFD1048576"])
def test_a_stray_cell_changes_no_other(read, stray):
    day = datetime.date(2026, 1, 2)
    book = workbook(A=[[], [None, "ID", None, "Shop", "Day", "Review"], [None, 7, None, "N", day, "Ok"], [], [None, 8]])
    book["A"]["B3"].number_format, book["A"]["F5"] = "000", "=) nice"
    book["A"].merge_cells("D3:D5")
    expected = read("a.xlsx", saved(book))
    assert [(record.id, record.text, record.fields["Shop"]) for record in expected] == [
        ("007", "Ok", "N"),
        ("8", "=) nice", "N"),
    ]
    book["A"][stray] = "x"
    records = read("a.xlsx", saved(book))
    assert records == expected and [record.source for record in records] == [record.source for record in expected]


def test_a_stray_cell_beside_one_column_is_no_header(read):
    book = workbook(A=[["Review"], ["Ok"], ["Bad"]])
    book["A"]["H9"] = "x"
    assert [record.text for record in read("a.xlsx", saved(book))] == ["Ok", "Bad"]


def test_cells_that_are_scattered_too_widely_are_refused_by_name(read):
    book = workbook(A=[["Review"]])
    for index in range(2, 1501):
        book["A"].cell(index, index, "x")
    with pytest.raises(InputError, match=r"sheet 'A'.*as far as BER1500"):
        read("a.xlsx", saved(book))
