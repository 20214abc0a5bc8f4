"""Which sheet, header row, separator and column are taken, and when the reader stops to ask."""

import csv
import gzip
import io
import json
import logging
import re
from contextlib import suppress
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from dimasqp.data import Record, read_records
from dimasqp.system.errors import InputError

SURVEY = "Respondent,Rate us,,Comments\n,Food,Service,Open-Ended Response\n101,2,2,No comment\n102,4,5,Cold soup\n"
STRAY = 'Review\tLiked\n"Never again\t0\nNice.\t1\nThe pizza was 12"\t1\n'
SOUP = ["Cold soup"]


def texts(records):
    return [record.text for record in records]


def workbook(*rows, merges=(), **other_sheets):
    """An XLSX file's bytes, written by another library than the one that the product writes with."""
    book = openpyxl.Workbook()
    for sheet, content in [(book.active, rows), *((book.create_sheet(k), v) for k, v in other_sheets.items())]:
        for row in content:
            sheet.append(row)
    for cells in merges:
        book.active.merge_cells(cells)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def edited(content, pattern, replacement):
    with ZipFile(io.BytesIO(content)) as before, ZipFile(stream := io.BytesIO(), "w") as after:
        for name in before.namelist():
            part = before.read(name)
            after.writestr(name, re.sub(pattern, replacement, part) if "sheet1" in name else part)
    return stream.getvalue()


def ods(*rows):
    """An ODS file's bytes. None stands for a cell that the merged cell above it covers."""
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))

    def cell(text, below):
        if text is None:
            return "<table:covered-table-cell/>"
        span = ' table:number-rows-spanned="2"' if below[:1] == [None] else ""
        return f'<table:table-cell{span} office:value-type="string" office:string-value={quoteattr(text)}/>'

    lines = (
        "".join(cell(text, list(below[column:])) for column, text in enumerate(row))
        for row, below in zip(rows, [*rows[1:], []], strict=True)
    )
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">{body}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return stream.getvalue()


@pytest.mark.parametrize(
    "reviews",
    [
        ["Cold soup.", "Rude staff; nobody answered my message", "Nice terrace."],
        ["Cold soup", "feedback", "Lovely"],
        ["Good food, no comment", "Slow, dear", "Rude staff;no message"],
    ],
)
@pytest.mark.parametrize("name", ["Review", "Notes", "Guest comment"])
def test_a_single_column_keeps_every_review(read, name, reviews):
    assert texts(read("a.csv", "\n".join([name, *reviews]))) == reviews
    assert texts(read("a.xlsx", workbook(*([cell] for cell in [name, *reviews])))) == reviews


@pytest.mark.parametrize(
    "above",
    [
        "Customer feedback,,\n",
        "Feedback\n",
        ",Guest reviews,\n,,\n",
        "# Exported: 2024-01-02\n# Source: till\n",
        "Exported,2024-01-02,\nShop,North,\n",
        "Report,Customer feedback,\n,,\n",
        "Visit,,Answers\n",
        "Customer feedback,Exported,2024-03-04\n",
        "Customer feedback,North,South\n,,\n",
    ],
)
def test_whatever_stands_above_the_header_is_passed_over(read, above):
    content = f"{above}Date,Shop,Comment\n2024-03-04,North,Cold soup\n"
    assert texts(read("a.csv", content)) == texts(read("a.xlsx", workbook(*csv.reader(content.splitlines())))) == SOUP


@pytest.mark.parametrize(
    ("content", "message", "options"),
    [
        ("Feedback\nDate,Notes\n2024-03-04,Cold soup", "row 1 or row 2", {"text_column": "Notes"}),
        ("Product,Notes,Owner comment\nTea,Cold soup,Sorry", "--text-column", {"text_column": "Notes"}),
        ("Notes,Answer Text\nCold soup,Sorry", "--text-column", {"text_column": "Notes"}),
        ("Notes,developerComment\nCold soup,Sorry", "--text-column", {"text_column": "Notes"}),
        ("Customer feedback,March\nDate,Notes\n2024-03-04,Cold soup", "row 1 or row 2", {"text_column": "Notes"}),
        ("Comment,Comment\nOk,Cold soup", "could be in", {"text_column": "Comment (column 2)"}),
        (
            "Guest,,Feedback,\nName,Shop,Stars,Comment\nAnn,N,2,Cold soup",
            "row 1 or row 2.*--header-row",
            {"header_row": 2},
        ),
        ("Notes\nComment\nCold soup", "row 1 or row 2.*--header-row", {"header_row": 2}),
        ("Review\nShop;Comment\nNorth;Cold soup", "row 1 or row 2.*--header-row", {"header_row": 2}),
    ],
)
def test_two_readings_stop_the_reader_and_the_flag_settles_it(read, content, message, options):
    with pytest.raises(InputError, match=message):
        read("a.csv", content)
    assert texts(read("a.csv", content, **options)) == SOUP


@pytest.mark.parametrize(
    "content",
    [
        "Name,,Notes\nAnn,North,No comment\nBob,South,Cold soup",
        "Notes\nCold soup\nRude staff;nobody answered my message\nNice terrace;good wine\nOk",
        "Name,Comment,\nAnn,Cold soup,\n,,\nBob,Nobody read my message,call back\nCy,Nice,",
        "Name,Notes,\nAnn,Cold soup,\nBob,feedback,urgent\nCy,Nice,",
    ],
)
def test_a_review_is_not_taken_for_the_header(read, content):
    with pytest.raises(InputError, match="the header could be row 1 or"):
        read("a.csv", content)


def test_rows_count_from_one(read):
    with pytest.raises(InputError, match="--header-row counts from 1"):
        read("a.csv", "text\nCold soup", header_row=-100)


def test_a_second_row_of_names_is_no_review(read, caplog):
    caplog.set_level(logging.INFO, "dimasqp")
    records = read("a.csv", SURVEY)
    assert texts(records) == ["No comment", "Cold soup"] and records[1].fields["Service"] == "5"
    assert "the header goes on to row 2" in caplog.text
    assert len(read("a.csv", SURVEY, header_row=1)) == 3


@pytest.mark.parametrize(
    "content",
    [
        'Q1,Comments\nHow was it?,Any comments?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"\n4,Cold soup',
        "Respondent,Comments,Rate us\n,Open-Ended Response,Response\n101,Cold soup,2",
        "Customer feedback,,\nDate,Shop,Notes\n2024-03-04,N,Cold soup",
        "Q1,Q2\nHow many stars?,Tell us why\n4,Cold soup",
        "StartDate,Q2\nStart Date,Tell us why\n2024-03-04,Cold soup",
        "Nr.,Bewerten Sie,,Kommentar\n,Essen,Service,Offene Antwort\n101,2,2,Cold soup",
        "Details,Values\nReview,Liked\nCold soup,0",
        "Details,Values\nid,text\na,Cold soup",
        "```csv\nReview,Liked\nCold soup,0\n```",
        "```\n\nReview\nCold soup\n```",
    ],
)
def test_what_surrounds_the_header_is_no_review(read, content):
    assert texts(read("a.csv", content)) == SOUP


@pytest.mark.parametrize("content", ["Kind,Notes\nreview,Fine\npost,Bad", "Ann,No comment\nBob,Cold soup"])
def test_a_review_that_looks_like_a_name_makes_no_header(read, content):
    with pytest.raises(InputError, match=r"header in row 1.*--text-column"):
        read("a.csv", content)


@pytest.mark.parametrize(("name", "content"), [("a.txt", "\n"), ("a.json", "[]"), ("a.csv", "id,text\n")])
def test_a_file_without_rows_gets_a_message(read, caplog, name, content):
    assert read(name, content) == [] and f"{name}: holds no rows" in caplog.text


def test_the_choice_is_always_said(read, caplog):
    caplog.set_level(logging.INFO, "dimasqp")
    read("a.xlsx", workbook(["Export"], ["Shop", "Comment"], ["North", "Cold soup"]))
    assert "sheet 'Sheet', header in row 2: text from 'Comment'" in caplog.text


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "Shop,Comment\nN,\nS, "), ("a.jsonl", '{"Comment": null}')],
)
def test_a_column_without_words_gets_a_message(read, caplog, name, content):
    read(name, content)
    assert "the column 'Comment' is blank, or holds no word, in every row" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", STRAY, ['"Never again', "Nice.", 'The pizza was 12"']),
        ("a.csv", STRAY.replace("\t", ","), ['"Never again', "Nice.", 'The pizza was 12"']),
        ("a.csv", 'Review,Liked\n"No, never,0\nIt was 12",1', None),
        ("a.tsv", 'Review\tLiked\n"Best" soup ever\t1', ['"Best" soup ever']),
    ],
)
def test_stray_quotes_join_no_rows(read, name, content, expected):
    with pytest.raises(InputError, match=r"row 2.*--quotes no"):
        read(name, content)
    assert expected is None or texts(read(name, content, quotes="no")) == expected


def test_quotes_that_join_a_lone_columns_lines_are_pointed_out(read, caplog):
    content = 'review\nFine\n"Luxury they say\nCold soup\nThe TV is 20"\n'
    assert len(read("a.csv", content, quotes="yes")) == 2 and len(read("a.csv", content, quotes="no")) == 4
    assert "--quotes no" not in caplog.text
    assert len(read("a.csv", content)) == 2
    assert "row 3: double quotes join" in caplog.text


def test_quotes_can_be_vouched_for_and_prose_needs_no_flag(read):
    assert len(read("a.tsv", STRAY, quotes="yes")) == 1
    assert texts(read("a.csv", 'id,text\n1,"Good food\nbut slow, sadly"')) == ["Good food\nbut slow, sadly"]
    assert texts(read("a.csv", 'id,text,stars\n1,"Good food\nbut slow",5')) == ["Good food\nbut slow"]


def test_the_same_words_from_two_people_are_two_records(read, caplog):
    records = read("a.csv", "Opinion,Review,Score\nPositive,Good,5\nNegative,Good,\n,Bad,1")
    assert [record.fields for record in records] == [{"Score": "5"}, {"Score": ""}, {"Score": "1"}]
    records = read("a.csv", "Name,Aspect,Review\nAnn,tea,Good\nCy,tea,Bad\nBob,soup,Good\n,cake,Good")
    assert [(record.fields["Name"], len(record.quads)) for record in records] == [("Ann", 1), ("Cy", 1), ("Bob", 2)]
    assert len(read("a.csv", "id,text,aspect,note\n1,Tea,Tea,sure\n1,Tea,NULL,unsure")) == 1
    assert "rows of one text differ in 'note'" in caplog.text


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '{"message": "success", "data": [{"text": "Cold soup"}]}'),
        ("a.txt", '{"message": "success", "data": [{"text": "Cold soup"}], "errors": []}'),
        ("a.json", '{"message": "ok", "data": {"count": 1, "reviews": [{"body": "Cold soup"}]}}'),
        ("a.json", '{"id": {"0": 7}, "review": {"0": "Cold soup"}}'),  # pandas' default
        ("a.json", '{"text": "Cold soup", "tags": ["lunch"]}'),
        ("a.jsonl", '{"text": "Cold soup", "replies": [{"text": "Sorry"}]}'),
        ("a.csv.gz", gzip.compress(b"Shop;Review\nNorth;Cold soup\n", mtime=0)),
        ("a.jsonl.gz", gzip.compress(b'{"text": "Cold soup"}\n', mtime=0)),
        ("a.ods", ods(["Shop", "Review"], ["North", "Cold soup"])),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_other_wrappings(read, name, content):
    assert texts(read(name, content)) == SOUP


def test_a_text_beside_a_list_of_texts_is_not_guessed_at(read):
    with pytest.raises(InputError, match="'text' or 'replies'"):
        read("a.json", '{"text": "Cold soup", "replies": [{"text": "Sorry"}]}')


@pytest.mark.parametrize("data", [[{"notes": "Cold"}], ["Cold"], [], {"text": "Cold"}, {"1": {"text": "Cold"}}])
def test_a_status_is_no_review(read, data):
    with pytest.raises(InputError, match="'message' or 'data'"):
        read("a.json", json.dumps({"message": "success", "data": data}))


def test_an_object_without_the_text_key_has_a_blank_text(read, caplog):
    records = read("a.jsonl", '{"stars": 5}\n{"Text": "Cold soup"}\n{"stars": 1, "message": "Sorry"}')
    assert texts(records) == ["", "Cold soup", ""] and "line 1: no text from 'Text'" in caplog.text


@pytest.mark.parametrize(
    "content", ["I rate this place a B\nThe soup gets an S", "Plan B\nGrade B", "Fun B-movie\nOk B-movie"]
)
def test_reviews_that_end_in_a_letter_are_not_tags(read, content):
    assert texts(read("a.txt", content)) == content.splitlines()


def test_a_merged_cell_belongs_to_each_of_its_rows(read):
    rows = ["Customer feedback"], ["Shop", "Comment"], ["North", "a"], [None, "b"], [None, "c"], [], [None, "d"]
    records = read("a.xlsx", workbook(*rows, merges=["A1:B1", "A3:A6"]))
    assert [record.fields["Shop"] for record in records] == ["North", "North", "North", ""]


def test_a_merged_cell_of_an_ods_file_belongs_to_each_of_its_rows(read):
    records = read("a.ods", ods(["Shop", "Comment"], ["North", "Cold soup"], [None, "Rude staff"]))
    assert texts(records) == ["Cold soup", "Rude staff"]
    assert [record.fields["Shop"] for record in records] == ["North", "North"]


def test_a_header_merged_over_two_rows(read):
    rows = ["ID", "Stars", None, "Comment"], [None, "Food", "Service"], [1, 2, 3, "Cold soup"]
    records = read("a.xlsx", workbook(*rows, merges=["A1:A2", "B1:C1", "D1:D2"]))
    assert records == [Record("1", "Cold soup", fields={"Food": 2, "Service": 3})]


def test_a_formula_that_failed_is_blank(read):
    with xlsxwriter.Workbook(stream := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["ID", "Comment"])
        sheet.write(1, 0, 1)
        sheet.write_formula(1, 1, "=VLOOKUP(A2,X:Y,2)", value="#N/A")
    assert read("a.xlsx", stream.getvalue()) == [Record("1", "")]


def test_cells_as_other_exporters_write_them(read):
    content = workbook(["ID", "Comment"], [1, "Cold_x0020_soup_xD83D__xDE00_"], [None, "=) nice"])
    content = edited(content, rb'<c r="A2"[^>]*><v>1<', b'<c r="A2" s="99"><v>123456789012345678<')
    assert read("a.xlsx", content) == [Record("123456789012345678", "Cold soup😀"), Record("2", "=) nice")]


def test_of_two_sheets_of_reviews_one_must_be_named(read):
    content = workbook(
        ["Shop", "Comment"], ["N", "Ok"], April=[["Shop", "Comment"], ["S", "Cold soup"]], Totals=[[1, 2]]
    )
    with pytest.raises(InputError, match=r"--sheet .*: 'Sheet', 'April'$"):
        read("a.xlsx", content)
    assert texts(read("a.xlsx", content, sheet="april")) == SOUP


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Shop,Liked,Disliked\nN,Tea,Cold soup\nS, ,Lift\nW,,"),
        ("a.jsonl", '{"Shop":"N","Disliked":"Cold soup","Liked":"Tea"}\n{"Shop":"S","Disliked":"Lift"}\n{"Shop":"W"}'),
    ],
)
def test_several_text_columns_make_one_record(read, name, content):
    records = read(name, content, text_column=["liked", "Disliked"])
    assert [(record.text, record.columns, record.fields) for record in records] == [
        ("Tea\n\nCold soup", {"Liked": [0, 3], "Disliked": [5, 14]}, {"Shop": "N"}),
        ("Lift", {"Disliked": [0, 4]}, {"Shop": "S"}),
        ("", {}, {"Shop": "W"}),
    ]


AWKWARD = [",", ";", "\t", "|", '"', "'", "\n", " ", ", ", "text", "Review", "no comment", "id", "7", "汤", "soup"]
cells = st.lists(st.sampled_from(AWKWARD), max_size=3).map("".join)


@st.composite
def tables(draw):
    """A header, the rows below it, and the position of the text column."""
    names = draw(st.lists(st.sampled_from(["Shop", "Stars", "Guest name"]), unique=True))
    position = draw(st.integers(0, len(names)))
    names.insert(position, draw(st.sampled_from(["text", "Review", "Comments"])))
    rows = st.lists(cells, min_size=len(names), max_size=len(names)).filter(lambda row: "".join(row).strip())
    return names, draw(st.lists(rows, min_size=1, max_size=5)), position


def saved(format, title, names, rows):
    objects = [dict(zip(names, row, strict=True)) for row in rows]
    if format in ("xlsx", "ods"):
        return (workbook if format == "xlsx" else ods)(*title, names, *rows)
    if format == "csv.gz":
        return gzip.compress(saved("csv", title, names, rows).encode())
    if format == "parquet":
        pq.write_table(pa.Table.from_pylist(objects), stream := io.BytesIO())
        return stream.getvalue()
    if format in ("json", "jsonl"):
        return json.dumps(objects) if format == "json" else "\n".join(map(json.dumps, objects))
    separator = {"csv": ",", "semicolon.csv": ";", "tsv": "\t"}[format]
    csv.writer(stream := io.StringIO(), delimiter=separator).writerows([*title, names, *rows])
    return stream.getvalue()


@pytest.mark.parametrize("format", ["csv", "semicolon.csv", "tsv", "csv.gz", "xlsx", "ods", "parquet", "json", "jsonl"])
def test_any_table_gives_back_its_texts_or_is_refused(tmp_path, format):
    path, was_read = tmp_path / f"a.{format}", []

    @settings(max_examples=200 if format.endswith("sv") else 40)
    @given(tables(), st.sampled_from([[], [["Customer feedback"]], [["Spring survey"], []]]))
    def check(table, title):
        names, rows, position = table
        content = saved(format, title, names, rows)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        was_read.append(False)
        with suppress(InputError):
            found = texts(read_records(path))
            expected = [row[position] for row in rows]
            assert list(filter(str.strip, found)) == list(filter(str.strip, expected))
            assert len(found) == len(expected) or "7" in str(rows)  # among numbers, a row without a text may be units
            was_read[-1] = True

    check()
    assert sum(was_read) > 2 / 3 * len(was_read)  # refusing everything would pass the check above
