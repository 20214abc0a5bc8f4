"""What the server learns of a text, and how it says so: as quads or as a task of the Hub's, and in headers."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..inference.languages import NAMES, advice, unread_language
from ..model.analyser import Analyser
from ..model.text_categories import labels_of

WARNING_HEADER = "Dimasqp-Warning"
LANGUAGES_HEADER = "Dimasqp-Unread-Languages"
LISTED_TEXTS = 1000  # nginx takes 4 KB of headers

Items = list[dict[str, Any]]


class Reading(NamedTuple):
    text: str
    quads: Items
    unread_language: str | None


def read(analyser: Analyser, texts: list[str], **settings: Any) -> list[Reading]:
    """Each text's language is judged by itself, since its neighbours may be other clients'."""
    stated = analyser.config.languages
    found = zip(texts, analyser(texts, **settings), strict=True)
    return [Reading(text, quads, unread_language(text, stated)) for text, quads in found]


def language_headers(readings: list[Reading]) -> dict[str, str]:
    """A body that is a list of quads has no place for a note."""
    codes = [reading.unread_language for reading in readings]
    counts = Counter(filter(None, codes))
    if not counts:
        return {}
    names = ", ".join(NAMES[code] for code in counts)
    which = "this text" if len(readings) == 1 else f"{counts.total():,} of the {len(readings):,} texts"
    warning = f"This model does not read {names}, so its answer to {which} may be wrong. {advice(counts)}"
    headers = {WARNING_HEADER: unicodedata.normalize("NFKD", warning).encode("ascii", "ignore").decode()}
    if len(codes) <= LISTED_TEXTS:
        headers[LANGUAGES_HEADER] = ",".join(code or "-" for code in codes)
    return headers


def as_entities(text: str, quads: Items) -> Items:
    """Token classification: each quad, placed at its aspect, or else at its opinion, or else over the whole text."""
    entities = []
    for quad in quads:
        start, end = quad.get("aspect_span") or quad.get("opinion_span") or (0, len(text))
        entity = {"entity_group": quad.get("category", "aspect"), "word": text[start:end], "start": start, "end": end}
        entities.append(quad | entity)
    return entities


def as_labels(quads: Items, names: Iterable[str], multi_label: bool) -> Items:
    """Zero-shot classification: each category with the score of its surest quad, from the highest.

    A text without an opinion is `other`, or the first name would seem to have won.
    """
    labels = labels_of(names)
    scores = dict.fromkeys(labels, 0.0)
    for quad in quads:
        scores[quad["category"]] = max(scores[quad["category"]], quad["score"])
    if not any(scores.values()):
        scores[labels[-1]] = 1.0
    total = 1 if multi_label else sum(scores.values())
    return [{"label": label, "score": scores[label] / total} for label in sorted(labels, key=lambda x: -scores[x])]
