"""Opinions as the rows of a matrix, each with the text that it came from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol, Self

import numpy as np

from ..data import Quad
from ..data.sides import Cutoffs
from ..data.values import shown
from ..model.text_plain import Span
from ..model.text_words import split_finely
from ..model.vectors import unit, unpack
from ..system.errors import InputError

THEMED_SIDES = ("complaint", "praise")
EXCERPT_REACH = 60  # characters on each side of an opinion's terms
PAUSE = re.compile(r"[,;:.!?…]+\s|\s[-–—]+\s|\s\(|[，；。！？]")

_sentences = lru_cache(maxsize=16)(split_finely)  # a review's opinions come one after another


class Model(Protocol):
    """What a codebook needs of the model that made the vectors."""

    def read_examples(self, texts: Sequence[str]) -> list[list[Quad]]: ...

    def name_weights(self, described: Mapping[str, str]) -> np.ndarray: ...


class Opinion(NamedTuple):
    text: str
    quad: Quad  # with its vector

    @property
    def terms(self) -> list[Span]:
        """The spans of those that are in the text, the opinion's first."""
        spans = [self.quad.get("opinion_span"), self.quad.get("aspect_span")]
        return [(span[0], span[1]) for span in spans if span]

    @property
    def sentence(self) -> Span:
        return _sentence_at(self.text, self.terms[0][0] if self.terms else 0)

    @property
    def excerpt(self) -> str:
        """The clause that holds the terms, on one line."""
        if not self.terms:
            return " ".join(self.text[: 2 * EXCERPT_REACH].split())
        (first, _), (_, last) = min(self.terms), max(self.terms)
        start = max(_sentence_at(self.text, first)[0], first - EXCERPT_REACH)
        end = min(_sentence_at(self.text, last - 1)[1], last + EXCERPT_REACH)
        before, after = self.text[start:first], self.text[last:end]
        if first - start == EXCERPT_REACH:  # it may begin within a word
            before = before.partition(" ")[2]
        if end - last == EXCERPT_REACH:
            after = after.rpartition(" ")[0]
        clause = PAUSE.split(before)[-1] + self.text[first:last] + PAUSE.split(after + " ")[0]
        return " ".join(clause.split())


def _sentence_at(text: str, offset: int) -> Span:
    return next((span for span in _sentences(text) if offset < span[1]), (0, len(text)))


@dataclass
class Opinions:
    """Shapes: N opinions, and H, the encoder's width."""

    items: list[Opinion]
    sides: np.ndarray  # [N]
    meanings: np.ndarray  # [N, 2H], both halves of the vectors at length 1, by which opinions are compared

    @classmethod
    def of(cls, items: Sequence[Opinion], cutoffs: Cutoffs) -> Self:
        """There must be at least one."""
        sides = np.array([cutoffs.side(item.quad) for item in items])
        return cls(list(items), sides, unit(np.hstack(unpack([item.quad["vector"] for item in items]))))

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, rows: np.ndarray | slice) -> "Opinions":
        """By a mask, indices or a slice."""
        numbers = np.arange(len(self))[rows]
        return Opinions([self.items[number] for number in numbers], self.sides[rows], self.meanings[rows])

    @property
    def pairs(self) -> np.ndarray:
        """`[N, H]`, which names are compared with."""
        return unit(self.meanings[:, : self.meanings.shape[1] // 2])


def read_alone(model: Model, texts: Sequence[str], sides: Sequence[str | None], cutoffs: Cutoffs) -> Opinions:
    """What each short text says with no review around it: its likeliest opinion, on its side if it has one there."""
    items = []
    for text, side, quads in zip(texts, sides, model.read_examples(texts), strict=True):
        if not quads:
            raise InputError(f"the model finds no opinion in the codebook's example {shown(text)}; reword it")
        items.append(Opinion(text, next((quad for quad in quads if cutoffs.side(quad) == side), quads[0])))
    return Opinions.of(items, cutoffs)
