"""The socket, and uvicorn on it."""

import ipaddress
import logging
import os
import signal
import socket

import uvicorn
from fastapi import FastAPI

from ..system.errors import InputError
from .connections import Connection
from .limits import KEEP_ALIVE_SECONDS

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
