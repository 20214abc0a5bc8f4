import datetime
import decimal
import re

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from dimasqp.data import Record, read_records
from dimasqp.data.formats import workbook as xlsx
from dimasqp.system.errors import InputError

EXPORT = [Record("007", "Slow lift, sadly.", fields={"Shop": "NA"}), Record("8", "NULL", fields={"Shop": "Süd"})]
HEADER = "id,text,aspect,category,opinion,valence,arousal,score,aspect_start,aspect_end\n"


@pytest.mark.parametrize("name", ["a.csv", "a.TSV", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [
        'ID,Shop,Comment\n007,NA,"Slow lift, sadly."\n8,Süd,NULL\n',
        "\ufeff id ;Shop; REVIEW TEXT \r\n007;NA;Slow lift, sadly.\r\n;;\r\n\r\n8;Süd;NULL",
        "sep=|\rid|Shop|text|\r007|NA|Slow lift, sadly.|\r8|Süd|NULL|\r",
        "Reviews\nCustomer feedback\t2024\n\nID\tShop\tComment\n007\tNA\tSlow lift, sadly.\n8\tSüd\tNULL\n",
        'id, Shop, reviewText\n007, NA, "Slow lift, sadly."\n8, Süd, NULL\n',
        'id,Shop,text\n007,NA,"Slow lift, sadly."\nid,Shop,text\n8,Süd,NULL\n',
    ],
)
def test_an_export_is_read_as_people_save_it(read, name, content):
    assert read(name, content) == EXPORT


def test_a_lone_column_needs_no_quotes(read):
    records = read("a.csv", 'Our feedback\nComment\nSlow, dim; dear\n"Two\nlines"\ntext\n')
    assert [record.text for record in records] == ["Slow, dim; dear", "Two\nlines", "text"]


def test_a_review_is_not_mistaken_for_the_header(read):
    assert len(read("a.csv", ",Kind,Guest comment\n0,review,Fine\n1,post,Read my review\n")) == 2


def test_without_labels_every_row_is_a_record(read):
    records = read("a.csv", "id,text,aspect,score\n1,Ok.,lift,high\n1,Ok.,,\n,,,3\n", labels=False)
    assert [(record.id, record.text, record.quads) for record in records] == [("1", "Ok.", None)] * 2 + [
        ("3", "", None)
    ]
    assert records[0].fields == {"aspect": "lift", "score": "high"}


def test_an_exports_own_category_is_not_a_label(read):
    fields = {"category": "toys", "score": "5", "score (column 4)": "4"}
    assert read("a.csv", "text,category,score,score\nOk.,toys,5,4\n") == [Record("1", "Ok.", fields=fields)]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("Shop;Notes\nN;Ok\n", {}, r"row 1: no column is plainly the text.*--text-column.*'Shop', 'Notes'"),
        ("Review,Comment\na,b\n", {}, "could be in 'Review' or 'Comment'"),
        ("text\na\n", {"text_column": "Body"}, "no column 'Body'"),
        ("text\na\n", {"id_column": "Key"}, "no column 'Key'.*--id-column"),
        ("id,text\n1,Slow, dim\n", {}, "row 2: 3 cells under a header of 2"),
        ('id,text\n1,a\n2,"open\n3,b\n', {}, "row 3: a cell opens with a double quote"),
        ("id,text\n1,café\n".encode("cp1252"), {}, "line 2: not utf-8.*--encoding"),
        ("", {}, "empty"),
        (HEADER + "1,Dim bulb,bulb,,,low\n", {}, "row 2: valence 'low' is not a number"),
        (HEADER + "1,Dim bulb,bulb\n,,lamp\n", {}, "row 3: labels without a text"),
        (HEADER + "1,Dim bulb,bulb\n1,Hot plug,plug\n", {}, "row 3: repeated ID '1', first used on row 2"),
        ("text,aspect,aspect\nDim bulb,bulb,lamp\n", {}, "two columns are named 'aspect'"),
    ],
)
def test_a_mistake_names_its_cause(read, content, options, message):
    with pytest.raises(InputError, match=rf"a\.csv.*{message}"):
        read("a.csv", content, **options)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_can_be_named(read, encoding):
    assert read("a.csv", "text\ncafé\n".encode(encoding), encoding=encoding)[0].text == "café"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "Shop,text\r\nN,café"), ("a.txt", "café"), ("a.jsonl", '{"text": "café"}'), ("a.json", '["café"]')],
)
def test_a_byte_order_mark_names_the_encoding(read, name, content, encoding):
    assert [record.text for record in read(name, f"\ufeff{content}".encode(encoding))] == ["café"]


def test_rows_that_a_person_sorted_and_corrected(read):
    rows = """1,"Dim bulb, hot plug",bulb,LAMP#QUALITY ,Dim,"2,5",６,0.9,4,8
2,Ok.,,,,,,0.6,0,2
1,"Dim bulb,\xa0hot plug ",plug,,,,,0.8,10,13
,"Dim bulb, hot plug",null,,NULL,3,,,,
,New text,text
"""
    bulb = {"aspect": "bulb", "category": "LAMP#QUALITY", "opinion": "Dim", "valence": 2.5, "arousal": 6}
    quads = [
        bulb | {"score": 0.9, "aspect_span": [4, 8]},
        {"aspect": "plug", "score": 0.8},  # the offsets were those of "hot"
        {"aspect": None, "opinion": None, "valence": 3},
    ]
    assert read("a.csv", HEADER + rows) == [
        Record("1", "Dim bulb, hot plug", quads),
        Record("2", "Ok.", []),
        Record("row 5", "New text", [{"aspect": "text"}]),
    ]


def test_without_ids_rows_are_grouped_by_text(read):
    records = read("a.csv", "Text,Aspect Term\nDim bulb,bulb\nOk.,\nDim bulb,NULL\n")
    assert records == [Record("1", "Dim bulb", [{"aspect": "bulb"}, {"aspect": None}]), Record("2", "Ok.", [])]


def test_a_workbook_is_read_as_it_is_shown(tmp_path, caplog):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Guest feedback"])
    sheet = workbook.create_sheet("Data")
    for row in (["Export"], [], [None, "ID", "Comment", "Stars"], [None, 7, "=) nice", 4.5], [], ["x", 8.0, None]):
        sheet.append(row)
    sheet.append([None, datetime.date(2024, 1, 2), 10, True])
    sheet["B4"].number_format = "000"
    workbook.save(tmp_path / "a.xlsx")
    assert list(read_records(tmp_path / "a.xlsx")) == [
        Record("007", "=) nice", fields={"Stars": 4.5}),
        Record("8", "", fields={"Stars": "", "column 1": "x"}),
        Record("2024-01-02", "10", fields={"Stars": True}),
    ]
    assert "only the sheet 'Data' is read, not 'Sheet'" in caplog.text


def test_a_formula_gives_its_saved_result(tmp_path):
    from zipfile import ZipFile

    workbook = openpyxl.Workbook()
    for row in (["text", "total"], ["Ok.", 1], ["Fine.", "=B2+1"], ["Bad.", 3]):
        workbook.active.append(row)
    workbook.save(tmp_path / "bare.xlsx")
    with ZipFile(tmp_path / "bare.xlsx") as bare, ZipFile(tmp_path / "a.xlsx", "w") as saved:
        for name in bare.namelist():
            saved.writestr(name, re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>2</v>", bare.read(name)))
    assert [record.fields["total"] for record in read_records(tmp_path / "a.xlsx")] == [1, 2, 3]


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path, monkeypatch):
    openpyxl.Workbook().save(tmp_path / "a.xlsx")
    monkeypatch.setattr(xlsx, "MAX_UNPACKED", 1000)
    with pytest.raises(InputError, match="unpacks to more"):
        list(read_records(tmp_path / "a.xlsx"))


def test_parquet_flat_and_nested(tmp_path):
    flat = {"id": [1.0, None], "review": [b"Ok.", None], "price": [decimal.Decimal("1.50"), None]}
    pq.write_table(pa.table(flat), tmp_path / "flat.parquet")
    assert list(read_records(tmp_path / "flat.parquet")) == [
        Record("1", "Ok.", fields={"price": "1.50"}),
        Record("2", "", fields={"price": None}),
    ]
    pq.write_table(pa.table({"Text": ["Dim bulb"], "Triplet": [[{"Aspect": "bulb"}]]}), tmp_path / "nested.parquet")
    assert list(read_records(tmp_path / "nested.parquet")) == [Record("1", "Dim bulb", [{"aspect": "bulb"}])]


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.xls", "a.csv.gz"])
def test_an_unreadable_file_is_named(read, name):
    with pytest.raises(InputError, match=name):
        read(name, "id,text\n1,a\n")


def test_editing_one_term_sets_aside_the_offsets_of_both(read):
    header = "text,aspect,opinion,aspect_start,aspect_end,opinion_start,opinion_end"
    (record,) = read("edited.csv", f"{header}\nCold soup. Later the soup was lovely,soup,lovely,5,9,0,4")
    assert record.quads == [{"aspect": "soup", "opinion": "lovely"}]


@pytest.mark.parametrize("row", [2, 150])
def test_a_cell_that_calamine_cannot_convert_is_refused_with_its_row(tmp_path, row):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column(0, 0, ["text", *["Cold soup"] * 200])
        sheet.write(row - 1, 1, -1e15, workbook.add_format({"num_format": "[h]:mm:ss"}))
    with pytest.raises(InputError, match=f"a.xlsx, row {row}: a cell cannot be read"):
        list(read_records(tmp_path / "a.xlsx"))
