"""A quad's theme, fit and hidden, in every format that is written."""

import pytest

from dimasqp.data import Record, read_records, write_records

QUAD = {"aspect": "soup", "category": "food", "opinion": "cold", "valence": 2.0, "arousal": 6.0}
ENDINGS = ["jsonl", "csv", "xlsx", "parquet"]


def labels(record):
    return [{key: value for key, value in quad.items() if not key.endswith("_span")} for quad in record.quads]


@pytest.mark.parametrize("ending", ENDINGS)
def test_themes_come_back_beside_columns_of_the_same_names(tmp_path, ending):
    quads = [QUAD, QUAD | {"theme": "cold food", "fit": 0.75}, QUAD | {"theme": "thanks", "hidden": True}]
    fields = {"theme": "dark", "Fit": "too small", "input_hidden": "x"}
    write_records([Record("a", "The soup was cold.", quads, fields)], tmp_path / f"p.{ending}")
    [record] = read_records(tmp_path / f"p.{ending}")
    assert (labels(record), record.fields) == (quads, fields)


@pytest.mark.parametrize("fields", [{"theme": "dark"}, {"fit": "too small", "hidden": "perhaps"}])
def test_a_table_without_themes_keeps_its_columns_names(tmp_path, fields):
    write_records([Record("a", "The soup was cold.", [QUAD], fields)], tmp_path / "p.csv")
    assert (tmp_path / "p.csv").read_text().splitlines()[0].endswith(",".join(["opinion_end", *fields]))
    [record] = read_records(tmp_path / "p.csv")
    assert (labels(record), record.fields) == ([QUAD], fields)


def test_an_export_with_both_names_is_not_taken_for_themes(tmp_path):
    fields = {"theme": "dark", "fit": "too small"}
    write_records([Record("a", "The soup was cold.", [QUAD], fields)], tmp_path / "p.csv")
    [record] = read_records(tmp_path / "p.csv")
    assert (labels(record), record.fields) == ([QUAD], fields)
