"""Each opinion's vector, and filing by it after the text has been read."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

from dimasqp import load_pipeline
from dimasqp.model.settings import QuadSettings
from dimasqp.model.text_categories import labels_of
from dimasqp.model.text_windows import CLAUSE_REACH, NULL_SLOT, encode
from dimasqp.model.vectors import filing_logits, opinion_vector, unpack
from tests.tiny import records

TEXTS = [record.text for record in records()]


@pytest.fixture(scope="module")
def analyse(names_model):
    analyse = load_pipeline(names_model)
    analyse.model.config.scoring = "opinion"  # as in the general models, where names do not decide what is found
    return analyse


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


@given(st.integers(0, 1000), st.sampled_from([1e-6, 1.0, 1e4]))
def test_a_vector_keeps_both_directions(seed, scale):
    random = np.random.default_rng(seed)
    pair, states = scale * random.normal(size=64), random.normal(size=(5, 64))
    (kept_pair,), (kept_clause,) = unpack([opinion_vector(pair, states.sum(0))])
    assert cosine(kept_pair, pair) > 0.9999
    assert cosine(kept_clause, states.mean(0)) > 0.9999


def test_vectors_change_no_quad_and_come_only_when_asked_for(analyse):
    with_vectors = analyse(TEXTS, vectors=True)
    assert all(isinstance(quad.pop("vector"), bytes) for quads in with_vectors for quad in quads)
    assert any(with_vectors) and with_vectors == analyse(TEXTS)


@pytest.mark.parametrize("names", [["food", "service", "price"], {"Other": "", "soup": "hot", "staff": "people"}])
def test_filing_by_the_vector_agrees_with_reading_again(analyse, names):
    pairs = unpack([quad["vector"] for quads in analyse(TEXTS, vectors=True) for quad in quads]).pairs
    filed = filing_logits(pairs, analyse.analyser.name_weights(names)).argmax(1)
    read_again = [quad["category"] for quads in analyse(TEXTS, categories=names) for quad in quads]
    assert [labels_of(names)[label] for label in filed] == read_again


def test_a_clause_stays_within_its_sentence(encoders):
    tokenizer, settings = AutoTokenizer.from_pretrained(encoders("bert")), QuadSettings()
    settings.passage_tokens = 64
    text = "The soup was cold. The staff were lovely. " + "very " * 80 + "good."
    passage, long, *_ = encode([text], tokenizer, settings)

    def words_around(window, word):
        position = window.starts.index(text.index(word))
        clause = window.clause(position, position)
        return text[window.starts[clause.start] : max(window.ends[clause])]

    assert words_around(passage, "cold") == "The soup was cold."
    assert words_around(passage, "staff") == "The staff were lovely."
    assert words_around(long, "very").startswith("very")  # and not the sentence before, which the window repeats
    assert len(words_around(long, "very").split()) <= CLAUSE_REACH + 1
    assert passage.clause(NULL_SLOT, NULL_SLOT) == slice(2, len(passage.starts) - 1)


def test_a_model_that_has_not_learnt_boxes_says_so(analyse):
    with pytest.raises(ValueError, match="has not learnt what a box asks for"):
        analyse(TEXTS, box="complaint")


def test_a_model_with_fixed_categories_has_no_vectors(overfitted):
    with pytest.raises(ValueError, match="has no vectors"):
        load_pipeline(overfitted())(TEXTS, vectors=True)
