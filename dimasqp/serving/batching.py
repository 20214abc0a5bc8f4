"""Merge the queries that wait at the same time into calls of the model."""

import asyncio
import json
import logging
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from .readings import Reading

logger = logging.getLogger(__name__)

BATCH_CHARACTERS = 32_000  # enough to sort into even batches, little enough that no one waits long behind a call
LONGEST_PAUSE = 0.02  # seconds

Answers = list[Reading]


class ModelError(Exception):
    """The model failed on a query by itself."""


@dataclass(frozen=True)
class Query:
    texts: list[str]
    settings: dict[str, Any]
    aspects: list[list[str | None]] | None = None  # one list for each text

    def parts(self) -> Iterator["Query"]:
        """The query in pieces that each fill a call at most, unless one text does."""
        start = size = 0
        for end, text in enumerate(self.texts, 1):
            size += len(text)
            if end == len(self.texts) or size + len(self.texts[end]) > BATCH_CHARACTERS:
                yield replace(self, texts=self.texts[start:end], aspects=self.aspects and self.aspects[start:end])
                start, size = end, 0

    def kind(self) -> str:
        """Only queries of one kind may share a call, since the settings decide what the network proposes."""
        return json.dumps([self.settings, self.aspects is None])


class Waiting(NamedTuple):
    query: Query
    kind: str
    answers: "asyncio.Future[Answers | None]"


class Batcher:
    """One thread runs the model, so the event loop stays free to accept and to refuse.

    `on_call` is told the number of texts in each call.
    """

    def __init__(self, read: Callable[..., Answers], on_call: Callable[[int], None]) -> None:
        self.read, self.on_call = read, on_call
        self.thread = ThreadPoolExecutor(1, "model")
        self.waiting: list[Waiting] = []
        self.arrival = asyncio.Event()
        self.worker: asyncio.Task[None] | None = None

    async def answer(self, query: Query) -> Answers:
        """A large query joins the queue anew for each of its parts, so that small ones pass between them.

        If this is cancelled, the parts that have not started are dropped.
        """
        answers: Answers = []
        kind = query.kind()
        for part in query.parts():
            waiting = Waiting(part, kind, asyncio.get_running_loop().create_future())
            self.waiting.append(waiting)
            self.arrival.set()
            if self.worker is None or self.worker.done():
                self.worker = asyncio.create_task(self._work())
            try:
                found = await waiting.answers
            except asyncio.CancelledError:
                self.waiting = [other for other in self.waiting if other is not waiting]
                raise
            if found is None:
                raise ModelError
            answers += found
        return answers

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self.waiting:
            batch, start = self._take(), loop.time()
            results = await loop.run_in_executor(self.thread, self._run, [waiting.query for waiting in batch])
            for waiting, answers in zip(batch, results, strict=True):
                if not waiting.answers.cancelled():
                    waiting.answers.set_result(answers)
            if not self.waiting or self.waiting[0].kind == batch[0].kind:
                await self._pause(len(self.waiting) + len(batch), min((loop.time() - start) / 2, LONGEST_PAUSE))

    async def _pause(self, count: int, seconds: float) -> None:
        """Wait until `count` queries do, or the time is up. Clients that were just answered often ask again at once.

        Without this they would settle into two groups that take turns, in calls half as large and with more padding.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while len(self.waiting) < count:
                    self.arrival = asyncio.Event()
                    await self.arrival.wait()

    def _take(self) -> list[Waiting]:
        """The query that has waited longest, and as many others of its kind as fit."""
        batch, rest = self.waiting[:1], []
        size = sum(map(len, batch[0].query.texts))
        for waiting in self.waiting[1:]:
            length = sum(map(len, waiting.query.texts))
            if waiting.kind == batch[0].kind and size + length <= BATCH_CHARACTERS:
                batch.append(waiting)
                size += length
            else:
                rest.append(waiting)
        self.waiting = rest
        return batch

    def _run(self, queries: list[Query]) -> list[Answers | None]:
        """If a shared call fails, each query is tried by itself. One that fails then gets `None`."""
        try:
            return list(self._call(queries))
        except Exception as error:
            if len(queries) == 1:
                # An error's message may quote a review, so only its type and place are logged.
                place = "".join(traceback.format_tb(error.__traceback__))
                logger.error("The model failed on a request, with %s at:\n%s", type(error).__name__, place.rstrip())
                return [None]
        return [self._run([query])[0] for query in queries]

    def _call(self, queries: list[Query]) -> list[Answers]:
        texts = [text for query in queries for text in query.texts]
        settings = queries[0].settings
        if queries[0].aspects is not None:
            settings = settings | {"aspects": [names for query in queries for names in query.aspects or []]}
        answers = iter(self.read(texts, **settings))
        self.on_call(len(texts))
        return [list(islice(answers, len(query.texts))) for query in queries]
