"""Where a term stands in its text."""

import html
import itertools
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.model.text_placement import find_term, locate, occurrences

words = st.lists(st.sampled_from(["tea", "Tea", "steak", "good", "goods", "isn't", "B&B", "was"]), min_size=1)


def test_terms_are_found_as_whole_words_first():
    assert find_term("Steak, then TEA", " tea") == [(12, 15)]
    assert find_term("Steak", "tea") == []
    assert occurrences("Steak", {"aspect": "tea"}, "aspect") == [(1, 4)]
    assert occurrences("Steak, tea", {"aspect": "tea"}, "aspect") == [(7, 10)]
    assert find_term("İ very\n good (a+)", "Very good (A+)") == [(2, 17)]
    assert find_term("盆栽もまぶしかった", "栽") == [(1, 2)]
    assert find_term("tea", " ") == []


@pytest.mark.parametrize(
    ("text", "extra", "aspect", "opinion"),
    [
        ("tea was good, cake was good", {}, (0, 3), (8, 12)),
        ("cake was good, tea was good", {}, (15, 18), (23, 27)),
        ("tea for two. The tea is good", {}, (17, 20), (24, 28)),
        ("tea for two. The tea is good", {"aspect_span": [0, 3]}, (0, 3), (24, 28)),
        ("tea for two. The tea is good", {"aspect_span": [4, 7]}, (17, 20), (24, 28)),
    ],
)
def test_the_closest_pair_is_meant_unless_offsets_say_otherwise(text, extra, aspect, opinion):
    assert locate(text, {"aspect": "tea", "opinion": "good"} | extra) == {"aspect": aspect, "opinion": opinion}


@given(words, st.data(), st.sampled_from([str, html.escape, lambda text: textwrap.fill(text, 20)]))
def test_every_run_of_words_that_spells_a_term_is_found_however_it_is_written(words, data, write):
    first = data.draw(st.integers(0, len(words) - 1))
    term = [word.lower() for word in words[first : first + data.draw(st.integers(1, 3))]]
    text = write(" ".join(words))
    written = list(re.finditer(r"\S+", text))
    expected = [
        (written[index].start(), written[index + len(term) - 1].end())
        for index in range(len(words))
        if [word.lower() for word in words[index : index + len(term)]] == term
    ]
    assert find_term(text, " ".join(term)) == expected


@given(words)
def test_no_pair_is_closer_than_the_one_that_is_taken(words):
    def gap(first, second):
        return max(first[0], second[0]) - min(first[1], second[1])

    text = " ".join(words)
    places = [[match.span() for match in re.finditer(rf"\b{term}\b", text.lower())] for term in ("tea", "good")]
    pairs = list(itertools.product(*places))
    found = locate(text, {"aspect": "tea", "opinion": "good"})
    if pairs:
        assert tuple(found.values()) in pairs
        assert gap(*found.values()) == min(itertools.starmap(gap, pairs))
    elif "tea" not in text.lower() or "good" not in text:
        assert found is None
