"""The short cut for usual quads, against the reader that takes any."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import Record
from dimasqp.data.formats.json import parse_item
from dimasqp.data.formats.json_quads import usual_quad

TEXT = "The NULL soup was cold."
USUAL = {"Aspect": "soup", "Category": "food", "Opinion": "NULL", "VA": "2.50#6.00", "Score": 0.5, "Theme": "cold food"}
USUAL |= {"AspectSpan": [9, 13], "OpinionSpan": None}
OFFICIAL = {key: USUAL[key] for key in ("Aspect", "Category", "Opinion", "VA")}
ODD = [None, "", " ", "NULL", "null", " NULL", "cold", "2,5#6", "2#", "nan#1", 1, True, 0.5, float("inf"), {}, []]
ODD += [["a", "b"], [3, 4], [4, 8], [9, 13], [9.0, 13.0], [-5, -1], [18, 22], [18, 99], [9, 13, 1]]


@pytest.mark.parametrize("item", [USUAL, OFFICIAL])
def test_it_takes_what_predict_and_dimabsa_write(item):
    assert usual_quad(item, TEXT) == parse_item(item, Record("1", TEXT), {})


@given(st.dictionaries(st.sampled_from([*USUAL, "Fit", "Hidden", "Polarity"]), st.sampled_from(ODD), max_size=2))
def test_it_gives_the_same_quad_or_none(changes):
    for item in (USUAL | changes, OFFICIAL | changes, {key: USUAL[key] for key in USUAL if key not in changes}):
        if quad := usual_quad(item, TEXT):
            assert quad == parse_item(item, Record("1", TEXT), {})
