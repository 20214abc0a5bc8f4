"""A model behind a store. It reads only the texts that the store lacks, and is not even opened unless there are any."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np

from ..data import Quad, Record
from ..model.text_batches import chunks
from ..model.text_categories import OTHER, labels_of
from ..system.checksums import checksum, file_checksum
from ..system.errors import InputError
from .backends import expected_engine
from .job import rejoin, split
from .predictor import ModelOptions, Predictor, model_tag
from .progress import Progress
from .store import Reading, Store, text_hash

EXAMPLE_QUADS = 3  # the likeliest of an example, which are all that is kept of it
IN_STORE: list[Quad] = [{}]  # stands for the quads of a record that came with vectors
GIVEN = "given"  # in the store, stands for the model of a file that came with vectors


class Given(NamedTuple):
    """What the quads of `predict --vectors` were made with."""

    models: set[str]
    categories: set[str]


def set_vectors_aside(records: Iterable[Record], store: Store) -> tuple[list[Record], Given]:
    """Move quads that have vectors out of memory. A file without any loses its quads, since it is to be read."""
    kept: list[Record] = []
    given, lacking = Given(set(), set()), None
    for chunk in chunks(records, lambda record: len(record.text)):
        readings = []
        for record in chunk:
            quads = record.quads or []
            if quads and all("vector" in quad for quad in quads):
                readings.append((record.text, Reading(quads)))
                given.models.update(quad.get("model", "") for quad in quads)
                given.categories.update(quad.get("category", OTHER) for quad in quads)
                record.quads = IN_STORE
            elif quads or record.error:
                lacking = lacking or (record.source if quads else None)
                record.quads = None
        store.put(GIVEN, readings)
        kept += chunk
    if given.models and lacking:
        raise InputError(f"{lacking}: a quad has no vector, unlike the others; give your own labels as --corrections")
    for record in () if given.models else kept:
        record.quads = None
    return kept, given


def _asked(part: Record) -> str:
    """What a reading is stored under. The same words read differently in another box."""
    return f"{part.box}\0{part.text}" if part.box else part.text


class Reader:
    """A model that has vectors reads under its own categories, whatever `options` names: filing comes later."""

    def __init__(self, options: ModelOptions, store: Store) -> None:
        self.options = options.pinned()
        self.store = store
        self.tag = model_tag(self.options.name, self.options.revision)
        head_file = options.va_head_file and file_checksum(options.va_head_file)
        engine = expected_engine(
            options.name, options.backend, options.precision, options.device, self.options.revision
        )
        self._model = checksum([version("dimasqp"), self.tag, head_file, engine])

    @cached_property
    def predictor(self) -> Predictor:
        predictor = Predictor(replace(self.options, categories=None), may_ask_vectors=True)
        if predictor.config.keeps_vectors and predictor.subtask == 3:
            predictor.ask(vectors=True)
        elif self.options.categories is not None:
            predictor.ask(categories=self.options.categories)
        return predictor

    @cached_property
    def has_vectors(self) -> bool:
        return bool(self.store.remembered(f"{self._model} has vectors", lambda: "vectors" in self.predictor.settings))

    @cached_property
    def identity(self) -> str:
        """Of all that a reading depends on, besides its text."""
        options = replace(self.options, categories=None) if self.has_vectors else self.options
        return checksum([self._model, options.settings])

    @cached_property
    def own_categories(self) -> dict[str, str]:
        """Those that the model was trained on, each with its description."""

        def find() -> str:
            config = self.predictor.config
            names = config.profile(self.options.profile or config.default_profile).categories or config.categories
            return json.dumps({name: (config.descriptions or {}).get(name, "") for name in names if name != OTHER})

        return json.loads(self.store.remembered(f"{self.identity} categories", find))

    def unread(self, records: Iterable[Record]) -> Iterator[Record]:
        """The different texts that the store lacks. Each of a row's text columns is a text."""
        seen = set()
        for part in (part for record in records if record.quads is None for part in split(record)):
            if (key := text_hash(_asked(part))) not in seen and not self.store.has(self.identity, _asked(part)):
                seen.add(key)
                yield Record("", part.text, source=part.source, boxes=part.boxes)

    def read(self, texts: Sequence[Record]) -> Counter[str]:
        """Read what `unread` gave into the store, a chunk at a time, so that a killed run loses little.

        Returns how many texts are in each language that the model does not read.
        """
        progress = Progress(self.options.name, len(texts))
        for chunk in progress.follow(self.predictor.hurry(texts, start_small=False), "text"):
            readings = [Reading(part.quads or [], part.error, part.unread_language) for part in chunk]
            self.store.put(self.identity, zip(map(_asked, chunk), readings, strict=True))
        return progress.unread

    def with_reading(self, record: Record) -> Record:
        """The record with the quads of its texts, which must have been read, or be what `set_vectors_aside` left."""
        if record.quads is not None:
            return replace(record, quads=self.store.get(GIVEN, record.text).quads) if record.quads else record
        parts = [replace(part, **self.store.get(self.identity, _asked(part))._asdict()) for part in split(record)]
        return rejoin(record, parts)

    def read_examples(self, texts: Sequence[str]) -> list[list[Quad]]:
        """The likeliest opinions of each text, however faint: an example is known to hold one."""
        identity = f"{self._model} examples"
        new = [text for text in dict.fromkeys(texts) if not self.store.has(identity, text)]
        for chunk in chunks(new, len):
            found: Any = self.predictor.analyser(chunk, vectors=True, threshold=0.0)
            likeliest = [sorted(quads, key=lambda quad: -quad["score"])[:EXAMPLE_QUADS] for quads in found]
            self.store.put(identity, zip(chunk, map(Reading, likeliest), strict=True))
        return [self.store.get(identity, text).quads for text in texts]

    def name_weights(self, described: Mapping[str, str]) -> np.ndarray:
        """The weights that file vectors under these names: a row for each of `labels_of(described)`."""

        def find() -> bytes:
            analyser: Any = self.predictor.analyser
            try:
                return analyser.name_weights(described).astype("<f4").tobytes()
            except ValueError as error:
                raise InputError(f"{self.options.name}: {error}") from None

        weights = self.store.remembered(f"{self._model} weights {checksum(list(described.items()))}", find)
        return np.frombuffer(weights, "<f4").reshape(len(labels_of(described)), -1)
