"""The rows predicted so far, kept beside the output so that a killed run can go on."""

import glob
import json
import logging
import os
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ..data import Record, Subtask, read_records, to_json, write_records
from ..data.formats.json import json_line
from ..system.errors import InputError

logger = logging.getLogger(__name__)


class Journal:
    """Writes a job's output, and a copy of each finished row that is read only if the job has to be resumed.

    Each job has a file of rows to itself, and beside it a JSON file that says what job they belong to.
    """

    def __init__(self, output: Path, subtask: Subtask) -> None:
        self.output, self.subtask = output, subtask
        self.rows = output.with_name(f"{output.name}.partial.jsonl")

    def open(self, job: dict[str, Any], resume: bool) -> tuple[int, int]:
        """Take the job up if it was begun, or else begin it. Returns how many rows are done, and how many refused.

        With `resume`, the rows of another job stop this one.
        """
        others = {}
        for rows in sorted(self.output.parent.glob(f"{glob.escape(self.output.name)}.partial*.jsonl")):
            earlier = _read_job(rows)
            if earlier is None or earlier.keys() != job.keys():  # not ours
                continue
            # A part that is `None`, such as the checksum of a stream, cannot be known to be the same.
            differing = [part for part in job if job[part] is None or job[part] != earlier[part]]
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

    def _begin(self, job: dict[str, Any]) -> None:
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
                stream.writelines(json_line(to_json(record, self.subtask)) for record in chunk)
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
