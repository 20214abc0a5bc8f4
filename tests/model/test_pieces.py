"""The encoder reads the tokenizer's own pieces, and the heads read words."""

import string

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast

from dimasqp.data import Record
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.layers_extraction import PieceSplitter, gather_pieces
from dimasqp.model.text_pieces import ALONE, FIRST, INNER, LAST
from dimasqp.model.text_windows import encode
from dimasqp.model.text_words import split_words
from dimasqp.training.features import label_windows
from tests.tiny import SPECIAL, make_tokenizer, quad

BONSAI = "盆栽もまぶしかったです"


def japanese_tokenizer():
    pieces = [
        *SPECIAL.values(),
        "▁",
        "▁盆栽",
        "まぶしかった",
        "です",
        "n't",
        *BONSAI,
        *string.ascii_letters,
        *"'-.,",
    ]
    scored = [(piece, -1.0) for piece in dict.fromkeys(pieces)]
    tokenizer = Tokenizer(models.Unigram(scored, unk_id=pieces.index("[UNK]")))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL)


JAPANESE = japanese_tokenizer()
CHINESE = ["汤很", "咸", "服务"]
CASES = {kind: (make_tokenizer(kind), CHINESE) for kind in ("wordpiece", "bpe", "sentencepiece")}
CASES["japanese"] = JAPANESE, ["盆栽", "も", "まぶしかった", "です"]


def pieces_of(window, tokenizer=JAPANESE):
    return tokenizer.convert_ids_to_tokens(window.input_ids[2:-1])


def test_japanese_is_read_in_the_tokenizers_pieces_with_a_position_for_each_character():
    (window,) = encode([BONSAI], JAPANESE, DimASQPConfig())
    assert pieces_of(window) == JAPANESE.tokenize(BONSAI) == ["▁盆栽", "も", "まぶしかった", "です"]
    assert list(zip(window.starts, window.ends, strict=True))[2:-1] == [(index, index + 1) for index in range(11)]
    pieces, places, own_tokens = zip(*window.positions[2:-1], strict=True)
    assert pieces == (2, 2, 3, 4, 4, 4, 4, 4, 4, 5, 5)
    assert places == (FIRST, LAST, ALONE, FIRST, *[INNER] * 4, LAST, FIRST, LAST)
    assert JAPANESE.convert_ids_to_tokens(own_tokens[3:]) == list("まぶしかったです")


def test_a_term_may_end_inside_a_piece():
    record = Record("1", BONSAI, [quad("盆栽", "a", "まぶし", 7, 6)])
    _, (row,), lost = label_windows([record], JAPANESE, DimASQPConfig())
    assert (row["span_labels"], lost) == ([[2, 3, 5, 7]], [])


@pytest.mark.parametrize("case", CASES)
@given(data=st.data())
def test_the_encoder_gets_what_the_tokenizer_makes_and_each_word_starts_and_ends_once(case, data):
    tokenizer, unspaced = CASES[case]
    runs = st.lists(st.sampled_from([*unspaced, "soup", "isn't", "Wi-Fi", ","]), min_size=1, max_size=4).map("".join)
    text = " ".join(data.draw(st.lists(runs, min_size=1, max_size=4)))
    (window,) = encode([text], tokenizer, DimASQPConfig())
    assert pieces_of(window, tokenizer) == tokenizer.tokenize(f" {text}")
    starts, ends = ([edge for edge in edges if edge >= 0] for edges in (window.starts, window.ends))
    assert list(zip(starts, ends, strict=True)) == split_words(text)


def test_an_unknown_character_hides_no_neighbour_and_an_emoji_is_read_by_its_name():
    (window,) = encode(["盆鬱鬱栽 👎 isn’t"], JAPANESE, DimASQPConfig())
    assert "".join(pieces_of(window)) == "盆[UNK][UNK]栽▁thumbs▁down▁sign▁isn't"
    assert [start for start in window.starts if start >= 0] == [0, 1, 2, 3, 5, 7, 10, 11]


def test_a_corpus_is_named_to_the_encoder_but_has_no_position():
    plain, tagged = (encode(["です"], JAPANESE, DimASQPConfig(), corpus)[0] for corpus in (None, "a_b"))
    assert "".join(JAPANESE.convert_ids_to_tokens(tagged.input_ids)) == "[CLS]▁a▁b[SEP]▁です[SEP]"
    assert [tagged.input_ids[piece] for piece, _, _ in tagged.positions] == [
        plain.input_ids[piece] for piece, _, _ in plain.positions
    ]


@torch.no_grad()
def test_the_splitter_starts_at_zero_and_changes_only_positions_that_share_a_piece():
    torch.manual_seed(0)
    (window,) = encode([BONSAI], JAPANESE, DimASQPConfig())
    splitter, embeddings = PieceSplitter(4, 6), torch.nn.Embedding(len(JAPANESE), 4)
    by_piece, positions = torch.randn(1, len(window.input_ids), 6), torch.tensor([window.positions])
    states = gather_pieces(by_piece, positions)
    assert torch.equal(splitter(states, positions, embeddings), states)
    for parameter in splitter.parameters():
        parameter.normal_()
    for state, (piece, place, word) in zip(splitter(states, positions, embeddings)[0], window.positions, strict=True):
        change = 0 if place == ALONE else splitter.place.weight[place] + splitter.word(embeddings.weight[word])
        torch.testing.assert_close(state, by_piece[0, piece] + change, rtol=1e-4, atol=1e-4)


def test_the_splitter_looks_nothing_up_when_no_piece_is_shared(monkeypatch):
    def as_on_apples_gpu(weight, indices, *options):
        assert indices.numel(), "Placeholder tensor is empty!"

    (window,) = encode(["も"], JAPANESE, DimASQPConfig())
    splitter, embeddings = PieceSplitter(4, 6), torch.nn.Embedding(len(JAPANESE), 4)
    states = torch.randn(1, len(window.positions), 6)
    monkeypatch.setattr(torch, "embedding", as_on_apples_gpu)
    result = splitter(states, torch.tensor([window.positions]), embeddings)
    result.sum().backward()
    assert torch.equal(result, states)
    assert not any(parameter.grad.any() for parameter in splitter.parameters())  # zero, not None, as DDP needs
