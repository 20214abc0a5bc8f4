"""Records in, records with predictions out, a bounded chunk at a time."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ..data import Record, Subtask
from ..data.record import given_tree
from ..data.values import shown
from ..loading.head_code import head_checksum, run_head_file
from ..loading.shipped import model_version, pinned_revision
from ..model.text_batches import chunks
from ..model.text_categories import Categories
from ..onnx.running import stop_workers
from ..system.errors import InputError
from ..system.hardware import reuse_freed_memory
from ..system.processes import count_processes, join_processes, share_out
from .backends import open_model
from .languages import preload_identifier, unread_languages

logger = logging.getLogger(__name__)

# The fields of `ModelOptions` that every command takes as flags of the same names.
MODEL_OPTIONS = ("threshold", "profile", "backend", "precision", "device", "revision", "va_head_file")
FIRST_CHUNK_CHARACTERS = 1000
MAX_CHARACTERS = 100_000


@dataclass(frozen=True)
class ModelOptions:
    """A model, and what to ask of it. The fields are as for `load_pipeline`, but for these.

    Args:
        subtask: By default the model's own.
        va_head_file: A Python file to run first, which registers a head.
        vectors: Whether each quad gets its `vector`, and the tag of the `model`.
    """

    name: str
    subtask: Subtask | None = None
    threshold: float | None = None
    profile: str | None = None
    categories: Categories | None = None
    backend: str = "auto"
    precision: str = "auto"
    device: str | None = None
    revision: str | None = None
    va_head_file: str | None = None
    vectors: bool = False

    @property
    def settings(self) -> dict[str, Any]:
        """Those of each call."""
        settings = {"threshold": self.threshold, "profile": self.profile, "categories": self.categories}
        given = {name: value for name, value in settings.items() if value is not None}
        return given | {"vectors": True} if self.vectors else given

    def pinned(self) -> "ModelOptions":
        """A model on the Hub is known by its commit, since a branch may move on."""
        return replace(self, revision=pinned_revision(self.name, self.revision))


def model_tag(name: str, revision: str | None) -> str:
    """Tells one model's vectors from another's. `revision` is the commit of a model on the Hub."""
    return model_version(name) or f"{name}@{revision}"


class Predictor:
    """A model, opened for one subtask."""

    def __init__(self, options: ModelOptions, may_ask_vectors: bool = False) -> None:
        run_head_file(options.va_head_file)
        device = join_processes(options.device)
        preload_identifier()
        self.analyser = open_model(
            options.name,
            options.backend,
            options.precision,
            device,
            options.revision,
            quiet=True,
            vectors=options.vectors or may_ask_vectors,
        )
        reuse_freed_memory()  # only now, so that the memory of preparing a model has been given back
        self.options, self.config, self.settings = options, self.analyser.config, options.settings
        self.subtask: Subtask = options.subtask or self.config.own_subtask
        if self.subtask == 2:
            self.settings["triplets"] = True
        self._check_subtask()
        self.check_tree = TreeCheck(self.config)
        self._tag = model_tag(options.name, options.revision) if options.vectors else None
        self._announced: set[str] = set()  # the columns whose box the user has been told of
        self.ask()

    def ask(self, **settings: Any) -> None:
        """Add settings to every call, and refuse any that do not suit the model."""
        self.settings |= settings
        try:
            self.analyser.settle(**self.settings)
        except ValueError as error:
            raise InputError(f"{self.options.name}: {error}") from None

    def _check_subtask(self) -> None:
        name, config = self.options.name, self.config
        if self.subtask not in config.subtasks:
            message = f"{name} {config.purpose}, which is subtask {config.subtasks[0]} and not {self.subtask}"
            if self.subtask == "terms" and 3 in config.subtasks:
                message += "; dimasqp score --subtask terms scores their aspects as they are"
            raise InputError(message)
        if self.subtask == 1 and "va" in config.unlabelled:
            raise InputError(f"{name} was trained without valence and arousal labels, which subtask 1 needs")

    def describe(self) -> str:
        analyser, count = self.analyser, count_processes()
        processes = f", in {count} processes" if count > 1 else ""
        return f"with {analyser.backend} on {analyser.device} in {analyser.precision}{processes}"

    def engine(self) -> list[str | None]:
        """What was found to run the model, on which its answers depend too: the graphs, or the code of the heads."""
        analyser = self.analyser
        code = analyser.model.identity if analyser.backend == "onnx" else head_checksum(self.config.to_dict())
        return [analyser.backend, analyser.precision, code]

    def check(self, record: Record) -> None:
        """Refuse a record that lacks what the subtask needs."""
        if self.subtask == 1:
            given_aspects(record)
        elif self.subtask == "terms":
            self.check_tree(record)

    def __call__(self, records: Iterable[Record]) -> Iterator[list[Record]]:
        """Processes take whole chunks in turn, so that the batches, and with them the answers, are those of one."""
        pending = chunks(records, lambda record: len(record.text))
        while turn := list(islice(pending, count_processes())):
            yield from share_out(lambda share: map(self.predict, share), turn)

    def hurry(self, records: Iterable[Record], start_small: bool) -> Iterator[list[Record]]:
        """As a call, but an export works on one chunk while the next is read and the last is written."""
        if self.analyser.backend != "onnx" or count_processes() > 1:
            yield from self(records)
            return
        pending = chunks(records, lambda record: len(record.text), FIRST_CHUNK_CHARACTERS if start_small else None)
        if start_small:  # nothing competes with the first
            yield from map(self.predict, islice(pending, 1))
        running: deque[Future] = deque()
        with ThreadPoolExecutor(2) as pool:
            try:
                for chunk in pending:
                    running.append(pool.submit(self.predict, chunk))
                    if len(running) == 2:
                        yield running.popleft().result()
                while running:
                    yield running.popleft().result()
            except BaseException:
                stop_workers()
                raise

    def predict(self, records: list[Record]) -> list[Record]:
        errors = [refusal(record) for record in records]
        blanked = [
            replace(record, text="", words=None) if error else record
            for record, error in zip(records, errors, strict=True)
        ]
        unread = unread_languages([record.text for record in blanked], self.config.languages)
        return [
            replace(record, quads=[] if error else quads, error=error, unread_language=language)
            for record, quads, error, language in zip(records, self._analyse(blanked), errors, unread, strict=True)
        ]

    def _analyse(self, records: list[Record]) -> list[Any]:
        texts = [record.text for record in records]
        if self.subtask == "terms":
            return self.analyser(texts, trees=list(map(given_tree, records)))
        aspects = list(map(given_aspects, records)) if self.subtask == 1 else None
        found = self.analyser(texts, aspects=aspects, **self.settings) if self.subtask == 1 else self._by_box(records)
        return tagged(found, self._tag) if self._tag else found

    def _by_box(self, records: list[Record]) -> list[Any]:
        """The model is told which side each text was asked for, if it has learnt what that means."""
        numbers: dict[str | None, list[int]] = {}
        for number, record in enumerate(records):
            if record.box and record.text:
                self._announce_box(record)
            numbers.setdefault(record.box if self.config.boxes else None, []).append(number)
        found: dict[int, Any] = {}
        for box, own in numbers.items():
            answers = self.analyser([records[number].text for number in own], box=box, **self.settings)
            found.update(zip(own, answers, strict=True))
        return [found[number] for number in range(len(records))]

    def _announce_box(self, record: Record) -> None:
        for column in record.boxes.keys() - self._announced:
            self._announced.add(column)
            if self.config.boxes:
                message = "The column %s asks for %s, so a bare item there counts as that."
            else:
                message = "The column %s asks for %s, but this model has not learnt to make use of that."
            logger.info(message, shown(column), "complaints" if record.box == "complaint" else "praise")


def tagged(found: list[Any], tag: str) -> list[Any]:
    return [[quad | {"model": tag} for quad in quads] for quads in found]


@dataclass
class TreeCheck:
    """Whether a record's tree, or its lack of one, suits a tagger."""

    config: Any  # a `BiDTreeConfig`
    warned: bool = False

    def __call__(self, record: Record) -> None:
        from ..model.text_trees import given_sentence  # which imports PyTorch

        if tree := given_tree(record):
            try:
                given_sentence(0, record.text, tree)
            except ValueError as error:
                raise InputError(f"{record.source}: {error}") from None
        if self.config.tree_directions == "none":
            return
        if not self.config.parser and not record.heads and record.text.strip():
            raise InputError(
                f"{record.source}: the text has no tree. A model that is trained on your own trees needs CoNLL-U, "
                "unless --parser in training names the spaCy model that made them."
            )
        if self.config.parser and record.heads and not self.warned:
            logger.warning("%s: using the file's trees, which should be like %s's.", record.source, self.config.parser)
            self.warned = True


def refusal(record: Record) -> str | None:
    if len(record.text) > MAX_CHARACTERS:
        return f"the text has {len(record.text):,} characters, over the limit of {MAX_CHARACTERS:,}"
    return None


def given_aspects(record: Record) -> list[str | None]:
    if record.quads is None:
        raise InputError(f'{record.source}: subtask 1 needs the aspects to rate, such as "Aspect": ["soup"]')
    return [quad["aspect"] for quad in record.quads if "aspect" in quad]
