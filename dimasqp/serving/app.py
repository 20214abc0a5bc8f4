"""The routes: the answers, the metrics, and a page on which to try a review."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Coroutine, Mapping, Sequence
from fnmatch import fnmatch
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.security import HTTPBearer
from jinja2 import Environment, PackageLoader
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException as AnyHTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from ..data.sides import Cutoffs
from ..model.analyser import Analyser
from .batching import Answers, Batcher, ModelError
from .limits import BODY_SECONDS, Limits
from .queries import Body, Checker, Parameters, body_schema, parse_body
from .readings import Items, Reading, as_entities, as_labels, language_headers, read

STATUSES: dict[int | str, dict[str, Any]] = {
    200: {"description": "A list of quads for one text, or one such list for each of several"},
    400: {"description": "The Host header is not one of the server's names"},
    401: {"description": "The server has a token, and the request lacks it"},
    408: {"description": "The body came too slowly"},
    413: {"description": "The body is too large"},
    422: {"description": "The request is malformed, over a limit, or does not suit the model"},
    500: {"description": "The model failed on this request"},
    503: {"description": "The queue is full"},
}
HUNG_UP = 499  # nginx's status for a client that left; only the metrics see it
DURATIONS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
CALL_SIZES = (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)
TEMPLATES = Environment(loader=PackageLoader("dimasqp.serving"), autoescape=True)


class Metrics:
    """What `/metrics` shows. No label comes from a request, so there is a fixed number of series."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("dimasqp_requests", "Requests to POST /, by status", ["status"], registry=registry)
        self.seconds = Histogram(
            "dimasqp_request_seconds",
            "Time taken by a request that was answered",
            buckets=DURATIONS,
            registry=registry,
        )
        self.batches = Histogram(
            "dimasqp_batch_texts", "Texts in a call of the model", buckets=CALL_SIZES, registry=registry
        )
        self.queue = Gauge("dimasqp_queued_requests", "Requests accepted and not yet answered", registry=registry)


class Service:
    """Takes a request from its headers to its answer."""

    def __init__(self, analyser: Analyser, settings: Mapping[str, Any], limits: Limits, token: str | None) -> None:
        self.limits, self.token = limits, token
        self.metrics = Metrics()
        self.check = Checker(analyser, dict(settings), limits)
        self.batcher = Batcher(partial(read, analyser), self.metrics.batches.observe)
        self.queued = 0
        self.metrics.queue.set_function(lambda: self.queued)

    async def analyse(self, request: Request) -> Response:
        """Find the opinions in a text, or in each of several."""
        start = time.perf_counter()
        try:
            response = await self._answer(request)
            self.metrics.seconds.observe(time.perf_counter() - start)
        except HTTPException as error:
            response = await error_response(request, error)
        except ClientDisconnect:
            response = Response(status_code=HUNG_UP)
        self.metrics.requests.labels(response.status_code).inc()
        return response

    async def show_metrics(self, request: Request) -> Response:
        """Counts and times, in Prometheus's format."""
        self._authorise(request)
        return Response(generate_latest(self.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _answer(self, request: Request) -> Response:
        self._authorise(request)
        body = parse_body(await read_body(request, self.limits.body_bytes))
        query = self.check(body)
        if self.queued >= self.limits.queue:
            message = f"The queue is full, at its limit of {self.limits.queue:,} requests. Try again soon."
            raise HTTPException(503, message, {"Retry-After": "1"})
        self.queued += 1
        try:
            readings = await while_connected(request, self.batcher.answer(query))
        except ModelError:
            raise HTTPException(500, "The model failed on this request. The server's log says where.") from None
        finally:
            self.queued -= 1
        # `token_classification` sends the same body as any other client, so only the library's name tells it.
        is_hub_client = "hf_hub/" in request.headers.get("user-agent", "")
        results = [shape(reading, body, is_hub_client) for reading in readings]
        content = results[0] if isinstance(body.inputs, str) else results
        return json_response(content, headers=language_headers(readings))

    def _authorise(self, request: Request) -> None:
        if self.token is None:
            return
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(given.strip().encode(), self.token.encode()):
            message = "The token is missing or wrong. Send it as the header Authorization: Bearer TOKEN."
            raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


class HostCheck:
    """A web page can point its own name at 127.0.0.1, and then read a local server's answers (DNS rebinding).

    Starlette's check would not say how to allow a name, and refuses the health probes that send none.
    """

    def __init__(self, app: ASGIApp, hosts: Sequence[str]) -> None:
        self.app, self.hosts = app, [host.lower() for host in hosts]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        header = Headers(scope=scope).get("host", "") if scope["type"] == "http" else ""
        name = re.sub(r":\d*$", "", header).strip("[]").removesuffix(".").lower()
        if not header or any(fnmatch(name, host) for host in self.hosts):
            await self.app(scope, receive, send)
        else:
            message = f"This server does not answer to the name {name!r:.100}. To allow it, start it with --allow-host."
            await json_response({"error": message}, 400)(scope, receive, send)


def shape(reading: Reading, body: Body, is_hub_client: bool) -> Items:
    asked = body.parameters or Parameters.model_construct()
    if asked.candidate_labels:
        items = as_labels(reading.quads, asked.candidate_labels, bool(asked.multi_label))
    elif asked.aggregation_strategy or is_hub_client:
        items = as_entities(reading.text, reading.quads)
    else:
        return reading.quads
    # `InferenceClient` does not show its caller the headers.
    return [item | {"unread_language": reading.unread_language} for item in items]


async def while_connected(request: Request, work: Coroutine[Any, Any, Answers]) -> Answers:
    """Cancel the work if the client hangs up, which is all that can be received once the body is read."""
    working, leaving = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        done, _ = await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        leaving.cancel()
    if working not in done:
        raise ClientDisconnect
    return working.result()


async def read_body(request: Request, limit: int) -> bytes:
    """FastAPI would read the body before the token is checked, and refuse a large one without naming the limit."""
    declared, body = int(request.headers.get("content-length", 0)), bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            if declared <= limit:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        break
    except TimeoutError:
        raise HTTPException(
            408, f"The body did not arrive in {BODY_SECONDS} seconds.", {"Connection": "close"}
        ) from None
    if max(declared, len(body)) > limit:
        raise HTTPException(413, f"The body is over the limit of {limit:,} bytes.")
    return bytes(body)


def json_response(content: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """UTF-8 cannot encode a lone surrogate. Its backslash form is also JSON's escape."""
    body = json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace")
    return Response(body, status, headers, "application/json")


async def error_response(request: Request, error: Any) -> Response:
    return json_response({"error": error.detail}, error.status_code, error.headers)


def render_page(name: str, config: Any, needs_token: bool) -> HTMLResponse:
    """The page may run only its own script, and talk only to its own server."""
    nonce = secrets.token_urlsafe()
    page = TEMPLATES.get_template("page.html").render(
        name=name,
        reads_names=getattr(config, "reads_names", False),
        needs_token=needs_token,
        cutoffs=Cutoffs(),
        nonce=nonce,
    )
    own = f"'nonce-{nonce}'"
    policy = f"default-src 'none'; script-src {own}; style-src {own}; connect-src 'self'; img-src data:"
    return HTMLResponse(page, headers={"Content-Security-Policy": f"{policy}; form-action 'none'; base-uri 'none'"})


def create_app(
    analyser: Analyser,
    name: str,
    settings: Mapping[str, Any],
    limits: Limits,
    hosts: Sequence[str],
    token: str | None = None,
) -> FastAPI:
    """`name` is what the page calls the model, and `settings` hold for each request that does not replace them.

    `hosts` are the names that it answers to, in which `*` stands for anything.
    """
    service = Service(analyser, settings, limits, token)
    app = FastAPI(title="dimasqp", version=version("dimasqp"), redoc_url=None)
    app.add_middleware(HostCheck, hosts)
    app.add_exception_handler(AnyHTTPException, error_response)
    guarded = [Depends(HTTPBearer(auto_error=False))] if token else []  # so that /docs asks for the token
    body = {"requestBody": {"required": True, "content": {"application/json": {"schema": body_schema()}}}}
    app.post("/", dependencies=guarded, responses=STATUSES, openapi_extra=body)(service.analyse)
    app.get("/metrics", dependencies=guarded, response_class=Response)(service.show_metrics)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the model is loaded, also while it is busy."""
        return {"status": "ok", "backend": analyser.backend, "precision": analyser.precision}

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return render_page(name, analyser.config, needs_token=token is not None)

    return app
