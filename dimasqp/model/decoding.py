"""From proposed token spans to the quads that users see. Pure functions, with no model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from torch import Tensor

from .encoding import NULL_SLOT, Window
from .segmentation import Span, find_term, overlap

NEUTRAL = 5.0


class Candidate(NamedTuple):
    """A proposed quad with character spans. `None` is an implicit term."""

    score: float
    aspect: Span | None
    opinion: Span | None
    category: int
    valence: float
    arousal: float


def read_candidates(windows: Sequence[Window], output: Mapping[str, Tensor]) -> list[list[Candidate]]:
    """The proposals in the model's output for a batch, as one list for each window."""
    mask = output["quad_mask"]
    columns = [output[name][mask].tolist() for name in ("quad_spans", "scores", "categories", "va")]
    found: list[list[Candidate]] = [[] for _ in windows]
    for row, spans, score, category, va in zip(mask.nonzero()[:, 0].tolist(), *columns, strict=True):
        aspect, opinion = _characters(windows[row], *spans[:2]), _characters(windows[row], *spans[2:])
        found[row].append(Candidate(score, aspect, opinion, category, *va))
    return found


def _characters(window: Window, first: int, last: int) -> Span | None:
    return None if first == NULL_SLOT else (window.starts[first], window.ends[last])


def _same_term(first: Span | None, second: Span | None) -> bool:
    return first == second if first is None or second is None else overlap(first, second)


def _rivals(first: Candidate, second: Candidate) -> bool:
    """Whether two candidates are readings of one opinion. The very same pair may carry several categories."""
    if (first.aspect, first.opinion) == (second.aspect, second.opinion):
        return first.category == second.category
    return _same_term(first.aspect, second.aspect) and _same_term(first.opinion, second.opinion)


def select(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Take a text's candidates by falling score, skipping rivals of one already taken. Returns them in text order."""
    kept = []
    touching: dict[int, list[Candidate]] = {}  # by the characters of one term, to stay linear in the text's length
    for candidate in sorted(candidates, key=lambda candidate: -candidate.score):
        start, end = candidate.opinion or candidate.aspect or (-1, 0)
        blocks = range(start // 32, (end - 1) // 32 + 1)
        if not any(_rivals(candidate, other) for block in blocks for other in touching.get(block, ())):
            kept.append(candidate)
            for block in blocks:
                touching.setdefault(block, []).append(candidate)
    return sorted(kept, key=lambda quad: (quad.aspect or quad.opinion or (0, 0), quad.opinion or (0, 0)))


def to_quad(text: str, candidate: Candidate, categories: Sequence[str], unlabelled: Sequence[str]) -> dict[str, Any]:
    """The dict that users get, without the parts that the model never learnt."""
    aspect, opinion = candidate.aspect, candidate.opinion
    quad = {
        "aspect": aspect and text[slice(*aspect)],
        "category": categories[candidate.category] if categories else None,
        "opinion": opinion and text[slice(*opinion)],
        "valence": round(candidate.valence, 2),
        "arousal": round(candidate.arousal, 2),
        "score": round(candidate.score, 4),
        "aspect_span": aspect and list(aspect),
        "opinion_span": opinion and list(opinion),
    }
    if not categories:
        del quad["category"]
    for part in unlabelled:
        for key in ("valence", "arousal") if part == "va" else (part, f"{part}_span"):
            del quad[key]
    return quad


def rate_aspect(text: str, aspect: str | None, candidates: Sequence[Candidate]) -> dict[str, Any]:
    """The VA of a given aspect: the mean, weighted by score, of the candidates that are about it.

    If there are none, as for an aspect that is not in the text, all the text's candidates stand in and the
    score is 0. A blank text is neutral.
    """
    places: Sequence[Span | None] = [None] if aspect in (None, "NULL") else find_term(text, str(aspect))
    own = [quad for quad in candidates if any(_same_term(quad.aspect, place) for place in places)]
    evidence = own or candidates or [Candidate(1.0, None, None, 0, NEUTRAL, NEUTRAL)]
    total = sum(quad.score for quad in evidence)
    best = max(own, key=lambda quad: quad.score, default=None)
    span = next((place for place in places if best is None or _same_term(best.aspect, place)), None)
    return {
        "aspect": aspect,
        "valence": round(sum(quad.score * quad.valence for quad in evidence) / total, 2),
        "arousal": round(sum(quad.score * quad.arousal for quad in evidence) / total, 2),
        "score": round(best.score, 4) if best else 0.0,
        "aspect_span": span and list(span),
    }
