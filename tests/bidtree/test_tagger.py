"""The tagger's model, text path and pipeline."""

import sys

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForTokenClassification, pipeline

from configuration_dimasqp import BiDTreeConfig
from dimasqp.model.text_trees import (
    Sentence,
    collate_trees,
    encode_trees,
    find_sentences,
    load_parser,
    merge_terms,
    read_terms,
)
from dimasqp.training.tasks.terms import tag_words
from modeling_dimasqp import BiDTreeForTokenClassification
from tests.tiny import FAMILIES, TAGGED, make_tokenizer

TOKENIZER = make_tokenizer("wordpiece")
ROWS = [
    {
        "input_ids": [0, 2, 9, 8, 7, 6, 2],
        "word_starts": [0, 0, 1, 1, 0, 1, 0],
        "heads": [1, -1, 1],
        "relations": [1, 0, 2],
    },
    {"input_ids": [0, 2, 5, 2], "word_starts": [0, 0, 1, 0], "heads": [-1], "relations": [0]},
]


def make_model(encoders, family, **settings):
    torch.manual_seed(0)
    settings |= {"relations": ["a", "b"], "tree_size": 8, "parser": None}
    if family == "table":
        return BiDTreeForTokenClassification(BiDTreeConfig(vocab_size=10, word_size=6, **settings)).eval()
    return BiDTreeForTokenClassification.from_encoder(encoders(family), **settings).eval()


@pytest.mark.parametrize("family", ["table", *FAMILIES])
def test_padding_changes_nothing_and_saving_is_exact(family, encoders, tmp_path):
    model, batch = make_model(encoders, family), collate_trees(ROWS, 1)
    logits = model(**batch).logits
    torch.testing.assert_close(logits[1:, :1], model(**collate_trees(ROWS[1:], 1)).logits)
    model.save_pretrained(tmp_path)
    loaded = AutoModelForTokenClassification.from_pretrained(tmp_path)
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    torch.testing.assert_close(loaded(**batch).logits, logits)  # the last bit follows the weights' alignment in memory


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize(("directions", "layers"), [("both", 2), ("bottom_up", 1), ("top_down", 1), ("none", 0)])
def test_only_the_chosen_layers_are_built_and_all_learn(directions, layers, shared, encoders):
    model = make_model(encoders, "table", tree_directions=directions, shared_matrices=shared)
    each = 4 * ((6 + 1) * 8 + (1 if shared else 3) * 8 * 8 + 3 * 8)  # W and b, U, and a bias for each relation
    assert sum(parameter.numel() for parameter in model.trees.parameters()) == layers * each
    model(**collate_trees(ROWS, 1), labels=torch.tensor([[1, 2, 0], [1, -100, -100]])).loss.backward()
    assert all(parameter.grad.any() for parameter in model.parameters())


def test_new_relations_leave_the_old_answers(encoders):
    model, batch = make_model(encoders, "table"), collate_trees(ROWS, 1)
    before = model(**batch).logits
    model.add_relations(["c", "a"])
    assert model.config.relations == ["a", "b", "c"] and torch.equal(model(**batch).logits, before)


def test_an_unknown_relation_has_its_own_entry():
    sentence = Sentence(0, [(0, 1), (2, 3), (4, 5)], [1, -1, 1], ["a", "b", "new"])
    (window,) = encode_trees(["x y z"], [sentence], TOKENIZER, BiDTreeConfig(relations=["a", "b"]))
    assert window.inputs["relations"] == [1, 2, 0]


@given(
    st.lists(st.tuples(st.booleans(), st.lists(st.sampled_from(["fan", "xy"]), min_size=1, max_size=2)), max_size=40)
)
def test_gold_tags_give_back_the_terms_across_windows(runs):
    text, terms = "", []
    for is_term, words in runs:
        terms += [(len(text), len(text) + len(" ".join(words)))] * is_term
        text += " ".join(words) + " "
    words = text.split()
    tree = {"words": words, "heads": list(range(-1, len(words) - 1)), "relations": ["a"] * len(words)}
    found = []
    for window in encode_trees(
        [text], find_sentences([text], [tree], None, True), TOKENIZER, BiDTreeConfig(max_tokens=23)
    ):
        assert window.inputs["heads"] == list(range(-1, len(window.spans) - 1))
        found += read_terms(window, tag_words(window.spans, terms), [1.0] * len(window.spans))
    assert [(term.start, term.end) for term in merge_terms(found)] == terms


def test_a_term_beside_a_word_that_fills_a_window_is_kept():
    text = f"cold fan {'x' * 40} ok"
    windows = encode_trees([text], find_sentences([text], [None], None, False), TOKENIZER, BiDTreeConfig(max_tokens=16))
    terms = [term for w in windows for term in read_terms(w, tag_words(w.spans, [(5, 8)]), [1.0] * len(w.spans))]
    assert [(term.start, term.end) for term in merge_terms(terms)] == [(5, 8)]


def test_given_trees_give_the_learnt_terms(tagger):
    tag = pipeline("aspect-terms", model=str(tagger()))
    found = tag([*TAGGED, "", None], trees=[*(tree for tree, _ in TAGGED.values()), None, None])
    assert [[term["aspect"] for term in terms] for terms in found] == [*(terms for _, terms in TAGGED.values()), [], []]
    for text, terms in zip(TAGGED, found, strict=False):
        assert all(text[slice(*term["aspect_span"])] == term["aspect"] and 0.5 < term["score"] <= 1 for term in terms)


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        (None, "needs its tree"),
        ({"words": ["Keys", "stick"], "heads": [1, 0], "relations": ["a", "b"]}, "cycle"),
        ({"words": ["Keys", "stick"], "heads": [2, -1], "relations": ["a", "b"]}, "out of range"),
        ({"words": ["Keys", "stick"], "heads": [-1], "relations": ["a"]}, "2 words, 1 heads"),
        ({"words": ["stick", "Keys"]}, "in order"),
        ({"words": ["Keys"]}, "end before the text"),
    ],
)
def test_a_bad_tree_is_refused_with_its_sentence(tree, cause, tagger):
    with pytest.raises(ValueError, match=cause) as refusal:
        pipeline("aspect-terms", model=str(tagger()))("Keys stick", trees=tree)
    assert "Keys stick" in str(refusal.value)


def test_a_missing_parser_gets_its_command(monkeypatch):
    with pytest.raises(OSError, match="python -m spacy download xx_absent_sm"):
        load_parser("xx_absent_sm")
    with pytest.raises(OSError, match="not the name of a spaCy model"):
        load_parser("../folder")
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(OSError, match="pip install spacy"):
        load_parser("xx_absent_sm")


def test_spacy_parses_raw_text(parser):
    text = "The keys aren't  quiet. Nice screen!"
    first, second = find_sentences([text], [None], parser, True)
    assert [text[start:end] for start, end in first.spans] == ["The", "keys", "are", "n't", "quiet", "."]
    assert (first.heads[:3], first.relations[:3]) == ([1, 2, -1], ["det", "nsubj", "ROOT"])
    assert second.heads == [1, -1, 1]


@pytest.mark.parametrize("text", ["word " * 1200, "a\ud800b \u200b 汤很咸\t😡", "(" * 700])
def test_odd_text_is_parsed_whole(text, parser):
    sentences = find_sentences([text], [None], parser, True)
    covered = "".join(text[start:end] for sentence in sentences for start, end in sentence.spans)
    assert covered == "".join(text.replace("\ud800", "").split())
    for sentence in sentences:
        assert len(sentence.heads) == len(sentence.spans)
        assert all(-1 <= head < len(sentence.heads) for head in sentence.heads)
