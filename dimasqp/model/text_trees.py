"""The tagger's input and output: sentences with dependency trees as tensors, and tags as terms."""

import importlib
import operator
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import torch
from transformers import PreTrainedTokenizerBase

from .configuration_bidtree import BiDTreeConfig
from .layers_tree_lstm import ROOT, NoForestError, find_depths
from .text_batches import collate
from .text_plain import Span, as_written
from .text_windows import Words, encode_sentences
from .text_words import NOTHING_LEARNT, Cutting, has_unspaced_script, split_sentences, split_words

MAX_PARSED_WORDS = 500  # a longer sentence is parsed in pieces, as a forest
TREE_KEYS = ("words", "heads", "relations")
UNUSED_COMPONENTS = ["tagger", "morphologizer", "attribute_ruler", "lemmatizer", "ner", "senter"]


@dataclass
class Sentence:
    """`heads` count from 0, with -1 for a root. They and `relations` are empty until the sentence is parsed."""

    text_index: int
    spans: list[Span]
    heads: list[int] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)


def find_sentences(
    texts: Sequence[str],
    trees: Sequence[Mapping[str, Any] | None],
    parser: str | None,
    needs_trees: bool,
    cutting: Cutting = NOTHING_LEARNT,
) -> list[Sentence]:
    """The sentences of all texts, in order. A text that comes with `words` is one sentence of those words."""
    sentences = []
    for index, (text, tree) in enumerate(zip(texts, trees, strict=True)):
        if tree is not None:
            sentences.append(given_sentence(index, text, tree))
        else:
            sentences += [Sentence(index, _split(text, *span, parser, cutting)) for span in split_sentences(text)]
    sentences = [sentence for sentence in sentences if sentence.spans]
    if needs_trees and (bare := [sentence for sentence in sentences if not sentence.heads]):
        if parser is None:
            raise ValueError(f"This model has no parser, so a text needs its tree: {texts[bare[0].text_index]!r:.200}")
        _parse(bare, texts, load_parser(parser))
    return sentences


def given_sentence(index: int, text: str, tree: Mapping[str, Any]) -> Sentence:
    words, heads, relations = ([] if tree.get(key) is None else list(tree[key]) for key in TREE_KEYS)
    fault = f"In the tree of {text!r:.200},"
    spans = [(0, 0)]
    for word in words:
        if not word or (start := text.find(word, spans[-1][1])) < 0:
            raise ValueError(f"{fault} the words are not the text's, in order: {word!r:.60}.")
        spans.append((start, start + len(word)))
    if re.search(r"\w", text[spans[-1][1] :]):
        raise ValueError(f"{fault} the words end before the text does.")
    if heads or relations:
        if not len(words) == len(heads) == len(relations):
            raise ValueError(
                f"{fault} there are {len(words)} words, {len(heads)} heads and {len(relations)} relations."
            )
        try:
            find_depths(torch.tensor([list(map(operator.index, heads))]), torch.ones(1, len(heads), dtype=torch.bool))
        except NoForestError as error:
            raise ValueError(f"{fault} {error.cause}.") from None
    return Sentence(index, spans[1:], heads, relations)


@cache
def load_parser(name: str) -> Any:
    """An installed spaCy model. The name comes from a config, so it must be a package's and not a path."""
    if not re.fullmatch(r"[a-z]\w*", name, re.ASCII):
        raise OSError(f"{name!r} is not the name of a spaCy model, such as en_core_web_sm.")
    try:
        spacy = importlib.import_module("spacy")  # not a statement, or the Hub's loader would demand it of everyone
    except ImportError:
        raise OSError(f"Parsing needs spaCy. Run: pip install spacy && python -m spacy download {name}") from None
    if name not in spacy.util.get_installed_models():
        raise OSError(f"The parser {name} is not installed. Run: python -m spacy download {name}")
    nlp = spacy.load(name, exclude=UNUSED_COMPONENTS)
    if "parser" not in nlp.pipe_names:
        raise OSError(f"The spaCy model {name} has no dependency parser.")
    return nlp


def _split(text: str, start: int, end: int, parser: str | None, cutting: Cutting) -> list[Span]:
    """The parser's own words, such as `is` and `n't`, are needed only where training has taught none."""
    if parser is None or (cutting.whole_words and not has_unspaced_script(text[start:end])):
        return cutting.apply(text, split_words(text, start, end))
    # spaCy cannot encode a lone surrogate, and is slow on a very long run without a space.
    runs = re.compile("[^\\s\ud800-\udfff]{1,100}").finditer(text, start, end)
    tokenizer = load_parser(parser).tokenizer
    spans = [(run.start() + word.idx, run.start() + word.idx + len(word)) for run in runs for word in tokenizer(run[0])]
    return cutting.apply(text, spans)


def _parse(sentences: Sequence[Sentence], texts: Sequence[str], nlp: Any) -> None:
    new_document = importlib.import_module("spacy.tokens").Doc
    pieces = []
    for sentence in sentences:
        words = [texts[sentence.text_index][start:end] for start, end in sentence.spans]
        for first in range(0, len(words), MAX_PARSED_WORDS):
            part = [word.encode(errors="replace").decode() for word in words[first : first + MAX_PARSED_WORDS]]
            starts = [index == 0 for index in range(len(part))]  # or the parser might cut the sentence up
            pieces.append((new_document(nlp.vocab, words=part, sent_starts=starts), sentence))
    for document, (_, sentence) in zip(nlp.pipe(document for document, _ in pieces), pieces, strict=True):
        first = len(sentence.heads)
        sentence.heads += [ROOT if word.head.i == word.i else first + word.head.i for word in document]
        sentence.relations += [word.dep_ for word in document]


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

    def in_text(self, text: str) -> dict[str, Any]:
        """As the pipeline answers."""
        start, end = self.start, self.end
        return {"aspect": text[start:end], "aspect_span": [start, end], "score": round(self.score, 4)}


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
    return collate(rows, pad_token_id, heads=ROOT, relations=0, labels=OUTSIDE)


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
