"""The rater's input: a text with one aspect in brackets, as in `[CLS] the [ soup ] was cold [SEP]`."""

import copy
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from .settings import ReviewSettings
from .text_placement import occurrences
from .text_plain import Span, read_plainly
from .text_windows import Window, Words, encode_sentences
from .text_words import split_words

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

Token = tuple[int, bool]  # its id, and whether it belongs to the aspect or its brackets


class Question(NamedTuple):
    """What is the valence and arousal of this aspect? `None` or "NULL" is an implicit one."""

    text: str
    aspect: str | None

    @property
    def term(self) -> str:
        return "" if self.aspect in (None, "NULL") else str(self.aspect)

    def mentions(self) -> list[Span]:
        return occurrences(self.text, {"aspect": self.term}, "aspect")


def to_rating(question: Question, va: Sequence[float]) -> dict[str, Any]:
    """With the keys of the quad model's ratings. The score only says whether the aspect is in the text."""
    mentions = question.mentions()
    return {
        "aspect": question.aspect,
        "valence": round(va[0], 2),
        "arousal": round(va[1], 2),
        "score": 1.0 if mentions else 0.0,
        "aspect_span": list(mentions[0]) if mentions else None,
    }


class Marked(NamedTuple):
    """One window of a question's text."""

    question_index: int
    input_ids: list[int]
    aspect_mask: list[bool]


class Pieces(NamedTuple):
    """A whole text's tokens, and for the start and the end of each word its character and its token."""

    ids: list[int]
    starts: list[tuple[int, int]]
    ends: list[tuple[int, int]]

    def touching(self, span: Span) -> range:
        """The tokens of the words that a span of characters touches."""
        first = bisect_right(self.starts, span[0], key=lambda start: start[0]) - 1
        last = bisect_left(self.ends, span[1], key=lambda end: end[0])
        return range(self.starts[max(first, 0)][1], self.ends[min(last, len(self.ends) - 1)][1] + 1)


def mark(questions: Sequence[Question], tokenizer: "PreTrainedTokenizerBase", config: ReviewSettings) -> list[Marked]:
    """At least one window for each question, in order.

    Every mention of the aspect is bracketed, and a long text gets windows around them. An aspect that is not in the
    text stands in brackets before each window of the whole text.
    """
    pieces = _tokenize((text for question in questions for text in (question.text, question.term)), tokenizer, config)
    opening, closing = (tokenizer(bracket, add_special_tokens=False)["input_ids"] for bracket in (" [", " ]"))
    room = config.max_tokens - 2

    def bracketed(ids: Iterable[int]) -> list[Token]:
        return [(token_id, True) for token_id in (*opening, *ids, *closing)]

    marked = []
    for index, question in enumerate(questions):
        text = pieces[question.text]
        mentioned = {place for span in question.mentions() if text.ids for place in text.touching(span)}
        tokens: list[Token] = []
        for is_aspect, places in groupby(range(len(text.ids)), key=mentioned.__contains__):
            ids = [text.ids[place] for place in places]
            tokens += bracketed(ids) if is_aspect else [(token_id, False) for token_id in ids]
        if mentioned:
            windows = _around_mentions(tokens, room)
        else:
            lead = bracketed(pieces[question.term].ids)[: room // 2]
            windows = [lead + part for part in _covering(tokens, room - len(lead))]
        for window in windows:
            whole = [(tokenizer.cls_token_id, False), *window, (tokenizer.sep_token_id, False)]
            input_ids, mask = zip(*whole, strict=True)
            marked.append(Marked(index, list(input_ids), list(mask)))
    return marked


def _tokenize(texts: Iterable[str], tokenizer: "PreTrainedTokenizerBase", config: ReviewSettings) -> dict[str, Pieces]:
    """Each distinct text through the quad model's text path, as one sentence in one window."""
    distinct = list(dict.fromkeys(texts))
    unbounded = copy.copy(config)
    unbounded.max_tokens = sys.maxsize
    sentences = [
        Words(index, plain, split_words(plain.text)) for index, plain in enumerate(map(read_plainly, distinct))
    ]
    found = {distinct[window.text_index]: window for window in encode_sentences(sentences, tokenizer, unbounded)}
    return {text: _without_specials(found[text]) if text in found else Pieces([], [], []) for text in distinct}


def _without_specials(window: Window) -> Pieces:
    leading = 2  # `[CLS]` and the implicit term's slot
    places = [position[0] - leading for position in window.positions]
    starts = [(start, place) for start, place in zip(window.starts, places, strict=True) if start >= 0]
    ends = [(end, place) for end, place in zip(window.ends, places, strict=True) if end >= 0]
    return Pieces(window.input_ids[leading:-1], starts, ends)


def _around_mentions(tokens: list[Token], size: int) -> list[list[Token]]:
    """A window is centred on each mention that the one before lacks, or has too near its end."""
    windows, end = [], 0
    for place, (_, is_aspect) in enumerate(tokens):
        is_cramped = end - size // 4 <= place < end < len(tokens) and not tokens[place - 1][1]
        if is_aspect and (place >= end or is_cramped):
            start = max(min(place - size // 2, len(tokens) - size), 0)
            end = start + size
            windows.append(tokens[start:end])
    return windows


def _covering(tokens: list[Token], size: int) -> list[list[Token]]:
    last = max(len(tokens) - size, 0)
    return [tokens[start : start + size] for start in (*range(0, last, size), last)]
