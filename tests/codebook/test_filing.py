import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.codebook.opinions import Opinion
from tests.codebook.world import PROBLEMS, filed, filer, remarks

LOST, SLOW = ["bags lost", "luggage missing"], ["bags slow", "luggage late"]
BOOK = {"bags": {"themes": {"lost": LOST, "waiting": SLOW}}, "crew": None, "soup": None}


def places(content, *texts):
    return [(keys["category"], keys.get("theme")) for keys in filed(filer(content), *texts)]


def test_examples_take_other_wordings_and_the_rest_goes_by_names():
    texts = ["valise perdue", "valise lente", "steward impolite", "pay meagre"]
    assert places(BOOK, *texts) == [("bags", "lost"), ("bags", "waiting"), ("crew", None), ("other", None)]


def test_a_theme_takes_only_the_side_of_its_examples():
    assert places(BOOK, "lovely bags lost") == [("bags", None)]


def test_a_moved_theme_takes_its_opinions_along():
    moved = {"bags": {"themes": {"waiting": SLOW}}, "crew": {"themes": {"renamed": LOST}}}
    assert places(moved, "valise perdue", "valise lente") == [("crew", "renamed"), ("bags", "waiting")]


def test_merged_themes_take_the_opinions_of_both():
    merged = {"bags": {"themes": {"trouble": [*LOST, *SLOW, "valise perdue", "valise lente"]}}}
    assert places(merged, "bags missing", "bags late") == [("bags", "trouble")] * 2


def test_a_theme_without_examples_is_known_by_its_name():
    assert places({"food": {"themes": ["cold soup"]}}, "broth tepid") == [("food", "cold soup")]


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("VERIFLY got my bags lost", "health"),
        ("My bags were lost. Then VeriFLY", "bags"),  # another sentence
        ("verifly2 got my bags lost", "bags"),  # another word
        ("用口罩后 bags lost", "health"),
        ("the covid  test (x) got my bags lost", "health"),
    ],
)
def test_a_keyword_in_the_sentence_wins(text, category):
    book = BOOK | {"health": {"keywords": ["VeriFLY", "口罩", "covid test (x)"]}}
    assert places(book, text)[0][0] == category


def test_a_themes_keyword_settles_the_theme():
    book = BOOK | {"crew": {"themes": {"Sam": {"keywords": "Sam, Samuel"}}}}
    assert places(book, "Samuel got my bags lost", "Sam's bags lost") == [("crew", "Sam")] * 2


def test_a_hidden_category_or_theme_marks_its_opinions():
    book = {"bags": {"themes": {"lost": {"examples": LOST, "hidden": True}, "waiting": SLOW}}}
    book["thanks"] = {"examples": ["soup cold"], "hidden": "yes"}
    keys = filed(filer(book), "valise perdue", "valise lente", "broth tepid")
    assert [each.get("hidden", False) for each in keys] == [True, False, True]


@given(st.integers(0, 1000))
def test_an_opinions_place_does_not_depend_on_the_others(seed):
    texts, own = list(remarks(list(PROBLEMS), 6, seed)), filer(BOOK)
    for together, text in zip(filed(own, *texts), texts, strict=True):
        assert filed(own, text) == [pytest.approx(together, abs=0.002)]


@given(st.text("ab ,.!\n。", min_size=1, max_size=200), st.data())
def test_an_excerpt_is_one_line_of_the_text_and_holds_the_opinion(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    excerpt = Opinion(text, {"opinion_span": [start, end]}).excerpt
    assert " ".join(text[start:end].split()) in excerpt
    assert excerpt in " ".join(text.split())


def test_two_sides_may_share_a_keyword():
    themes = {side: {"side": side, "keywords": "tea"} for side in ("complaint", "praise")}
    assert places({"drinks": {"themes": themes}}, "tea", "lovely tea") == [
        ("drinks", "complaint"),
        ("drinks", "praise"),
    ]
