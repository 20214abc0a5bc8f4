"""Cut a text into sentences and words. Spans are character offsets, end exclusive."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from .text_plain import Span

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


FEWEST_TIMES = 5  # a rarer word says nothing of a convention, and should not be published in a config
# A mark between two letters or digits. An apostrophe is left to the whole words, since `is n't` is cut before it.
_JOINT = re.compile(r"(?<=([^\W_])) ?([^\w\s'’\ud800-\udfff]|_) ?(?=([^\W_]))")


class Cutting(NamedTuple):
    """The fields of `BiDTreeConfig` of the same names."""

    word_joints: Sequence[str] = ()
    whole_words: Sequence[str] = ()

    def apply(self, text: str, spans: list[Span]) -> list[Span]:
        """Mend a sentence's `spans`, which a splitter cut by its own rules."""
        if not spans:
            return spans
        starts, ends = {start for start, _ in spans}, {end for _, end in spans}
        limits = spans[0][0], spans[-1][1]
        for match in _JOINT.finditer(text, *limits):
            if match[0] == match[2] and match.start() > limits[0] and _shape(match) in self.word_joints:
                starts.difference_update(match.span())
                ends.difference_update(match.span())
        for match in _any_of(tuple(self.whole_words)).finditer(text, *limits):
            inside = range(match.start() + 1, match.end())
            starts.difference_update(inside)
            ends.difference_update(inside)
            for edge in match.span():
                if edge not in starts and edge not in ends:
                    starts.add(edge)
                    ends.add(edge)
        return list(zip(sorted(starts), sorted(ends), strict=True))


NOTHING_LEARNT = Cutting()


def learn_cutting(sentences: Iterable[Sequence[str]]) -> Cutting:
    """A joint holds if over a third of its uses are inside words. A mark that stands alone may have been a dash."""
    votes: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for words in sentences:
        counts.update(word.lower().replace("’", "'") for word in words)
        for match in _JOINT.finditer(" ".join(words)):
            if match[0] == match[2]:
                votes[_shape(match)] += 2
            elif match[0] == f" {match[2]} ":
                votes[_shape(match)] -= 1
    common = [
        word
        for word, count in counts.items()
        if count >= FEWEST_TIMES and re.fullmatch(r"[^\s\ud800-\udfff]{2,}", word)
    ]
    whole = [word for word in common if re.search(r"\W", _JOINT.sub("", word))]
    return Cutting(sorted(shape for shape, vote in votes.items() if vote > 0), sorted(whole))


def _shape(joint: re.Match[str]) -> str:
    """Such as `a-a` for the joint of `built-in`, and `0.0` for that of `2.4`."""
    before, after = ("0" if character.isdigit() else "a" for character in (joint[1], joint[3]))
    return before + joint[2] + after


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Of these words, only one like `n't` may start inside a run of letters."""
    patterns = []
    for word in sorted(words, key=len, reverse=True):
        before = r"(?<!\w)" if word[0].isalnum() and "'" not in word[:-1] else ""
        after = r"(?!\w)" if word[-1].isalnum() else ""
        patterns.append(before + re.escape(word).replace("'", "['’]") + after)
    return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)
