"""Candidates: what a proposer finds in a text, before any setting is applied."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .plain_text import Span

Pair = tuple[Span | None, Span | None]


class Candidate(NamedTuple):
    """An aspect and an opinion as character spans, where `None` is an implicit term."""

    aspect: Span | None
    opinion: Span | None
    probability: float  # that the two are a pair
    categories: Mapping[str, float]  # each category's probability if they are; empty if the model has none
    valence: float
    arousal: float


def average(members: Sequence[Sequence[Candidate]]) -> list[Candidate]:
    """One text's candidates from several proposers. One that lacks a pair gives it a probability of 0.

    Categories, valence and arousal are weighted by each member's probability.
    """
    votes: dict[Pair, list[Candidate]] = {}
    for candidates in members:
        by_probability = sorted(candidates, key=lambda candidate: candidate.probability)
        likeliest = {(candidate.aspect, candidate.opinion): candidate for candidate in by_probability}
        for pair, candidate in likeliest.items():
            votes.setdefault(pair, []).append(candidate)
    return [_mean(pair, found, len(members)) for pair, found in votes.items()]


def _mean(pair: Pair, votes: Sequence[Candidate], members: int) -> Candidate:
    total = sum(vote.probability for vote in votes)
    categories: dict[str, float] = defaultdict(float)
    valence = arousal = 0.0
    for vote in votes:
        weight = vote.probability / total
        valence += weight * vote.valence
        arousal += weight * vote.arousal
        for name, probability in vote.categories.items():
            categories[name] += weight * probability
    return Candidate(*pair, total / members, dict(categories), valence, arousal)
