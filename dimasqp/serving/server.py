"""The socket, its connections, and uvicorn on them."""

import asyncio
import ipaddress
import logging
import math
import os
import signal
import socket
from typing import Any, ClassVar

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from ..system.errors import InputError
from .limits import HEADER_SECONDS, KEEP_ALIVE_SECONDS, SPARE_FILES

logger = logging.getLogger(__name__)

TOKEN_VARIABLE = "DIMASQP_TOKEN"
BACKLOG = 2048


def read_token() -> str | None:
    token = os.environ.get(TOKEN_VARIABLE)
    if token is None:
        return None
    token = token.strip()
    if not (token and token.isascii() and token.isprintable()):  # an empty one is often a secret that failed to load
        raise InputError(f"{TOKEN_VARIABLE} must be printable ASCII, and not empty; unset it to serve without a token")
    return token


def bind(host: str, port: int) -> socket.socket:
    """Take the address without listening yet, so that a port in use is refused before the model is loaded."""
    listener = None
    try:
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # or a restart would have to wait for the last run's connections to expire
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        if listener:
            listener.close()
        raise InputError(f"cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None
    return listener


def warn_if_open(address: str, token: str | None) -> None:
    if token is None and not ipaddress.ip_address(address).is_loopback:
        logger.warning(
            "Anyone who can reach %s can use this server. Set %s to ask for a token.", address, TOKEN_VARIABLE
        )


def allowed_hosts(host: str, address: str, named: list[str]) -> list[str]:
    """The patterns of which a request's Host must match one. `host` is what the user typed for `address`."""
    if not named and not ipaddress.ip_address(address).is_loopback:
        return ["*"]  # the names under which others reach this machine are not known
    return ["localhost", "*.localhost", "127.0.0.1", "::1", host, address, *named]


def max_connections() -> float:
    open_files = os.sysconf("SC_OPEN_MAX") if os.name == "posix" else -1
    return max(open_files - SPARE_FILES, open_files // 2) if open_files > 0 else math.inf


class Connection(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Is closed if it waits too long for its client.

    uvicorn times a connection only from an answer to the next byte. Those that never speak, or stall, would stay until
    the process has no file left for a new one.
    """

    # Every open connection, from the one that has waited longest.
    timers: ClassVar[dict["Connection", asyncio.TimerHandle]] = {}
    is_between_requests = False

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._allow(HEADER_SECONDS)
        if len(self.timers) > max_connections():
            # A request that has not come whole has cost nothing yet. At worst, that is this connection's own.
            next(each for each in self.timers if not each._is_in_request() or each.cycle.more_body)._drop()

    def data_received(self, data: bytes) -> None:
        if self.is_between_requests:  # later bytes earn no more time, or a trickle would last for ever
            self.is_between_requests = False
            self._allow(HEADER_SECONDS)
        super().data_received(data)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self.is_between_requests = True
        self._allow(KEEP_ALIVE_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _is_in_request(self) -> bool:
        """Whether the app has a request, whose body it times itself, and the client is taking its answers."""
        return self.cycle is not None and not self.cycle.response_complete and not self.flow.write_paused

    def _allow(self, seconds: float) -> None:
        self._stop_timer()
        self.timers[self] = self.loop.call_later(seconds, self._expire)

    def _expire(self) -> None:
        if self._is_in_request():
            self._allow(HEADER_SECONDS)
        else:
            self._drop()

    def _drop(self) -> None:
        self._stop_timer()
        self.transport.abort()  # `close` would wait for the client to read

    def _stop_timer(self) -> None:
        if timer := self.timers.pop(self, None):
            timer.cancel()


def create_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        access_log=False,  # a URL could hold a review
        log_level="warning",
        proxy_headers=False,
        http=Connection,
        ws="none",
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    return uvicorn.Server(config)


def serve(app: FastAPI, listener: socket.socket, description: str) -> None:
    """Answer until SIGTERM or Ctrl+C, and then finish the requests that were accepted."""
    server = create_server(app)
    # uvicorn raises the signal again once it has stopped, which by default would turn a clean exit into a kill.
    signal.signal(signal.SIGTERM, server.handle_exit)
    listener.listen(BACKLOG)
    host, port = listener.getsockname()[:2]
    logger.info("Serving %s at http://%s:%d", description, f"[{host}]" if ":" in host else host, port)
    server.run([listener])
    logger.info("Stopped.")
