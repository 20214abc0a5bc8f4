"""Segmentation, windows and their labels, with no model."""

import itertools
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dimasqp.data import CORPORA, Record, load_splits
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.text_batches import batch_by_length
from dimasqp.model.text_plain import read_plainly
from dimasqp.model.text_windows import encode
from dimasqp.model.text_words import split_sentences, split_words
from dimasqp.training.features import label_windows
from dimasqp.training.tasks.word_vectors import build_vocabulary
from tests.model.round_trip import round_trip
from tests.tiny import make_tokenizer, quad, records

TOKENIZERS = {kind: make_tokenizer(kind) for kind in ("wordpiece", "bpe", "sentencepiece")}
every_tokenizer = pytest.mark.parametrize("tokenizer", TOKENIZERS.values(), ids=TOKENIZERS)
FRAGMENTS = [
    "soup",
    "Wi-Fi",
    "isn't",
    " ",
    "  ",
    "\n",
    ". ",
    "!",
    "汤",
    "很咸",
    "おいしい",
    "😡",
    "İ",
    "e\u0301",
    "[SEP]",
    "\ud83d",
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=25).map("".join)


@pytest.mark.parametrize(
    "sentences",
    [
        ["The soup was cold.", " we left"],
        ["Dr. Who paid $5.50 at J. R.'s... twice.", " Fine"],
        ['He said "no."', " Rude"],
        ["Wow! The view is lovely"],
        ["We waited for more than an hour for tea!", " Awful"],
        ["We waited for more than an hour (an hour!) for tea"],
        ["it ' s $ 5 . 99 . cheap ."],
        ["汤很咸。", "服务很慢"],
        ["Good tea\n", "Bad cake"],
    ],
)
def test_sentences(sentences):
    text = "".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


def test_words():
    text = unicodedata.normalize("NFD", "Café's USB接口がgreat🫠")
    words = [unicodedata.normalize("NFC", text[start:end]) for start, end in split_words(text)]
    assert words == ["Café", "'", "s", "USB", "接", "口", "が", "great", "🫠"]


@given(texts)
def test_segmentation_loses_nothing(text):
    assert "".join(text[start:end] for start, end in split_sentences(text)) == text
    visible = "".join(c for c in text if not c.isspace() and unicodedata.category(c) != "Cs")
    assert "".join(text[start:end] for start, end in split_words(text)) == visible


@every_tokenizer
@given(texts, st.integers(8, 20), st.booleans(), st.booleans(), st.sampled_from([0, 12]))
def test_windows_hold_every_word(tokenizer, text, max_tokens, lowercase, own_pieces, passage_tokens):
    config = DimASQPConfig(
        max_tokens=max_tokens, lowercase=lowercase, own_pieces=own_pieces, passage_tokens=passage_tokens
    )
    windows, plain = encode([text], tokenizer, config), read_plainly(text)
    words = [plain.written_at(span) for span in split_words(plain.text) if plain.text[span[0]].isalnum()]
    assert {start for start, _ in words} <= {start for window in windows for start in window.starts}
    assert {end for _, end in words} <= {end for window in windows for end in window.ends}
    for window in windows:
        assert len(window.input_ids) <= len(window.positions) == len(window.starts) == len(window.ends) <= max_tokens
        pieces = [piece for piece, _, _ in window.positions]
        assert pieces == sorted(pieces) and set(pieces) == set(range(len(window.input_ids)))
        assert window.input_ids[:2] + window.input_ids[-1:] == [0, 2, 2]
        assert not {0, 1, 2} & set(window.input_ids[2:-1])
        assert not any(text[start].isspace() for start in window.starts if start >= 0)


def test_word_by_word_sentencepiece_gets_one_token_for_each_chinese_character():
    tokenizer = TOKENIZERS["sentencepiece"]
    (window,) = encode(["汤很咸"], tokenizer, DimASQPConfig(own_pieces=False))
    assert tokenizer.convert_ids_to_tokens(window.input_ids[2:-1]) == ["汤", "很", "咸"]


@every_tokenizer
def test_a_label_beyond_the_length_limit_is_trained_on_in_a_window(tokenizer):
    text = "The " * 40 + "soup was cold"
    near, far = quad("soup", "a", "cold", 3, 6), quad("The", "a", "cold", 3, 6) | {"aspect_span": [0, 3]}
    windows, rows, lost = label_windows([Record("1", text, [near, far])], tokenizer, DimASQPConfig(max_tokens=16))
    placed = [
        (window, spans)
        for window, row in zip(windows, rows, strict=True)
        for spans in row["span_labels"]
        if -1 not in spans
    ]
    assert {(window.starts[spans[0]], window.ends[spans[3]]) for window, spans in placed} == {(160, len(text))}
    assert [(quad, "too far apart" in reason) for _, quad, reason in lost] == [(far, True)]


def test_a_quad_that_cannot_be_placed_is_not_learnt_as_no_opinion():
    quads = [quad("soup", "a", "kold", 3, 6), {"category": "a"}]
    config = DimASQPConfig(categories=["a"])
    _, (row,), lost = label_windows([Record("1", "cold soup", quads)], TOKENIZERS["wordpiece"], config)
    assert (row["span_labels"], row["category_labels"], len(lost)) == ([[3, 3, -1, -1], [-1] * 4], [-1, 0], 1)


@every_tokenizer
@pytest.mark.parametrize("extractor", ["span_ranker", "one_asqp"])
def test_gold_comes_back(tokenizer, extractor):
    assert round_trip(records(), tokenizer, extractor) == (11, {})


@every_tokenizer
@pytest.mark.parametrize("extractor", ["span_ranker", "one_asqp"])
@given(data=st.data())
def test_any_pairs_of_separate_terms_come_back(tokenizer, extractor, data):
    terms = data.draw(st.permutations(["soup", "Wi-Fi", "isn't", "汤", "很咸", "😡", "spare  fan", "Café"]))
    text = data.draw(st.sampled_from([" ", "  ", " , "])).join(terms)
    possible = [pair for pair in itertools.product([None, *terms[:4]], [None, *terms[4:]]) if any(pair)]
    pairs = data.draw(st.sets(st.sampled_from(possible), min_size=1))
    record = Record("1", text, [quad(aspect, "a", opinion, 5, 5) for aspect, opinion in pairs])
    assert round_trip([record], tokenizer, extractor) == (len(pairs), {})


def test_what_one_asqp_cannot_express_is_counted():
    record = Record(
        "1",
        "cold soup",
        [quad(None, "a", None, 5, 5), quad("soup", "a", "cold", 5, 5), quad("soup", "b", "cold", 5, 5)],
    )
    assert round_trip([record], TOKENIZERS["bpe"], "one_asqp") == (3, {"both terms are implicit": 1})


@pytest.mark.parametrize("name", [name for name in CORPORA if name != "starter" and 3 in CORPORA[name].subtasks])
@pytest.mark.slow
def test_99_percent_of_every_corpus_comes_back(dimabsa_dir, name):
    data = [record for split in load_splits(name, data_dir=dimabsa_dir).values() for record in split]
    whole_words, _ = build_vocabulary([], None)  # the tiny tokenizers spell words out, which makes terms too long
    total, lost = round_trip(data, whole_words, "span_ranker")
    assert lost.total() < 0.01 * total


@given(st.lists(st.integers(1, 50)), st.integers(50, 200), st.none() | st.integers(1, 5))
def test_batches_hold_each_row_once_within_the_budget(lengths, budget, size):
    batches = batch_by_length(lengths, budget, size)
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        assert len(batch) * max(lengths[index] for index in batch) <= budget and len(batch) <= (size or budget)
