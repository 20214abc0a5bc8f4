"""How much a server takes on."""

from dataclasses import dataclass

MAX_ASPECTS = 100  # for each text
MAX_ASPECT_CHARACTERS = 200  # a shared list comes back once for each text
BODY_SECONDS = 30  # so that a client which stalls holds neither memory nor a shutdown for ever


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 1_000_000
    texts: int = 1000  # in a request
    categories: int = 100  # likewise
    queue: int = 512  # requests that are accepted and not yet answered
