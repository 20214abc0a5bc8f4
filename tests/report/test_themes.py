import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.report import themes
from dimasqp.report.themes import aspect_themes, opinion_themes

ASPECTS = [
    ["wi-fi", "wifi", "wi fi", "internet", "internet connection", "hotel wifi", "wifi in the room"],
    ["room", "rooms", "our room", "room size", "size of the rooms", "corner room"],
    ["room service"],
    ["service", "services"],
    ["a/c", "air-con", "air conditioning"],
    ["check in", "check-in", "checkin process"],
    ["water"],
    ["hot water"],
    ["parking", "car park"],
    ["park"],
    ["breakfast", "breakfsat", "brekfast"],
    ["battery", "batteries"],
    ["glass", "glasses"],
    ["sandwich", "sandwiches"],
    ["café", "cafes"],
    ["desert"],
    ["dessert"],
    ["ばす"],
    ["はす"],
]
OPINIONS = [
    ["never rang back", "didn't call back", "no one ever called me back", "never replied"],
    ["called back"],
    ["not clean", "very dirty", "filthy"],
    ["clean"],
    ["leaks", "leaked", "really leaking", "leaked everywhere"],
    ["doesn't leak"],
    ["👎"],
]


@pytest.mark.parametrize(("gather", "expected"), [(aspect_themes, ASPECTS), (opinion_themes, OPINIONS)])
def test_wordings_gather_under_the_commonest(gather, expected):
    counts = {wording: 20 if wording == theme[0] else 2 for theme in expected for wording in theme}
    assert gather(counts) == {wording: theme[0] for theme in expected for wording in theme}


def test_a_common_compound_keeps_its_own_theme():
    assert aspect_themes({"soup": 20, "onion soup": 15, "leek soup": 2})["onion soup"] == "onion soup"


@pytest.mark.parametrize(("name", "reduce"), [("aspects", themes.aspect_words), ("opinions", themes.opinion_words)])
def test_no_wording_is_on_two_lines(name, reduce):
    lines = [{"".join(reduce(wording)) for wording in line.split(",")} for line in themes.word_lists()[name]]
    assert [key for key, count in Counter(key for line in lines for key in line).items() if count > 1] == []


WORDINGS = st.lists(
    st.sampled_from(["the", "of", "size", "not", "room", "rooms", "wifi", "é", "-", "very"]), min_size=1
)


@given(st.dictionaries(WORDINGS.map(" ".join), st.integers(1, 30)), st.sampled_from([aspect_themes, opinion_themes]))
def test_themes_do_not_depend_on_order(counts, gather):
    names = gather(counts)
    assert names == gather(dict(random.Random(0).sample(list(counts.items()), len(counts))))
    assert all(names[name] == name and counts[name] >= counts[wording] for wording, name in names.items())
