"""From candidates to the quads that users see. Pure functions, with no model."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .settings import Profile
from .text_placement import find_term
from .text_plain import Span
from .text_words import overlap

Pair = tuple[Span | None, Span | None]


class Candidate(NamedTuple):
    """An aspect and an opinion as character spans, where `None` is an implicit term."""

    aspect: Span | None
    opinion: Span | None
    probability: float  # that the two are a pair
    categories: Mapping[str, float]  # each category's probability if they are; empty if the model has none
    valence: float
    arousal: float
    vector: bytes | None = None  # its meaning, if that was asked for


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


NEUTRAL = 5.0
BLOCK = 32  # characters; rivals are looked up by block, to stay linear in a text's length
LUKEWARM = 0.4  # the share of its score that a neutral opinion keeps
# What people put in a box when they have nothing to say. Inside a sentence, these words are often complaints.
NON_ANSWERS = {
    *("n/a", "n.a", "na", "nil", "none", "nothing", "nothing really", "nothing at all", "not applicable"),
    *("no comment", "no comments", "nada", "nichts", "niente", "nulla", "rien"),
}
LEFT_OUT = {
    "aspect": ("aspect", "aspect_span"),
    "opinion": ("opinion", "opinion_span"),
    "arousal": ("arousal",),
    "va": ("valence", "arousal"),
}


class Reading(NamedTuple):
    """A candidate under a profile: with one category, a score, and its VA corrected."""

    aspect: Span | None
    opinion: Span | None
    category: str | None
    score: float
    valence: float
    arousal: float
    vector: bytes | None = None


def decode(text: str, candidates: Iterable[Candidate], profile: Profile, in_box: bool = False) -> list[dict[str, Any]]:
    """A text's quads, in the order of the text. One `in_box` was asked for one side, so an aspect may stand bare."""
    by_opinion = profile.scoring == "opinion"
    if by_opinion and not profile.knows_non_answers and text.strip().rstrip(".! ").casefold() in NON_ANSWERS:
        return []
    # A kind of term that was never labelled is learnt as an implicit one.
    needs_aspect = not profile.implicit_aspects and "aspect" not in profile.unlabelled
    needs_opinion = not profile.implicit_opinions and "opinion" not in profile.unlabelled
    allowed = [
        candidate
        for candidate in candidates
        if (candidate.aspect or not needs_aspect) and (candidate.opinion or not needs_opinion)
    ]
    chosen = _select(_read(allowed, profile), by_opinion)
    if in_box:
        chosen = _bare_or_judged(chosen)
    if by_opinion:
        chosen = _score_opinions(chosen, profile)
    chosen.sort(key=lambda quad: (quad.aspect or quad.opinion or (0, 0), quad.opinion or (0, 0)))
    return [_to_quad(text, quad, profile.unlabelled) for quad in chosen if quad.score >= profile.threshold]


def correct_va(valence: float, arousal: float, shift: Sequence[float] | None) -> tuple[float, float]:
    if shift:
        valence, arousal = valence + shift[0], arousal + shift[1]
    return min(max(valence, 1.0), 9.0), min(max(arousal, 1.0), 9.0)


def _read(candidates: Iterable[Candidate], profile: Profile) -> list[Reading]:
    readings, floor = [], profile.floor
    for candidate in candidates:
        if candidate.probability < floor:
            continue
        category, confidence = _choose_category(candidate, profile)
        if confidence:
            score = candidate.probability * (confidence if profile.scoring == "quad" else 1)
            va = correct_va(candidate.valence, candidate.arousal, profile.va_shift)
            readings.append(Reading(candidate.aspect, candidate.opinion, category, score, *va, candidate.vector))
    return readings


def _choose_category(candidate: Candidate, profile: Profile) -> tuple[str | None, float]:
    """The likeliest of the profile's categories and its probability among them, which is 0 if none is possible."""
    weights = candidate.categories
    if not weights:
        return None, 1.0
    if profile.categories is not None:
        weights = {name: weights.get(name, 0.0) for name in profile.categories}
    if shifts := profile.category_shifts:
        weights = {name: weight * math.exp(shifts.get(name, 0.0)) for name, weight in weights.items()}
    if not (total := sum(weights.values())):
        return None, 0.0
    best = max(weights, key=weights.__getitem__)
    return best, weights[best] / total


def _same_term(first: Span | None, second: Span | None) -> bool:
    return first == second if first is None or second is None else overlap(first, second)


def _rivals(first: Reading, second: Reading, by_opinion: bool) -> bool:
    """Whether two are readings of one opinion."""
    if by_opinion and first.opinion and second.opinion and None in (first.aspect, second.aspect):
        return overlap(first.opinion, second.opinion)  # they differ in whether its aspect is named
    if not by_opinion and (first.aspect, first.opinion) == (second.aspect, second.opinion):
        return first.category == second.category  # the very same pair may carry several categories
    return _same_term(first.aspect, second.aspect) and _same_term(first.opinion, second.opinion)


def _select(readings: Iterable[Reading], by_opinion: bool) -> list[Reading]:
    """Take readings by falling score, skipping the rivals of one already taken."""
    kept: list[Reading] = []
    touching: dict[int, list[Reading]] = {}
    for reading in sorted(readings, key=lambda reading: -reading.score):
        start, end = reading.opinion or reading.aspect or (-1, 0)
        blocks = range(start // BLOCK, (end - 1) // BLOCK + 1)
        if not any(_rivals(reading, other, by_opinion) for block in blocks for other in touching.get(block, ())):
            for block in blocks:
                touching.setdefault(block, []).append(reading)
            kept.append(reading)
    return kept


def _bare_or_judged(readings: Sequence[Reading]) -> list[Reading]:
    """An aspect is either a bare item or has words that judge it, whichever is likelier. `readings` fall by score."""
    kept: list[Reading] = []
    aspects: dict[bool, list[Span]] = {True: [], False: []}  # by whether they are bare
    for reading in readings:
        is_bare, aspect = reading.opinion is None, reading.aspect
        if aspect is None:
            kept += [] if is_bare else [reading]
        elif not any(overlap(aspect, other) for other in aspects[not is_bare]):
            aspects[is_bare].append(aspect)
            kept.append(reading)
    return kept


def _score_opinions(readings: Sequence[Reading], profile: Profile) -> list[Reading]:
    """Discount what takes no clear side, which is often no opinion. Then allow for a review nearly always holding one.

    So a text's only faint opinion gains, while the faint ones of a text that has a sure one do not.
    """
    scores = [reading.score * _clarity(reading.valence, profile) for reading in readings]
    has_opinion = 1 - math.prod(1 - score for score in scores)
    evidence = has_opinion + profile.opinionless_odds * (1 - has_opinion)
    return [reading._replace(score=score / evidence) for reading, score in zip(readings, scores, strict=True)]


def _clarity(valence: float, profile: Profile) -> float:
    if "va" in profile.unlabelled:
        return 1
    return min(max(abs(valence - NEUTRAL) / profile.clear_side, LUKEWARM), 1)


def _to_quad(text: str, reading: Reading, unlabelled: Sequence[str]) -> dict[str, Any]:
    aspect, opinion = reading.aspect, reading.opinion
    quad: dict[str, Any] = {
        "aspect": aspect and text[slice(*aspect)],
        "category": reading.category,
        "opinion": opinion and text[slice(*opinion)],
        "valence": round(reading.valence, 2),
        "arousal": round(reading.arousal, 2),
        "score": round(reading.score, 4),
        "aspect_span": aspect and list(aspect),
        "opinion_span": opinion and list(opinion),
    }
    if reading.category is None:
        del quad["category"]
    if reading.vector is not None:
        quad["vector"] = reading.vector
    return _without(quad, unlabelled)


def _without(quad: dict[str, Any], unlabelled: Iterable[str]) -> dict[str, Any]:
    left_out = [key for part in unlabelled for key in LEFT_OUT[part]]
    return {key: value for key, value in quad.items() if key not in left_out} if left_out else quad


def rate_aspects(
    text: str, aspects: Sequence[str | None], candidates: Sequence[Candidate], profile: Profile
) -> list[dict[str, Any]]:
    """An aspect that is given as often as the text names it stands for each mention in turn. Otherwise for them all."""
    ratings = []
    for number, aspect in enumerate(aspects):
        places = _places_of(text, aspect)
        if len(places) == list(aspects).count(aspect):
            places = [places[list(aspects[:number]).count(aspect)]]
        ratings.append(rate_aspect(text, aspect, candidates, profile, places))
    return ratings


def _places_of(text: str, aspect: str | None) -> Sequence[Span | None]:
    return [None] if aspect in (None, "NULL") else find_term(text, str(aspect))


def rate_aspect(
    text: str,
    aspect: str | None,
    candidates: Iterable[Candidate],
    profile: Profile,
    places: Sequence[Span | None] | None = None,
) -> dict[str, Any]:
    """The VA of a given aspect: the mean, weighted by score, of the candidates that are about it.

    If there are none, as for an aspect that is not in the text, all the text's candidates stand in and the
    score is 0. A blank text is neutral.
    """
    readings = _read(candidates, replace(profile, threshold=0.0))
    places = _places_of(text, aspect) if places is None else places
    own = [quad for quad in readings if any(_same_term(quad.aspect, place) for place in places)]
    evidence = own or readings or [Reading(None, None, None, 1.0, NEUTRAL, NEUTRAL)]
    total = sum(quad.score for quad in evidence)
    best = max(own, key=lambda quad: quad.score, default=None)
    span = next((place for place in places if best is None or _same_term(best.aspect, place)), None)
    rating = {
        "aspect": aspect,
        "valence": round(sum(quad.score * quad.valence for quad in evidence) / total, 2),
        "arousal": round(sum(quad.score * quad.arousal for quad in evidence) / total, 2),
        "score": round(best.score, 4) if best else 0.0,
        "aspect_span": span and list(span),
    }
    return _without(rating, {"arousal"}.intersection(profile.unlabelled))
