"""Themes for a file that has none."""

import random
import re

from hypothesis import given
from hypothesis import strategies as st

from dimasqp.report.themes import group_by_stems, words_of

WORDINGS = [
    ["wi-fi", "wifi", "wi fi"],
    ["room", "rooms", "room's"],
    ["room service"],
    ["check in", "check-in", "checking in"],
    ["battery", "batteries"],
    ["café", "cafes"],
    ["desert"],
    ["dessert"],
    ["leaks", "leaked", "leaking"],
    ["doesn't leak", "doesn’t leak", "doesnt leak"],
    ["ばす"],
    ["はす"],
    ["👎"],
]


def test_wordings_gather_under_the_commonest():
    counts = {wording: 20 if wording == theme[0] else 2 for theme in WORDINGS for wording in theme}
    assert group_by_stems(counts) == {wording: theme[0] for theme in WORDINGS for wording in theme}


@given(st.text(st.characters(codec="ascii")))
def test_ascii_words_are_runs_of_letters_and_digits(text):
    assert words_of(text) == (re.findall(r"\w+", text.lower().replace("'", "")) or [text])


WORDS = st.lists(st.sampled_from(["the", "not", "room", "rooms", "wifi", "é", "-"]), min_size=1)


@given(st.dictionaries(WORDS.map(" ".join), st.integers(1, 30)))
def test_themes_do_not_depend_on_order(counts):
    names = group_by_stems(counts)
    assert names == group_by_stems(dict(random.Random(0).sample(list(counts.items()), len(counts))))
    assert all(names[name] == name and counts[name] >= counts[wording] for wording, name in names.items())
