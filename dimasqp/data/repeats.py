"""The official scorer counts a prediction that is made twice for one text as two misses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

AnyQuad = TypeVar("AnyQuad", bound=Mapping[str, Any])


def without_repeats(quads: Iterable[AnyQuad], keys: Sequence[str] = ("aspect", "category", "opinion")) -> list[AnyQuad]:
    """Of the quads whose `keys` are equal in any letter case, keep the one with the best score."""
    best: dict[tuple[str, ...], AnyQuad] = {}
    for quad in quads:
        identity = tuple((quad.get(key) or "null").lower() for key in keys)
        if identity not in best or quad.get("score", 0) > best[identity].get("score", 0):
            best[identity] = quad
    return list(best.values())
