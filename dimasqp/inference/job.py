"""Predict a whole input, in order and in flat memory."""

import hashlib
import logging
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from ..data import Record, to_json, write_records
from ..data.formats.json import json_line
from ..data.labelled import MAX_WARNINGS
from ..data.record import given_tree
from ..model.text_batches import chunks
from ..system.errors import InputError
from ..system.outputs import claim_file
from ..system.processes import count_processes, in_first_process, is_first_process
from .journal import Journal
from .languages import LanguageWatch, count_unread
from .text_columns import Predict, predict_by_column, split

if TYPE_CHECKING:
    from .predictor import Predictor

logger = logging.getLogger(__name__)


@dataclass
class Job:
    """`read` gives the input's records; unless it is a `stream`, it can be called again."""

    predictor: "Predictor"
    read: Callable[[], Iterable[Record]]
    stream: bool = False
    submission: bool = False
    done: int = 0
    refused: int = 0

    def __post_init__(self) -> None:
        self.writes = is_first_process()
        self.languages = LanguageWatch(self.predictor.languages)
        if self.stream and count_processes() > 1:
            raise InputError("several processes need a file as input, since each of them reads it")

    def records(self) -> Iterator[Record]:
        """The input's records with their predictions, as they are made."""
        return chain.from_iterable(self._predict(self._survey(count_languages=False)[0], is_shown=True))

    def to_stdout(self, as_table: bool) -> None:
        records = self.records()
        if not self.writes:
            deque(records, maxlen=0)
        elif as_table:
            from .table import print_table

            print_table(records)
        else:
            write_records(records, None, subtask=self.predictor.subtask, submission=self.submission)

    def to_file(self, output: Path, resume: bool) -> None:
        if resume and self.stream:
            raise InputError("--resume needs a file as input: a stream cannot be checked to be the same one")
        total, content = self._survey(count_languages=True)
        journal = Journal(output, self.predictor.subtask)
        options = [str(self.predictor.subtask), self.predictor.settings]
        identity = {
            "model or precision": [self.predictor.fingerprint(), self.predictor.pipeline.precision],
            "input": content,
            "subtask, threshold, profile or categories": options,
        }
        with claim_file(output) if self.writes else nullcontext():
            self.done, self.refused = in_first_process(lambda: journal.open(identity, resume))
            if self.writes:
                journal.write(self._predict(total), self.submission)
            else:
                deque(self._predict(total), maxlen=0)

    def summary(self) -> str:
        refused = f"; {self.refused:,} refused, each with its Error" if self.refused else ""
        return f"Predicted {self.done:,} row{'s' * (self.done != 1)} {self.predictor.describe()}{refused}."

    def _survey(self, count_languages: bool) -> tuple[int | None, str | None]:
        """Read the input once for its size and checksum, so that a bad row stops the job now and not hours in."""
        if self.stream:
            return None, None
        total, digest, unread = 0, hashlib.sha256(), Counter[str]()
        for chunk in chunks(self._checked(self.read()), lambda record: len(record.text)):
            total += len(chunk)
            for record in chunk:
                digest.update(json_line(to_json(record) | (given_tree(record) or {})))
                digest.update(json_line(record.columns) if record.columns else b"")
            if count_languages:
                texts = [part.text for record in chunk for part in split(record)]
                unread += count_unread(texts, self.predictor.languages)
        self.languages.report(unread)
        return total, digest.hexdigest()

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

    def _predict(self, total: int | None, is_shown: bool = False) -> Iterator[list[Record]]:
        """Rows that are shown as they come do not wait for the count of languages, which then comes last."""
        unread = Counter[str]()
        predict: Predict = self.predictor if self.stream else partial(self.predictor.hurry, start_small=is_shown)
        records = islice(self._checked(self.read()) if self.stream else self.read(), self.done, None)
        interval = 0.1 if sys.stderr.isatty() else 30
        with tqdm(
            total=total, initial=self.done, unit="row", delay=1, mininterval=interval, disable=not self.writes
        ) as bar:
            is_rating = self.predictor.subtask == 1  # an aspect gets one rating, whichever column it is in
            for chunk in predict(records) if is_rating else predict_by_column(predict, records):
                for record in chunk:
                    self.refused += record.error is not None
                    if record.error and self.refused <= MAX_WARNINGS:
                        logger.warning("%s: %s", record.source, record.error)
                unread.update(record.unread_language for record in chunk if record.unread_language)
                yield chunk
                self.done += len(chunk)
                bar.update(len(chunk))
                if is_shown or self.stream:
                    sys.stdout.flush()
        self.languages.report(unread)
