"""Cut text as the words of a tagger's training data were cut, where these were given."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from .segmentation import Span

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
