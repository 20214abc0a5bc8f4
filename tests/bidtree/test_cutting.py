"""Plain text is cut as the training data's own words were."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import pipeline

from dimasqp.cli import main
from dimasqp.model.text_trees import find_sentences
from dimasqp.model.text_words import learn_cutting
from tests.tiny import tagger_flags

KEPT = ["The built-in on/off key is n't 2.4 cm , it 's less ...", "A fine key - mostly ."] * 5
CUT = ["The built - in on / off key isn't 2.4 cm , it's less ...", "A fine e-mail key ."] * 5 + ["a - b"] * 9


def words_of(text, training, parser=None):
    sentences = find_sentences([text], [None], parser, False, learn_cutting(map(str.split, training)))
    return " ".join(text[start:end] for sentence in sentences for start, end in sentence.spans)


@pytest.mark.parametrize("with_parser", [False, True])
@pytest.mark.parametrize(
    ("training", "text", "words"),
    [
        (KEPT, "I like the start/stop button.", "I like the start/stop button ."),
        (KEPT[:2], "I like the start/stop button.", "I like the start/stop button ."),
        (KEPT, "Wi-Fi's range,sadly, ISN’T 1.5 m...", "Wi-Fi 's range , sadly , IS N’T 1.5 m ..."),
        (KEPT, "It does n't say 'stop' - odd", "It does n't say ' stop ' - odd"),
        (CUT, "The start/stop key isn't well-made.", "The start / stop key isn't well - made ."),
    ],
)
def test_text_is_cut_like_the_given_words(training, text, words, with_parser, request):
    assert words_of(text, training, request.getfixturevalue("parser") if with_parser else None) == words


@given(st.text("an't’s-/.2 \n汤\u0301\ud800"))
def test_the_words_are_the_texts_characters_in_order(text):
    words = words_of(text, KEPT).split(" ")
    assert "".join(words) == "".join(text.replace("\ud800", "").split())
    assert all(words) or words == [""]


def test_a_saved_tagger_finds_a_term_with_a_slash_in_plain_text(tmp_path):
    sentence = "I O\nlike O\nthe O\nstart/stop B-ASP\nbutton I-ASP\n. O\n\n"
    (tmp_path / "train.txt").write_text(sentence * 2)
    assert main(tagger_flags("learnt", tmp_path / "train.txt", tmp_path / "run", "--tree_directions", "none")) == 0
    tag = pipeline("aspect-terms", model=str(tmp_path / "run"))
    text = "I like the start/stop button."
    assert [term["aspect"] for term in tag(text)] == ["start/stop button"]
    assert tag(text) == tag(text, trees={"words": ["I", "like", "the", "start/stop", "button", "."]})
