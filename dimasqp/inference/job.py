"""Predict a whole input, in order and in flat memory."""

import logging
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ..data import Record
from ..model.text_batches import chunks
from ..system.errors import InputError
from ..system.outputs import claim_file
from ..system.processes import count_processes, in_first_process, is_first_process
from .journal import Journal, Source, job_identity
from .languages import LanguageWatch, count_unread
from .predictor import ModelOptions, Predictor
from .progress import Progress

logger = logging.getLogger(__name__)

Predict = Callable[[Iterable[Record]], Iterable[list[Record]]]


def start_job(model: ModelOptions, source: Source, submission: bool = False) -> "Job":
    return Job(Predictor(model), source, submission)


def predict_file(
    model: ModelOptions, source: Source, output: Path, resume: bool = False, submission: bool = False
) -> "Job":
    """Write the predictions to a file, going on from a killed run of the same job. Returns the finished job."""
    # The output is claimed before the model is opened, so that a second command is refused at once.
    with claim_file(output) if is_first_process() else nullcontext():
        job = start_job(model.pinned(), source, submission)
        job.to_file(output, resume)
    return job


@dataclass
class Job:
    predictor: Predictor
    source: Source
    submission: bool = False

    def __post_init__(self) -> None:
        self.writes = is_first_process()
        self.progress = Progress(self.predictor.options.name)
        self.languages = LanguageWatch(self.predictor.config.languages)
        if self.source.is_stream and count_processes() > 1:
            raise InputError("several processes need a file as input, since each of them reads it")

    def records(self) -> Iterator[Record]:
        """The input's records with their predictions, as they are made."""
        self.progress.total = self._survey(count_languages=False)
        return chain.from_iterable(self._predict(is_shown=True))

    def to_file(self, output: Path, resume: bool) -> None:
        if resume and self.source.is_stream:
            raise InputError("--resume needs a file as input: a stream cannot be checked to be the same one")
        self.progress.total = self._survey(count_languages=True)
        journal = Journal(output, self.predictor.subtask)

        def take_up() -> tuple[int, int]:
            model = replace(self.predictor.options, subtask=self.predictor.subtask)
            return journal.open(job_identity(model, self.source, self.predictor.engine()), resume)

        self.progress.done, self.progress.refused = in_first_process(take_up)
        if self.writes:
            journal.write(self._predict(), self.submission)
        else:
            deque(self._predict(), maxlen=0)

    def summary(self) -> str:
        done, refused = self.progress.done, self.progress.refused
        errors = f"; {refused:,} refused, each with its Error" if refused else ""
        return f"Predicted {done:,} row{'s' * (done != 1)} {self.predictor.describe()}{errors}."

    def _read(self) -> Iterable[Record]:
        return self.source.read(labels=self.predictor.subtask == 1)

    def _survey(self, count_languages: bool) -> int | None:
        """Read the input once for its size, so that a bad row stops the job now and not hours in."""
        if self.source.is_stream:
            return None
        total, unread = 0, Counter[str]()
        for chunk in chunks(self._checked(self._read()), lambda record: len(record.text)):
            total += len(chunk)
            if count_languages:
                texts = [part.text for record in chunk for part in split(record)]
                unread += count_unread(texts, self.predictor.config.languages)
        self.languages.report(unread)
        return total

    def _checked(self, records: Iterable[Record]) -> Iterator[Record]:
        seen: set[str] = set()
        warned = False
        for record in records:
            if record.id in seen and not warned:
                if self.submission:
                    raise InputError(f"{record.source}: repeated ID {record.id!r}; a submission needs distinct IDs")
                logger.warning(
                    "%s: repeated ID %r. All rows are kept, but scoring needs distinct IDs.", record.source, record.id
                )
                warned = True
            seen.add(record.id)
            self.predictor.check(record)
            yield record

    def _predict(self, is_shown: bool = False) -> Iterator[list[Record]]:
        """Rows that are shown as they come do not wait for the count of languages, which then comes last."""
        predict: Predict = partial(self.predictor.hurry, start_small=is_shown)
        records: Iterable[Record] = islice(self._read(), self.progress.done, None)
        if self.source.is_stream:  # it was not surveyed, and its next rows may be long in coming
            predict, records = self.predictor, self._checked(records)
        is_rating = self.predictor.subtask == 1  # an aspect gets one rating, whichever column it is in
        predicted = predict(records) if is_rating else predict_by_column(predict, records)
        for chunk in self.progress.follow(predicted, "row", self.writes):
            yield chunk
            if is_shown:
                sys.stdout.flush()
        self.languages.report(self.progress.unread)


def predict_by_column(predict: Predict, records: Iterable[Record]) -> Iterator[list[Record]]:
    """As `predict`, but each of a row's text columns is analysed by itself, and the row stays one record.

    A row whose columns fall in two chunks goes with the later one.
    """
    rows: deque[Record] = deque()
    answers: deque[Record] = deque()

    def parts() -> Iterator[Record]:
        for record in records:
            rows.append(record)
            yield from split(record)

    for chunk in predict(parts()):
        answers.extend(chunk)
        finished = []
        while rows and len(answers) >= (count := max(len(rows[0].columns), 1)):
            finished.append(rejoin(rows.popleft(), [answers.popleft() for _ in range(count)]))
        yield finished


def split(record: Record) -> list[Record]:
    parts = []
    for column, (start, end) in record.columns.items():
        boxes = {column: record.boxes[column]} if column in record.boxes else {}
        parts.append(replace(record, text=record.text[start:end], columns={}, boxes=boxes))
    return parts or [record]


def rejoin(record: Record, parts: list[Record]) -> Record:
    """Give each quad its column, and offsets into the whole row's text."""
    if not record.columns:
        return parts[0]
    quads: list[Any] = []
    for (column, (start, _)), part in zip(record.columns.items(), parts, strict=True):
        if part.error:
            return replace(record, quads=[], error=f"{column}: {part.error}")
        quads += [moved(dict(quad), start) | {"column": column} for quad in part.quads or []]
    unread = next((part.unread_language for part in parts if part.unread_language), None)
    return replace(record, quads=quads, error=None, unread_language=unread)


def moved(quad: dict[str, Any], distance: int) -> dict[str, Any]:
    spans = [key for key in ("aspect_span", "opinion_span") if quad.get(key)]
    return quad | {key: [offset + distance for offset in quad[key]] for key in spans}
