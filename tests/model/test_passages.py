"""Windows of several sentences, in which an opinion may find its aspect in the sentence before."""

import pytest
import torch

from dimasqp.data import Record
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.proposers import read_candidates
from dimasqp.model.text_windows import encode
from dimasqp.training.features import label_windows
from tests.tiny import make_tokenizer, quad

TOKENIZER = make_tokenizer("wordpiece")
TEXT = "The fan was weak. We soup. The was cold."  # five tokens, then three, then four


def covered(text, passage_tokens):
    """Each window's context and its own text."""
    found = []
    for window in encode([text], TOKENIZER, DimASQPConfig(passage_tokens=passage_tokens)):
        first, own = window.starts[2], window.starts[2 + window.context]
        found.append((text[first:own].strip(), text[own : max(window.ends)]))
    return found


def test_a_passage_holds_whole_sentences_and_the_one_before_them():
    assert covered(TEXT, 0) == [("", "The fan was weak."), ("", "We soup."), ("", "The was cold.")]
    assert covered(TEXT, 8) == [("", "The fan was weak. We soup."), ("We soup.", "The was cold.")]
    assert covered(TEXT, 64) == [("", TEXT)]


def test_a_passage_ends_with_its_paragraph_and_its_text():
    assert covered("We soup.\n\nThe fan.", 64) == [("", "We soup."), ("", "The fan.")]
    windows = encode(["We soup.", "The fan."], TOKENIZER, DimASQPConfig(passage_tokens=64))
    assert [(window.text_index, window.context) for window in windows] == [(0, 0), (1, 0)]


def test_the_lines_of_a_list_are_read_as_sentences():
    listed, stopped = encode(
        ["Soup cold\nFan weak:\nWe", "Soup cold. Fan weak: We"], TOKENIZER, DimASQPConfig(passage_tokens=64)
    )
    assert listed.input_ids == stopped.input_ids
    assert [start for start in listed.starts if start >= 0] == [0, 5, 10, 14, 18, 20]


@pytest.mark.parametrize(("passage_tokens", "left_out"), [(0, 1), (8, 0), (64, 0)])
def test_an_aspect_in_the_sentence_before_is_learnt(passage_tokens, left_out):
    record = Record("1", TEXT, [quad("soup", "a", "cold", 3, 6)])
    windows, rows, lost = label_windows([record], TOKENIZER, DimASQPConfig(passage_tokens=passage_tokens))
    assert len(lost) == left_out
    if not left_out:
        ((aspect, _, opinion, _),) = rows[-1]["span_labels"]
        assert (windows[-1].starts[aspect], windows[-1].starts[opinion]) == (TEXT.index("soup"), TEXT.index("cold"))


def test_the_sentence_before_offers_its_aspects_but_not_its_opinions():
    _, window = encode([TEXT], TOKENIZER, DimASQPConfig(passage_tokens=8))
    we, soup, cold, implicit = 2, 3, 7, 1
    pairs = [(soup, cold), (soup, we), (soup, implicit), (implicit, cold)]
    output = {
        "quad_spans": torch.tensor([pairs]).repeat_interleave(2, dim=-1),
        "quad_mask": torch.ones(1, 4, dtype=torch.bool),
        "probabilities": torch.ones(1, 4),
        "category_probabilities": torch.ones(1, 4, 1),
        "va": torch.ones(1, 4, 2),
    }
    found = [candidate[:2] for _, candidate in read_candidates([window], output, [])]
    assert found == [((21, 25), (35, 39)), (None, (35, 39))]
