"""Close the connections that wait for their client.

uvicorn times a connection only from an answer to the next byte. Those that never speak, or stall, would stay until
the process has no file left for a new one.
"""

import asyncio
import math
import os
from typing import Any, ClassVar

from uvicorn.protocols.http.auto import AutoHTTPProtocol

from .limits import HEADER_SECONDS, KEEP_ALIVE_SECONDS, SPARE_FILES


def max_connections() -> float:
    open_files = os.sysconf("SC_OPEN_MAX") if os.name == "posix" else -1
    return max(open_files - SPARE_FILES, open_files // 2) if open_files > 0 else math.inf


class Connection(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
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
