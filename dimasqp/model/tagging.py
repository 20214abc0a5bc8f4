"""From sentences with trees to the tagger's tensors, and from its tags back to terms. No model is needed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from transformers import PreTrainedTokenizerBase

from .batching import collate_inputs, pad
from .configuration_bidtree import BiDTreeConfig
from .encoding import Words, encode_sentences
from .plain_text import Span, as_written
from .syntax import Sentence
from .tree_lstm import ROOT

OUTSIDE, BEGIN, INSIDE = range(3)


@dataclass
class TreeWindow:
    """A window's whole words, and the model's inputs for them. A word whose head is outside it is a root."""

    text_index: int
    spans: list[Span]
    inputs: dict[str, list]
    cut_edges: tuple[bool, bool]  # whether its sentence goes on before it, and after it


class Term(NamedTuple):
    """Of two that overlap, the greater is the better."""

    is_whole: bool  # false at an edge where its window cuts the sentence, and so perhaps the term
    score: float
    start: int
    end: int


def encode_trees(
    texts: Sequence[str], sentences: Sequence[Sentence], tokenizer: PreTrainedTokenizerBase, config: BiDTreeConfig
) -> list[TreeWindow]:
    relation_ids = {label: index for index, label in enumerate(config.relations, 1)}
    written = list(map(as_written, texts))
    numbered = [
        Words(number, written[sentence.text_index], sentence.spans) for number, sentence in enumerate(sentences)
    ]
    windows = encode_sentences(numbered, tokenizer, config)
    owners = [-1, *(window.text_index for window in windows), -1]
    positions = [{start: word for word, (start, _) in enumerate(sentence.spans)} for sentence in sentences]
    encoded = []
    for before, window, after in zip(owners, windows, owners[2:], strict=False):
        number, last_end = window.text_index, max(window.ends)
        sentence = sentences[number]
        first_tokens = [0 <= start < last_end for start in window.starts]
        words = [positions[number][start] for start in window.starts if 0 <= start < last_end]
        places = {word: place for place, word in enumerate(words)}
        inputs: dict[str, list] = {
            "input_ids": window.input_ids,
            "word_starts": first_tokens,
            "heads": [places.get(sentence.heads[word], ROOT) if sentence.heads else ROOT for word in words],
            "relations": [relation_ids.get(sentence.relations[word], 0) if sentence.heads else 0 for word in words],
        }
        spans = [sentence.spans[word] for word in words]
        encoded.append(TreeWindow(sentence.text_index, spans, inputs, (before == number, after == number)))
    return encoded


def collate_trees(rows: Sequence[dict[str, Any]], pad_token_id: int) -> dict[str, torch.Tensor]:
    """Pad the `TreeWindow.inputs` of a batch, and its `labels` if it has them."""
    padding = {"heads": ROOT, "relations": 0, "labels": OUTSIDE}
    return collate_inputs(rows, pad_token_id) | {
        name: pad([row[name] for row in rows], value, torch.long) for name, value in padding.items() if name in rows[0]
    }


def read_terms(window: TreeWindow, tags: Sequence[int], scores: Sequence[float]) -> Iterator[Term]:
    """Each B starts a term, as does an I that has none to continue. Its score is that of its least likely tag."""
    count = len(window.spans)
    for first in range(count):
        if tags[first] == BEGIN or (tags[first] == INSIDE and (first == 0 or tags[first - 1] == OUTSIDE)):
            end = next((word for word in range(first + 1, count) if tags[word] != INSIDE), count)
            is_cut = (window.cut_edges[0] and first == 0) or (window.cut_edges[1] and end == count)
            yield Term(not is_cut, min(scores[first:end]), window.spans[first][0], window.spans[end - 1][1])


def merge_terms(terms: Iterable[Term]) -> list[Term]:
    """A text's terms in order. Where those of overlapping windows overlap, the better one stays."""
    kept: list[Term] = []
    for term in sorted(terms, key=lambda term: term.start):
        if kept and term.start < kept[-1].end:
            kept[-1] = max(kept[-1], term)
        else:
            kept.append(term)
    return kept
