"""Quads in the shapes that Hugging Face's `InferenceClient` expects of two tasks."""

from collections.abc import Iterable
from typing import Any

from ..model.text_categories import labels_of

Items = list[dict[str, Any]]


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
