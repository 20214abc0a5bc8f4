"""What the server learns of a text: its quads, and whether the model reads its language."""

import unicodedata
from collections import Counter
from typing import Any, NamedTuple

from ..inference.languages import NAMES, advice, unread_language

WARNING_HEADER = "Dimasqp-Warning"
LANGUAGES_HEADER = "Dimasqp-Unread-Languages"
LISTED_TEXTS = 1000  # nginx takes 4 KB of headers


class Reading(NamedTuple):
    text: str
    quads: list[dict[str, Any]]
    unread_language: str | None


def read(pipeline: Any, texts: list[str], **settings: Any) -> list[Reading]:
    """Each text's language is judged by itself, since its neighbours may be other clients'."""
    stated = pipeline.model.config.provenance.get("language")
    found = zip(texts, pipeline(texts, **settings), strict=True)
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
