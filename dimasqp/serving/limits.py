"""How much a server takes on."""

from dataclasses import dataclass

MAX_ASPECTS = 100  # for each text
MAX_ASPECT_CHARACTERS = 200  # a shared list comes back once for each text
BODY_SECONDS = 30  # so that a client which stalls holds neither memory nor a shutdown for ever
HEADER_SECONDS = 10
# Longer than the minute for which load balancers reuse a connection, so that none is closed under a new request.
KEEP_ALIVE_SECONDS = 75
SPARE_FILES = 64  # of the process's limit on open files, which connections may not take


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 1_000_000
    texts: int = 1000  # in a request
    categories: int = 100  # likewise
    queue: int = 512  # requests that are accepted and not yet answered
