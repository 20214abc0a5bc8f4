"""The short cut for predicted quads, against the reader that takes any."""

from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import Record
from dimasqp.data.formats.json import parse_item
from dimasqp.data.formats.json_predictions import predicted_quad

TEXT = "The NULL soup was cold."
USUAL = {"Aspect": "soup", "Category": "food", "Opinion": "NULL", "VA": "2.50#6.00", "Score": 0.5, "Theme": "cold food"}
USUAL |= {"AspectSpan": [9, 13], "OpinionSpan": None}
ODD = [None, "", " ", "NULL", "null", "cold", "2,5#6", "2#", "nan#1", 1, True, 0.5, float("inf"), {}, [], ["a", "b"]]
ODD += [[3, 4], [4, 8], [9, 13], [9.0, 13.0], [-5, -1], [18, 22], [18, 99], [9, 13, 1]]


def test_it_takes_what_predict_writes():
    assert predicted_quad(USUAL, TEXT) == parse_item(USUAL, Record("1", TEXT), {})


@given(st.dictionaries(st.sampled_from([*USUAL, "Fit", "Hidden", "Polarity"]), st.sampled_from(ODD), max_size=2))
def test_it_gives_the_same_quad_or_none(changes):
    for item in (USUAL | changes, {key: value for key, value in USUAL.items() if key not in changes}):
        if quad := predicted_quad(item, TEXT):
            assert quad == parse_item(item, Record("1", TEXT), {})
