"""Text as people write it: wrapped, escaped and marked up."""

import html
import textwrap
import time
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import load_splits
from dimasqp.model.text_plain import read_plainly
from dimasqp.model.text_words import split_sentences, split_words

FRAGMENTS = ["soup", "R&D;", "&amp;", "&#39;", "&", ";", "<br>", "<b>", "\xad", "-", " ", "\n", "\r\n", ".", "汤", "A"]
texts = st.lists(st.sampled_from([*FRAGMENTS, "it was not very good at all"]) | st.text(max_size=2)).map("".join)
words = st.sampled_from(
    ["soup", "was", "not", "I", "Paris", "isn't", "B&B", "gin&tonic;", '"fine"', "<3", "well-known", "5"]
)
sentences = st.lists(words, min_size=1, max_size=30).map(lambda words: f"The {' '.join(words)} today.")
paragraphs = st.lists(sentences, min_size=1, max_size=3).map(" ".join)


def plain_sentences(text):
    plain = read_plainly(text).text
    return list(filter(None, (plain[start:end].strip() for start, end in split_sentences(plain))))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("The waiter who served us was not\nfriendly at all.", ["The waiter who served us was not friendly at all."]),
        ("The waiter who served us was not \r\n friendly.", ["The waiter who served us was not friendly."]),
        ("the waiter who served us was well-\nmannered", ["the waiter who served us was well-mannered"]),
        ("房间很大但是" * 6 + "服\n务很慢。", ["房间很大但是" * 6 + "服务很慢。"]),
        ("THE WAITER WHO SERVED US WAS NOT\nFRIENDLY", ["THE WAITER WHO SERVED US WAS NOT FRIENDLY"]),
        ("The room that they gave us wasn't\n100% clean", ["The room that they gave us wasn't 100% clean"]),
        ("前台的服务员对我们的态度一点都不\n友好！", ["前台的服务员对我们的态度一点都不友好！"]),
        ("The staff weren&#39;t friendly.", ["The staff weren't friendly."]),
        ("The staff weren&amp;#x27;t friendly.", ["The staff weren't friendly."]),
        ("The&nbsp;soup was&nbsp;cold.", ["The\xa0soup was\xa0cold."]),
        ("Nice fish&amp;chips; poor mac&cheese;", ["Nice fish&chips; poor mac&cheese;"]),
        ("<p>Very <b>cold</b> soup<br />Nice ter\xadrace</p>", ["Very cold soup", "Nice terrace"]),
        ("I <3 it, as 1 < 2 > 0", ["I <3 it, as 1 < 2 > 0"]),
        ("The mattress was 𝗮𝘄𝗳𝘂𝗹, 𝒽𝒶𝓇𝒹 and Ｌｕｍｐｙ™.", ["The mattress was awful, hard and Lumpy™."]),
        (r"Cold soup.\nRude staff\r\nCons:\nnoise", ["Cold soup.", "Rude staff", "Cons:", "noise"]),
        (r"It cannot open C:\new\notes or \\host\news", [r"It cannot open C:\new\notes or \\host\news"]),
        ("Soup\n(Translated by Google) It was cold.\n\n(Original)\nEstaba fría.", ["Soup", "It was cold."]),
        ("Estaba fría.\n\n(Translated by Google)\nIt was cold.", ["It was cold."]),
        ("Estaba fría. (Translated by Google)", ["Estaba fría. (Translated by Google)"]),
    ],
)
def test_a_text_is_read_as_it_was_meant(written, meant):
    assert plain_sentences(written) == meant


@pytest.mark.parametrize(
    "lines",
    [
        ["cold soup", "rude staff", "nice terrace"],
        ["Cold soup", "Rude staff", "Nice terrace."],
        ["Great location near the station", "Rude staff", "Dirty room."],
        ["房间很大", "服务很慢", "早餐不错！"],
        ["These are the things that we did not like", "- cold soup", "- rude staff."],
        ["Pros: a big room with a view of the sea", "Cons: the noise."],
        ["The soup was served cold and far too late", "The staff were lovely to all our children"],
    ],
)
def test_a_list_stays_a_list(lines):
    assert plain_sentences("\n".join(lines)) == lines


@given(st.lists(paragraphs, min_size=1, max_size=3), st.integers(32, 80), st.sampled_from(["\n", "\r\n"]))
def test_wrapping_is_undone_and_paragraphs_stay(paragraphs, width, line_end):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs).replace("\n", line_end)
    assert read_plainly(wrapped).text == (2 * line_end).join(paragraphs)


@given(paragraphs, st.integers(1, 2))
def test_escaping_is_undone_and_each_word_leads_back_to_its_escaped_form(text, times):
    def escape(text):
        return html.escape(text if times == 1 else html.escape(text))

    written = escape(text)
    plain = read_plainly(written)
    assert plain.text == text
    for start, end in split_words(text):
        assert written[slice(*plain.written_at((start, end)))] == escape(text[start:end])


@given(texts)
def test_offsets_point_in_order_into_the_text_as_given(text):
    plain = read_plainly(text)
    assert len(plain.text) == len(plain.starts) == len(plain.ends)
    assert list(plain.starts) == sorted(plain.starts) and list(plain.ends) == sorted(plain.ends)
    for character, start, end in zip(*plain, strict=True):
        assert 0 <= start < end <= len(text)
        written = html.unescape(html.unescape(text[start:end]))
        assert character.isspace() or character in written + unicodedata.normalize("NFKC", written)


def test_nearly_every_starter_sentence_survives_wrapping():
    clean = [record.text for record in load_splits("starter", splits=["train"])["train"]]
    changed = [text for text in clean if read_plainly(textwrap.fill(text, 40)).text != text]
    assert len(changed) < 0.01 * len(clean)


@pytest.mark.parametrize("unit", ["&amp;", "&", "<", " ", "\n ", "a\n", "word ", "and so on " * 4 + "\n"])
def test_reading_takes_linear_time(unit):
    start = time.process_time()
    read_plainly("A" + unit * (100_000 // len(unit)) + "\n")
    assert time.process_time() - start < 2
