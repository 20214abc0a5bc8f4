"""Records in, records with predictions out, a bounded chunk at a time."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from typing import Any

from ..data import Quad, Record, Subtask
from ..data.record import given_tree
from ..loading.head_code import head_checksum
from ..model.text_batches import chunks
from ..onnx.running import stop_workers
from ..system.errors import InputError
from ..system.processes import count_processes, join_processes, share_out
from .bare import load_bare
from .languages import unread_languages

FIRST_CHUNK_CHARACTERS = 1000
MAX_CHARACTERS = 100_000


class Predictor:
    """A model, loaded for one subtask: by default its own. `settings` are for each call, and `options` for loading."""

    def __init__(
        self, name: str, subtask: Subtask | None = None, settings: Mapping[str, Any] | None = None, **options: Any
    ) -> None:
        self.pipeline = _load(name, join_processes(options.pop("device", None)), **options)
        self.pipeline.check_texts = None  # a job counts the languages of its whole input
        config = self.pipeline.model.config
        self.languages = config.provenance.get("language")
        is_tagger, is_rater = config.model_type == "bidtree", config.model_type.startswith("dimasqp-rater")
        self.subtask: Subtask = subtask or (
            "terms" if is_tagger else 1 if is_rater else config.provenance.get("subtask", 3)
        )
        self.settings = {key: value for key, value in (settings or {}).items() if value is not None}
        if is_tagger:
            from .trees import TreeCheck

            self.check_tree = TreeCheck(config)
        if is_tagger and (self.subtask != "terms" or self.settings):
            raise InputError(
                f"{name} finds aspect terms only; it has no other subtask, and no threshold, profile or categories"
            )
        if is_rater and self.subtask != 1:
            raise InputError(f"{name} only rates given aspects, which is subtask 1")
        if self.subtask == 2:
            self.settings["triplets"] = True
        if not is_tagger and self.subtask == "terms":
            raise InputError(f"{name} finds quads; dimasqp score --subtask terms scores their aspects as they are")
        if self.subtask == 1 and "va" in config.unlabelled:
            raise InputError(f"{name} was trained without valence and arousal labels, which subtask 1 needs")
        try:
            self.pipeline.settle(None, **self.settings)
        except ValueError as error:
            raise InputError(f"{name}: {error}") from None

    def describe(self) -> str:
        pipeline, count = self.pipeline, count_processes()
        processes = f", in {count} processes" if count > 1 else ""
        device = str(pipeline.device).partition(":")[0]
        return f"with {pipeline.backend} on {device} in {pipeline.precision}{processes}"

    def fingerprint(self) -> str:
        """Differs for another model, even one in the same folder."""
        model = self.pipeline.model
        if self.pipeline.backend == "onnx":
            return model.identity
        digest = hashlib.sha256(model.config.to_json_string().encode())
        digest.update((head_checksum(model.config) or "").encode())
        for weights in model.state_dict().values():
            digest.update(weights.cpu().contiguous().numpy())
        return digest.hexdigest()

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
        if self.pipeline.backend != "onnx" or count_processes() > 1:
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
        blanked = [replace(r, text="", words=None) if error else r for r, error in zip(records, errors, strict=True)]
        unread = unread_languages([record.text for record in blanked], self.languages)
        return [
            replace(record, quads=[] if error else quads, error=error, unread_language=language)
            for record, quads, error, language in zip(records, self._analyse(blanked), errors, unread, strict=True)
        ]

    def _analyse(self, records: list[Record]) -> list[list[Quad]]:
        texts = [record.text for record in records]
        if self.subtask == "terms":
            return self.pipeline(texts, trees=list(map(given_tree, records)))
        aspects = list(map(given_aspects, records)) if self.subtask == 1 else None
        return self.pipeline(texts, aspects=aspects, **self.settings)


def _load(name: str, device: Any, backend: str = "auto", precision: str = "auto", revision: str | None = None) -> Any:
    if bare := load_bare(name, backend, precision, revision, device):
        return bare
    from ..loading.opening import quieten_transformers
    from .backends import load_pipeline

    quieten_transformers()
    return load_pipeline(name, device=device, backend=backend, precision=precision, revision=revision)


def refusal(record: Record) -> str | None:
    if len(record.text) > MAX_CHARACTERS:
        return f"the text has {len(record.text):,} characters, over the limit of {MAX_CHARACTERS:,}"
    return None


def given_aspects(record: Record) -> list[str | None]:
    if record.quads is None:
        raise InputError(f'{record.source}: subtask 1 needs the aspects to rate, such as "Aspect": ["soup"]')
    return [quad["aspect"] for quad in record.quads if "aspect" in quad]
