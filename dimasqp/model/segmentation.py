"""Cut a text into sentences and words. Spans are character offsets, end exclusive."""

import re
import unicodedata
from itertools import pairwise

from .plain_text import Span

_MARKS = "".join(c for c in map(chr, range(0x300, 0x10000)) if unicodedata.category(c).startswith("M"))
_UNSPACED = "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"  # Han and kana
_LETTER = f"[^\\W_{_UNSPACED}]"
# A run of letters, or any other single character, with its accents. Lone surrogates are no text.
_WORD = re.compile(f"(?:{_LETTER}{{1,64}}[{_MARKS}]{{0,8}}){{1,16}}|[^\\s\ud800-\udfff][{_MARKS}]{{0,8}}")
_INSIDE_WORD = re.compile(f"(?<={_LETTER}){_LETTER}")

_NO_ABBREVIATION = r"(?<!\b\w)(?<!\b(?:mr|ms|dr|st|vs|oz|lb|ft|mt))(?<!\b(?:mrs|lbs|ave|min|etc|руб|грн))"
_STOP = rf"(?<=[^\s.]){_NO_ABBREVIATION}\.\)?"
_EXCLAMATION = r"(?<=[^\s!?])(?P<exclamation>[!?]+)"
_SENTENCE_END = re.compile(rf"(?:{_STOP}|{_EXCLAMATION})[\"'”’»]*(?=\s+(?P<next>[^\s(]))|。[」』）]*|\n", re.IGNORECASE)
_SHORT_EXCLAMATION = 30  # characters
_LIKELY_END = re.compile(r"(?<=[.!?])\s(?=[^\W\d])")


def split_sentences(text: str) -> list[Span]:
    """Spans that cover the text, ending at a line break, at `。`, or at `.`, `!` or `?` between a word and a space.

    The rule errs towards long sentences, because an aspect and its opinion are only paired within one. So there
    is no end at an ellipsis, an initial or a common abbreviation, before a bracket, or at a `!` or `?` that
    closes only a few words or that lower case follows.
    """
    cuts = [0]
    for match in _SENTENCE_END.finditer(text):
        runs_on = match["exclamation"] and (match.start() - cuts[-1] < _SHORT_EXCLAMATION or match["next"].islower())
        if not runs_on:
            cuts.append(match.end())
    return [(start, end) for start, end in pairwise([*cuts, len(text)]) if start < end]


def split_finely(text: str) -> list[Span]:
    """`split_sentences`, and also after any stop that a space and a letter follow, as in tokenised text."""
    cuts = {start for start, _ in split_sentences(text)} | {match.start() for match in _LIKELY_END.finditer(text)}
    return list(pairwise([*sorted(cuts), len(text)]))


def split_words(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """The units that a term is made of: words, punctuation marks, and single Chinese or Japanese characters."""
    return [match.span() for match in _WORD.finditer(text, start, len(text) if end is None else end)]


def is_inside_word(text: str, offset: int) -> bool:
    return bool(_INSIDE_WORD.match(text, offset))


def has_unspaced_script(text: str) -> bool:
    return bool(re.search(f"[{_UNSPACED}]", text))


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
