import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dimasqp import InputError, load_dataset
from dimasqp.cli import main
from dimasqp.data import Record, read_records, write_records
from dimasqp.data.arrow_quads import QUADS_TYPE

SOUP = "The soup was cold."
COLD = {"aspect": "soup", "category": "food", "opinion": "cold", "valence": 3.1, "arousal": 6.0, "score": 0.9}
COLD |= {"aspect_span": [4, 8], "opinion_span": [13, 17]}


def save(path, **columns):
    """A file as an engine writes it, with one cold soup unless `columns` say otherwise."""
    path.parent.mkdir(parents=True, exist_ok=True)
    columns = {"review": [SOUP], "quads": pa.array([[COLD]], QUADS_TYPE)} | columns
    pq.write_table(pa.table({name: cells for name, cells in columns.items() if cells is not None}), path)
    return path


def test_records_come_back_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setattr("dimasqp.data.formats.parquet.GROUP_BYTES", 100)
    implicit = COLD | {"aspect": None, "aspect_span": None, "column": "Disliked"}
    own = {"ID": "x", "text": "y", "quads": "z", "error": "none", "input_error": "w", "input_input_id": "v"}
    records = [
        Record("007", SOUP, [COLD, implicit], own),
        Record("8", SOUP, [{"aspect": "soup", "polarity": "negative"}], own),
        Record("9", "", [], own),
        Record("10", "Not labelled.", None, own),
        Record("11", "Refused.", None, own, error="too long"),
    ]
    assert write_records(records, tmp_path / "a.parquet") == 5
    assert list(read_records(tmp_path / "a.parquet")) == records
    assert pq.ParquetFile(tmp_path / "a.parquet").num_row_groups > 1


def test_a_subtask_keeps_the_schema_and_leaves_out_its_keys(tmp_path):
    write_records([Record("1", SOUP, [COLD])], tmp_path / "a.parquet", subtask=1)
    assert pq.read_schema(tmp_path / "a.parquet").field("quads").type == QUADS_TYPE
    (record,) = read_records(tmp_path / "a.parquet")
    assert set(record.quads[0]) == {"aspect", "aspect_span", "valence", "arousal", "score"}


@pytest.mark.parametrize(
    ("cells", "stored"),
    [
        ([1, None, 2**60], [1, None, 2**60]),
        ([1, 2.5], [1.0, 2.5]),
        ([True, None], [True, None]),
        ([4, "n/a", True], ["4", "n/a", "true"]),
        ([2**60 + 1, 0.5], [str(2**60 + 1), "0.5"]),
        ([2**70], [str(2**70)]),
        ([{"a": [1]}, None], ['{"a": [1]}', None]),
    ],
)
def test_a_carried_column_gets_a_type_that_holds_every_cell(tmp_path, cells, stored):
    records = [Record("1", "a", [], {} if cell is None else {"x": cell}) for cell in cells]
    write_records(records, tmp_path / "a.parquet")
    assert repr(pq.read_table(tmp_path / "a.parquet")["x"].to_pylist()) == repr(stored)


NAMES = ["input_" * depth + name for depth in range(3) for name in ("id", "Text", "quads", "error", "review")]


@settings(max_examples=25)
@given(st.sets(st.sampled_from(NAMES)))
def test_no_carried_column_takes_anothers_name(tmp_path_factory, names):
    path, record = (
        tmp_path_factory.getbasetemp() / "names.parquet",
        Record("1", SOUP, [], {name: name for name in names}),
    )
    write_records([record], path)
    assert list(read_records(path)) == [record]


def test_no_rows_and_lone_surrogates(tmp_path):
    write_records([], tmp_path / "a.parquet")
    with pytest.raises(InputError, match="ID '1': holds a lone surrogate"):
        write_records([Record("1", "\ud83d")], tmp_path / "a.parquet")
    assert pq.read_table(tmp_path / "a.parquet").shape == (0, 3)


def test_a_saved_dataset_keeps_what_is_not_labelled(tmp_path):
    quads = [{"aspect": "soup", "valence": 3.0}]
    write_records([Record("1", SOUP, quads)], tmp_path / "a.jsonl")
    load_dataset(test_file=tmp_path / "a.jsonl", splits=["test"])["test"].to_parquet(tmp_path / "a.parquet")
    assert next(read_records(tmp_path / "a.parquet")).quads == quads


def test_a_tables_own_quads_and_error_columns_are_carried(tmp_path):
    (record,) = read_records(save(tmp_path / "a.parquet", quads=[[1, 2]]))
    assert (record.quads, record.fields) == (None, {"quads": [1, 2]})
    (record,) = read_records(save(tmp_path / "b.parquet", error=["E42"]))
    assert (record.quads, record.error, record.fields) == ([COLD], None, {"error": "E42"})


def test_a_folder_is_one_table_with_its_partitions_as_columns(tmp_path, caplog):
    save(tmp_path / "shop=007" / "part-0.snappy.parquet", stars=[1])
    save(tmp_path / "shop=A%2FB" / "part-0.snappy.parquet")
    save(tmp_path / "shop=__HIVE_DEFAULT_PARTITION__" / "part-0.snappy.parquet", stars=[3])
    for name in ("_SUCCESS", "shop=007/.part-0.snappy.parquet.crc", ".hidden.parquet", "notes.txt"):
        (tmp_path / name).touch()
    assert list(read_records(tmp_path)) == [
        Record("1", SOUP, [COLD], {"shop": "007", "stars": 1}),
        Record("2", SOUP, [COLD], {"shop": "A/B", "stars": None}),
        Record("3", SOUP, [COLD], {"shop": None, "stars": 3}),
    ]
    assert "not .parquet: 1, such as notes.txt" in caplog.text


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: (folder / "a.parquet").unlink(), "no .parquet file"),
        (lambda folder: (folder / "_temporary").mkdir(), "has not finished"),
        (lambda folder: (folder / "_delta_log").mkdir(), "Delta table"),
        (lambda folder: (folder / "b.parquet").write_bytes(b"PAR1"), "b.parquet: not a readable"),
        (lambda folder: save(folder / "b.parquet", quads=None), "a.parquet and b.parquet are not parts"),
        (lambda folder: save(folder / "b.parquet", text=[SOUP]), "a.parquet and b.parquet are not parts"),
        (lambda folder: save(folder / "b.parquet", quads=pa.array([[None]], QUADS_TYPE)), "row 1 of b.parquet"),
    ],
)
def test_a_folder_that_is_not_one_whole_table_is_refused(tmp_path, spoil, message):
    spoil(save(tmp_path / "a.parquet").parent)
    with pytest.raises(InputError, match=message):
        list(read_records(tmp_path))


def test_the_offsets_show_which_column_was_analysed(tmp_path, caplog):
    path = save(tmp_path / "a.parquet", text=["A title"])
    (record,) = read_records(path)
    assert (record.text, record.quads) == (SOUP, [COLD]) and "--text-column" not in caplog.text
    list(read_records(path, text_column="text"))
    assert "row 1: a term that has offsets is not in the text from 'text'" in caplog.text


def test_report_reads_a_folder_as_it_reads_json_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for shop in ("North", "South"):
        save(tmp_path / "out" / f"shop={shop}" / "part-0.parquet", review=None, notes=[SOUP])
    write_records(
        [Record("1", SOUP, [COLD], {"shop": "North"}), Record("2", SOUP, [COLD], {"shop": "South"})], "a.jsonl"
    )

    def figures(*arguments):
        assert main(["report", *arguments, "--by", "shop", "-o", "a.html", "--json", "a.json"]) == 0
        return json.loads((tmp_path / "a.json").read_text(encoding="utf-8")) | {"source": None}

    assert figures("out") == figures("out", "--text-column", "notes") == figures("a.jsonl")
