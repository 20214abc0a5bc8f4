"""What tells one job from another, and the journal beside its output with which a killed run goes on."""

import glob
import json
import logging
import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import Any

from ..data import Record, Subtask, read_records, to_json, write_records
from ..data.formats.json import json_row
from ..data.json_text import json_line
from ..loading.shipped import model_version
from ..system.checksums import checksum, file_checksum
from ..system.errors import InputError
from .predictor import ModelOptions

logger = logging.getLogger(__name__)

RELEASE = "release of dimasqp"

Identity = dict[str, str | None]  # a checksum for each part of a job, under the name that an error gives it


@dataclass(frozen=True)
class Source:
    """A job's input: a file, a folder or standard input, with its `ReadOptions`; or else the `records` themselves."""

    path: str = "-"
    options: Mapping[str, Any] = field(default_factory=dict)
    records: Sequence[Record] | None = None

    @property
    def is_stream(self) -> bool:
        """Whether it can be read only once."""
        return self.records is None and not (Path(self.path).is_file() or Path(self.path).is_dir())

    def read(self, labels: bool = False) -> Iterable[Record]:
        if self.records is not None:
            return self.records
        return read_records(self.path, labels=labels, unique_ids=False, **self.options)

    def checksum(self) -> str | None:
        """`None` for a stream, which cannot be known to be the same as another."""
        if self.records is not None:
            return checksum([to_json(record) for record in self.records])
        if self.is_stream:
            return None
        path = Path(self.path)
        if path.is_dir():
            from ..data.formats.parquet import find_parts  # pyarrow is slow to import

            files = {str(part): file_checksum(path / part) for part in find_parts(path)}
        else:
            files = {path.suffix: file_checksum(path)}
        return checksum([files, self.options])


def job_identity(model: ModelOptions, source: Source, engine: Sequence[str | None]) -> Identity:
    """All that a job's answers depend on. It needs no model opened.

    `engine` is what runs the model: as it was asked for or, once that is known, as it was found.
    """
    versions = [model_version(model.name) or [model.name, model.revision]]
    head_file = model.va_head_file and file_checksum(model.va_head_file)
    return {
        RELEASE: version("dimasqp"),
        "model or precision": checksum([versions, head_file, engine]),
        "input": source.checksum(),
        "subtask, threshold, profile or categories": checksum([model.subtask, model.settings]),
    }


class Journal:
    """Writes a job's output, and a copy of each finished row that is read only if the job has to be resumed.

    Each job has a file of rows to itself, and beside it a JSON file that says what job they belong to.
    """

    def __init__(self, output: Path, subtask: Subtask) -> None:
        self.output, self.subtask = output, subtask
        self.rows = output.with_name(f"{output.name}.partial.jsonl")

    def open(self, job: Identity, resume: bool) -> tuple[int, int]:
        """Take the job up if it was begun, or else begin it. Returns how many rows are done, and how many refused.

        With `resume`, the rows of another job stop this one.
        """
        others = {}
        for rows in sorted(self.output.parent.glob(f"{glob.escape(self.output.name)}.partial*.jsonl")):
            earlier = _read_job(rows)
            if earlier is None or "input" not in earlier:  # not ours
                continue
            differing = [part for part in job if job[part] is None or job[part] != earlier.get(part)]
            if RELEASE in differing:  # whose other checksums cannot be compared with ours
                differing = [RELEASE]
            if not rows.stat().st_size:
                _remove(rows)
            elif differing:
                others[rows] = f"{rows} holds the rows of an unfinished run with another {' and '.join(differing)}"
            else:
                self.rows = rows
                return self._resume()
        for difference in others.values():
            if resume:
                raise InputError(f"cannot resume: {difference}. Leave out --resume to start afresh.")
            logger.warning("Starting afresh. %s, and is kept: that run's command would go on with it.", difference)
        self._begin(job)
        return 0, 0

    def _begin(self, job: Identity) -> None:
        number = 1
        while self.rows.exists() or _job_file(self.rows).exists():
            number += 1
            self.rows = self.output.with_name(f"{self.output.name}.partial-{number}.jsonl")
        self.rows.touch()
        _job_file(self.rows).write_text(json.dumps(job), encoding="utf-8")

    def _resume(self) -> tuple[int, int]:
        done = refused = size = 0
        with self.rows.open("rb") as lines:
            for line in lines:
                try:
                    row = json.loads(line)
                except ValueError:  # a kill or a power cut came in the middle of it
                    break
                if line.endswith(b"\n"):
                    done, refused, size = done + 1, refused + ("Error" in row), size + len(line)
        os.truncate(self.rows, size)
        logger.info("Resuming after %s rows.", f"{done:,}")
        return done, refused

    def write(self, chunks: Iterable[list[Record]], submission: bool) -> None:
        """Write an earlier run's rows and then the new ones. The output is replaced only at the end."""
        earlier = read_records(self.rows, unique_ids=False) if self.rows.stat().st_size else []
        new = self._keep(chunks)
        try:
            write_records(chain(earlier, new), self.output, subtask=self.subtask, submission=submission)
        except InputError as error:
            deque(new, maxlen=0)  # where only the output's format is at fault, the job is still worth finishing
            if not self.rows.stat().st_size:
                raise
            kept = f"The rows that were predicted are kept in {self.rows}, which dimasqp convert reads."
            raise InputError(f"{error}. {kept}") from None
        _remove(self.rows)

    def _keep(self, chunks: Iterable[list[Record]]) -> Iterator[Record]:
        for chunk in chunks:
            with self.rows.open("ab") as stream:
                stream.writelines(json_line(json_row(record, self.subtask)) for record in chunk)
            yield from chunk


def _job_file(rows: Path) -> Path:
    return rows.with_suffix(".json")


def _read_job(rows: Path) -> dict[str, Any] | None:
    try:
        job = json.loads(_job_file(rows).read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    return job if isinstance(job, dict) else None


def _remove(rows: Path) -> None:
    rows.unlink()
    _job_file(rows).unlink()
