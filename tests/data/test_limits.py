"""Each limit in `docs/formats.md` is the code's, and lies exactly where it is said to."""

import json
from pathlib import Path

import pytest

from dimasqp.data import Record, categories, files, read_records, values, write_records
from dimasqp.data.formats import json as document
from dimasqp.data.formats import lines, sheet_xml, workbook, workbook_writing
from dimasqp.system.errors import InputError

DOCS = Path(__file__).parents[2] / "docs" / "formats.md"


@pytest.mark.parametrize(
    ("row", "limits"),
    [
        ("A line or CSV cell", [files.MAX_LINE]),
        ("A JSON document", [document.MAX_DOCUMENT]),
        ("Nesting", [values.MAX_DEPTH]),
        ("The labels on", [lines.MAX_LITERAL]),
        ("A workbook", [workbook.MAX_UNPACKED]),
        ("A sheet", [sheet_xml.MAX_AREA, sheet_xml.SMALL_AREA, sheet_xml.MAX_SPARSENESS]),
        ("XLSX output", [workbook_writing.MAX_ROWS, workbook_writing.MAX_COLUMNS, workbook_writing.MAX_CELL]),
        ("A file of categories", [categories.MAX_BYTES]),
    ],
)
def test_the_docs_state_the_codes_limit(row, limits):
    (line,) = [line for line in DOCS.read_text(encoding="utf-8").splitlines() if line.startswith(f"| {row}")]
    assert all(f" {limit:,} " in line for limit in limits)


def nested_xml(levels):
    return "<a>" * (levels - 2) + "<sentence><text>Ok</text></sentence>" + "</a>" * (levels - 2)


def nested_json(levels):
    return '{"text": "Ok", "a": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"


@pytest.mark.parametrize(
    ("name", "content", "limit", "lowered"),
    [
        ("a.xml", nested_xml, 100, None),
        ("a.jsonl", nested_json, 100, None),
        ("a.json", lambda levels: f"[{nested_json(levels)}]", 100, None),
        ("a.json", lambda levels: '{"text": "Ok", ' + '"a": {' * (levels - 1) + "}" * levels, 100, None),
        ("a.txt", lambda size: "Ok####[" + " " * (size - 2) + "]", 100_000, None),
        ("a.txt", lambda size: "a" * size + "\r\n", 30, "files.MAX_LINE"),
        ("a.csv", lambda size: 'id,text\n1,"' + "a\n".ljust(size, "a") + '"', 30, "formats.delimited.MAX_LINE"),
        ("a.json", lambda size: json.dumps(["a" * (size - 4)]), 30, "formats.json.MAX_DOCUMENT"),
    ],
)
def test_the_limit_is_read_and_one_more_is_refused(read, monkeypatch, name, content, limit, lowered):
    if lowered:
        monkeypatch.setattr(f"dimasqp.data.{lowered}", limit)
    assert len(read(name, content(limit))) == 1
    with pytest.raises(InputError, match=f"{name}.*limit of {limit:,}"):
        read(name, content(limit + 1))


def test_the_deepest_row_can_be_written_and_read_again(read, tmp_path):
    records = read("a.jsonl", nested_json(100))
    write_records(records, tmp_path / "b.jsonl")
    assert list(read_records(tmp_path / "b.jsonl")) == records


def test_a_sheets_area(tmp_path, monkeypatch):
    write_records([Record("1", "Ok", [])], tmp_path / "a.xlsx")  # two rows of twelve columns
    monkeypatch.setattr(sheet_xml, "MAX_AREA", 24)
    assert len(list(read_records(tmp_path / "a.xlsx"))) == 1
    monkeypatch.setattr(sheet_xml, "MAX_AREA", 23)
    with pytest.raises(InputError, match="as far as L2, over the limit of 23"):
        list(read_records(tmp_path / "a.xlsx"))


def test_the_columns_of_a_written_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_writing, "MAX_COLUMNS", 12)
    assert write_records([Record("1", "a" * 32_767)], tmp_path / "a.xlsx") == 1
    with pytest.raises(InputError, match="12 columns"):
        write_records([Record("1", "Ok", fields={"Shop": "N"})], tmp_path / "a.xlsx")


def test_the_size_of_a_file_of_categories(save):
    assert list(categories.read_categories(str(save("a.txt", "food, tea".ljust(2_000_000))))) == ["food", "tea"]
    with pytest.raises(InputError, match="limit of 2,000,000 bytes"):
        categories.read_categories(str(save("a.txt", "food, tea".ljust(2_000_001))))
