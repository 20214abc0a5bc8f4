"""The one path from text to windows.

The heads read a window as `[CLS] [SEP] text... [SEP]`. Position 1 stands for an implicit term, and may hold another
token. The encoder reads a piece that several positions share only once, and may get a corpus's name after `[CLS]`.
"""

import logging
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import countOf
from typing import NamedTuple

from .settings import ReviewSettings
from .text_pieces import ALONE, FIRST, Run, Tokenizer, split_into_pieces, tokenize_apart, tokenize_together
from .text_plain import PlainText, Span, read_plainly
from .text_words import split_finely, split_sentences, split_words

logger = logging.getLogger(__name__)

NULL_SLOT = 1
FIRST_TEXT_INDEX = 2
SPECIAL_TOKENS = 3
CONTEXT_TOKENS = 40  # of the sentence before a passage
CLAUSE_REACH = 16  # positions on either side of a term
_BARE_LINE_END = re.compile(r"(?<![.!?,;:…。！？，])[^\S\n]*\n")


class Words(NamedTuple):
    """A sentence."""

    text_index: int
    plain: PlainText
    spans: list[Span]  # in the plain text


Token = tuple[int, int, int, int, int]  # a `Position`'s piece, place and word id, then a `Window`'s start and end


class Passage(NamedTuple):
    text_index: int
    context: list[Token]
    tokens: list[Token]
    breaks: list[int]  # the tokens at which the second and later sentences start


@dataclass
class Window:
    """A sentence, a passage of several, or part of an over-long one. All lists but `input_ids` are by position."""

    text_index: int
    input_ids: list[int]
    positions: list[tuple[int, int, int]]  # an index into `input_ids`, the place in that piece, the word's own token
    starts: list[int]  # the character at which this position's word starts; -1 unless it is the word's first
    ends: list[int]  # the character at which its word ends; -1 unless it is the word's last
    context: int = 0  # how many of the text's positions repeat the sentence before, only to offer its aspects
    breaks: Sequence[int] = ()  # the positions at which a passage's later sentences start

    def clause(self, first: int, last: int) -> slice:
        """The positions near a term, within its sentence."""
        edges = [FIRST_TEXT_INDEX + self.context, *self.breaks, len(self.starts) - 1]
        if first == NULL_SLOT:
            return slice(edges[0], edges[-1])
        sentence = bisect(edges, first)
        return slice(max(edges[sentence - 1], first - CLAUSE_REACH), min(edges[sentence], last + 1 + CLAUSE_REACH))

    def inputs(self) -> dict[str, list]:
        return {
            "input_ids": self.input_ids,
            "word_starts": [start >= 0 for start in self.starts],
            "word_ends": [end >= 0 for end in self.ends],
            "positions": self.positions,
        }


def encode(
    texts: Sequence[str], tokenizer: Tokenizer, config: ReviewSettings, corpus: str | None = None
) -> list[Window]:
    """The windows of all texts, in order, with offsets into the texts as they were given."""
    split = split_finely if config.passage_tokens else split_sentences
    sentences = [
        Words(index, plain, split_words(plain.text, *span))
        for index, plain in enumerate(map(read_plainly, texts))
        for span in split(plain.text)
    ]
    return encode_sentences(sentences, tokenizer, config, corpus)


def encode_sentences(
    sentences: Sequence[Words],
    tokenizer: Tokenizer,
    config: ReviewSettings,
    corpus: str | None = None,
) -> list[Window]:
    """The windows of an over-long sentence overlap by half."""
    cls, sep = tokenizer.cls_token_id, tokenizer.sep_token_id
    tag = split_into_pieces([corpus.replace("_", " ")], tokenizer)[0].ids if corpus else []
    opening = [cls, *tag, sep if config.null_token_id is None else config.null_token_id]
    room = max(config.max_tokens - SPECIAL_TOKENS - len(tag), 1)
    windows = []
    tokenized = _tokenize(sentences, tokenizer, config)
    if config.passage_tokens:
        tokenized = _close_lines(sentences, tokenized, tokenizer)
    for text_index, context, tokens, breaks in _passages(sentences, tokenized, min(config.passage_tokens, room)):
        context = context[max(len(context) + len(tokens) - room, 0) :]
        for part in _slices(len(tokens), room):
            windows.append(_window(text_index, opening, context, tokens[part], breaks, sep))
    unknown = sum(countOf(window.input_ids, tokenizer.unk_token_id) for window in windows)
    if unknown > sum(len(window.input_ids) for window in windows) / 5:
        _warn_of_unknown_tokens()
    return windows


def _tokenize(sentences: Sequence[Words], tokenizer: Tokenizer, config: ReviewSettings) -> Iterator[list[Token]]:
    """Each sentence's tokens. The tokenizer sees each distinct run of words once."""
    runs = [_runs(sentence, config.own_pieces) for sentence in sentences]
    distinct = {run for sentence_runs in runs for run, _ in sentence_runs}
    if config.own_pieces:
        positions = tokenize_together(distinct, tokenizer, config.lowercase)
    else:
        positions = tokenize_apart([word for (word,) in distinct], tokenizer, config.lowercase)
    for (_, plain, _), sentence_runs in zip(sentences, runs, strict=True):
        tokens = []
        for run, spans in sentence_runs:
            for piece_id, place, word_id, first, last in positions[run]:
                start = plain.starts[spans[first][0]] if first >= 0 else -1
                end = plain.ends[spans[last][1] - 1] if last >= 0 else -1
                tokens.append((piece_id, place, word_id, start, end))
        yield tokens


def _runs(sentence: Words, join: bool) -> list[tuple[Run, list[Span]]]:
    groups: list[list[Span]] = []
    for span in sentence.spans:
        if join and groups and groups[-1][-1][1] == span[0]:
            groups[-1].append(span)
        else:
            groups.append([span])
    text = sentence.plain.text
    return [(tuple([text[start:end] for start, end in spans]), spans) for spans in groups]


def _close_lines(
    sentences: Sequence[Words], tokenized: Iterator[list[Token]], tokenizer: Tokenizer
) -> Iterator[list[Token]]:
    """An encoder sees no line break, and would run a list's lines together. So each gets a full stop, of no word."""
    stop = (split_into_pieces(["so."], tokenizer)[0].ids[-1], ALONE, 0, -1, -1)
    for (_, plain, spans), tokens in zip(sentences, tokenized, strict=True):
        yield [*tokens, stop] if tokens and _BARE_LINE_END.match(plain.text, spans[-1][1]) else tokens


def _passages(sentences: Sequence[Words], tokenized: Iterator[list[Token]], size: int) -> list[Passage]:
    """Whole sentences of one paragraph, up to `size` tokens or else just one."""
    passages: list[Passage] = []
    before: list[Token] = []
    for (text_index, _, _), tokens in zip(sentences, tokenized, strict=True):
        if not size or not tokens or not passages or passages[-1].text_index != text_index:  # no tokens: a blank line
            before = []
        if before and len(passages[-1].tokens) + len(tokens) <= size:
            passages[-1].breaks.append(len(passages[-1].tokens))
            passages[-1].tokens.extend(tokens)
        elif tokens:
            passages.append(Passage(text_index, before[-CONTEXT_TOKENS:], list(tokens), []))
        before = tokens
    return passages


def _slices(length: int, size: int) -> Iterator[slice]:
    last = max(length - size, 0)
    for start in [*range(0, last, max(size // 2, 1)), last]:
        yield slice(start, start + size)


def _window(
    text_index: int, opening: list[int], context: list[Token], own: list[Token], breaks: list[int], closing: int
) -> Window:
    tokens = context + own
    input_ids = list(opening)
    # Tuples, since a list for each token would keep the garbage collector busy.
    positions = [(0, ALONE, 0), (len(opening) - 1, ALONE, 0)]
    for piece_id, place, word_id, _, _ in tokens:
        if place in (ALONE, FIRST) or len(input_ids) == len(opening):
            input_ids.append(piece_id)
        positions.append((len(input_ids) - 1, place, word_id))
    positions.append((len(input_ids), ALONE, 0))
    starts, ends = ([-1, -1, *[token[edge] for token in tokens], -1] for edge in (3, 4))
    breaks = [FIRST_TEXT_INDEX + len(context) + token for token in breaks]
    return Window(text_index, [*input_ids, closing], positions, starts, ends, len(context), breaks)


@cache
def _warn_of_unknown_tokens() -> None:
    logger.warning("Over a fifth of the text is unknown to the tokenizer. Does this model know its language?")
