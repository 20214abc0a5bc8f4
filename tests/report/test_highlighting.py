from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from dimasqp.report import highlight
from dimasqp.report.highlighting import excerpt


class Shown(HTMLParser):
    """The paragraph of a highlighted text, as (character, is it marked) pairs, and every tag used."""

    def __init__(self, highlighted):
        super().__init__()
        self.characters, self.tags, self.open = [], set(), []
        self.feed(highlighted._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.open.append(tag)
        self.tags.add(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        if "p" in self.open:
            self.characters += [(character, "mark" in self.open) for character in data]


@st.composite
def labelled_texts(draw):
    text = "".join(draw(st.lists(st.sampled_from(["a ", "😡", "<b>", "&amp;", '"', "\n", "long " * 20]), min_size=1)))
    spans = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted)
    quads = [
        {"aspect": text[slice(*a)], "aspect_span": a, "opinion": text[slice(*o)], "opinion_span": o}
        for a, o in draw(st.lists(st.tuples(spans, spans), min_size=1, max_size=4))
    ]
    return text, quads


@given(labelled_texts())
def test_exactly_the_spans_are_marked_however_they_overlap(example):
    text, quads = example
    marked = {i for quad in quads for key in ("aspect_span", "opinion_span") for i in range(*quad[key])}
    shown = Shown(highlight(text, quads))
    assert shown.characters == [(character, i in marked) for i, character in enumerate(text)]
    assert shown.tags == {"div", "p", "mark", "ul", "li", "span"}


@given(labelled_texts())
def test_an_excerpt_is_short_and_holds_its_terms(example):
    text, (quad, *_) = example
    quote = excerpt(text, quad)
    whole = "".join(piece for piece, *_ in quote)
    assert len(whole) < 540
    assert all(part in text for part in whole.removesuffix(" …").split(" … "))
    for role in ("aspect", "opinion"):
        assert "".join(piece for piece, *roles in quote if role in roles).startswith(quad[role][:120])


def test_without_spans_the_closest_whole_words_are_marked():
    quote = excerpt("The fan is quiet but the spare FAN, a fancy one, is noisy.", {"aspect": "fan", "opinion": "noisy"})
    assert [piece for piece in quote if piece[1:]] == [["FAN", "aspect"], ["noisy", "opinion"]]


def test_implicit_and_absent_labels():
    shown = highlight("Never again.", [{"aspect": None, "opinion": "not there", "valence": 2.0}])
    assert repr(shown) == "Never again.\n  (implicit aspect) · not there · valence 2.00"
    assert "mark" not in Shown(shown).tags


def test_an_excerpt_is_a_whole_sentence_or_shows_where_it_is_cut():
    def quoted(text, opinion):
        return "".join(piece for piece, *_ in excerpt(text, {"opinion": opinion}))

    assert quoted("We came at 9.30. The soup was cold! We left.", "cold") == "The soup was cold!"
    assert quoted("好吃。湯很冷。不會再來", "很冷") == "湯很冷。"
    long = quoted("and so " * 30 + "cold" + " and so" * 30, "cold")
    assert long.startswith(" … ") and long.endswith(" …")
