"""Texts as sentences of words with dependency trees, which the user gives or spaCy finds."""

import importlib
import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import torch

from .segmentation import Span, has_unspaced_script, split_sentences, split_words
from .tree_lstm import ROOT, NoForestError, find_depths
from .word_cutting import NOTHING_LEARNT, Cutting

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
