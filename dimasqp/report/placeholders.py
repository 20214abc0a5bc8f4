"""Texts that stand in for a review, such as "N/A" or a site's "This guest did not leave a comment"."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import regex

from ..data.columns import BETWEEN_COLUMNS
from ..data.record import Quad
from ..model.decoding import NON_ANSWERS
from .columns import MISSING, tidy

EMPTY_ANSWERS = MISSING | NON_ANSWERS
WORDS = range(6, 40)  # of a suspect: many people write the same shorter text, such as "Great location"
MIN_REVIEWS = 10
MIN_SHARE = 0.01  # of the reviews
MAX_SUSPECTS = 3
UNTYPABLE = regex.compile(r"[\p{Cc}\p{Bidi_Control}]")


def typable(text: str) -> str:
    """Without control characters, so that the advised --ignore can be copied from the screen."""
    return tidy(text if text.isprintable() else UNTYPABLE.sub(" ", text))


def key(text: str) -> str:
    return typable(text).casefold().rstrip(".! ")


def ignore_flag(text: str) -> str:
    return f"--ignore {shlex.quote(text)}"


def paragraphs_at(text: str, offsets: Sequence[int]) -> list[str]:
    """Each of a row's text columns begins a new paragraph. A negative offset gives the whole text."""
    if BETWEEN_COLUMNS not in text:
        return [text] * len(offsets)
    edges = ((text.rfind(BETWEEN_COLUMNS, 0, at), text.find(BETWEEN_COLUMNS, at), at) for at in offsets)
    return [text if at < 0 else text[max(before, 0) : after if after >= 0 else None] for before, after, at in edges]


class Placeholders:
    """Leaves out the opinions in the texts of `--ignore`, and counts other texts that look like placeholders."""

    def __init__(self, ignored: Iterable[str] = ()) -> None:
        self.ignored = {key(text): typable(text) for text in ignored}
        self._met: set[str] = set()
        self._counts: Counter[int] = Counter()  # by hash, since most texts occur once
        self._repeated: dict[int, str] = {}

    def is_blank(self, text: str, offsets: Sequence[int]) -> bool:
        """Whether a row has no opinion that counts, and no words but a placeholder's. `offsets` are its opinions'."""
        if any(key(paragraph) not in self.ignored for paragraph in paragraphs_at(text, offsets)):
            return False
        worded = {key(part) for part in text.split(BETWEEN_COLUMNS) if any(map(str.isalpha, part))}
        return all(name in EMPTY_ANSWERS or name in self.ignored for name in worded)

    def sift(self, text: str, quads: list[Quad]) -> list[Quad]:
        """A review's quads, without the ignored ones."""
        offsets = [(quad.get("opinion_span") or quad.get("aspect_span") or [-1])[0] for quad in quads]
        ignored = set(self.ignored_among(text, offsets))
        return [quad for place, quad in enumerate(quads) if place not in ignored]

    def ignored_among(self, text: str, offsets: Sequence[int]) -> list[int]:
        """Which of a review's opinions, which stand at `offsets`, are ignored."""
        paragraphs = paragraphs_at(text, offsets)
        names = {paragraph: key(paragraph) for paragraph in dict.fromkeys(paragraphs)}
        for name, paragraph in {name: paragraph for paragraph, name in names.items()}.items():
            if name in self.ignored:
                self._met.add(name)
            elif name in EMPTY_ANSWERS or name.count(" ") + 1 in WORDS:
                self._count(name, paragraph)
        return [place for place, paragraph in enumerate(paragraphs) if names[paragraph] in self.ignored]

    def _count(self, name: str, paragraph: str) -> None:
        self._counts[hash(name)] += 1
        if self._counts[hash(name)] == MIN_REVIEWS:
            self._repeated[hash(name)] = typable(paragraph)

    def suspects(self, reviews: int) -> list[dict[str, Any]]:
        """The texts that many of the `reviews` repeat word for word, and that are counted as opinions."""
        commonest = self._counts.most_common(MAX_SUSPECTS)
        enough = max(MIN_REVIEWS, MIN_SHARE * reviews)
        return [{"text": self._repeated[name], "reviews": count} for name, count in commonest if count >= enough]

    def warnings(self, reviews: int) -> list[str]:
        unmet = [text for name, text in self.ignored.items() if name not in self._met]
        useless = [f"{ignore_flag(text)} matches no text in which an opinion was found" for text in unmet]
        return useless + [
            f"{each['reviews']:,} reviews have the same text. If it is no opinion, add {ignore_flag(each['text'])}"
            for each in self.suspects(reviews)
        ]
