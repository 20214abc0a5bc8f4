"""The rows predicted so far, kept beside the output so that a killed run can go on."""

import json
import logging
import os
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ..data import Record, read_records, to_json, write_records
from ..data.writing import json_line
from ..errors import InputError

logger = logging.getLogger(__name__)


def journal_files(output: Path) -> tuple[Path, Path]:
    """The file of finished rows, and the one that says what job they belong to."""
    return output.with_name(f"{output.name}.partial.jsonl"), output.with_name(f"{output.name}.partial.json")


class Journal:
    """Writes a job's output, and a copy of each finished row that is read only if the job has to be resumed."""

    def __init__(self, output: Path, subtask: str) -> None:
        self.output, self.subtask = output, subtask
        self.rows, self.job = journal_files(output)

    def open(self, job: dict[str, Any], resume: bool) -> tuple[int, int]:
        """Begin the job, or take it up. Returns how many rows are done, and how many of those were refused.

        The very same job is taken up even without `resume`, since starting afresh could only repeat its rows.
        """
        if self.rows.exists() and self.rows.stat().st_size and self.job.exists():
            try:
                return self._resume(job)
            except ValueError as error:
                if resume:
                    raise InputError(
                        f"cannot resume {self.rows}: {error}. Leave out --resume to start afresh."
                    ) from None
                logger.warning("Starting afresh, in place of the unfinished %s.", self.rows)
        self.rows.write_bytes(b"")
        self.job.write_text(json.dumps(job), encoding="utf-8")
        return 0, 0

    def _resume(self, job: dict[str, Any]) -> tuple[int, int]:
        earlier = json.loads(self.job.read_text(encoding="utf-8"))
        # A part that is `None`, such as the checksum of a stream, cannot be known to be the same.
        if other := [part for part in job if job[part] is None or job[part] != earlier.get(part)]:
            raise InputError(f"it was begun with another {' and '.join(other)}")
        done = refused = size = 0
        with self.rows.open("rb") as lines:
            for line in lines:
                if line.endswith(b"\n"):  # the last may have been cut short
                    done, refused, size = done + 1, refused + ("Error" in json.loads(line)), size + len(line)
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
        self.rows.unlink()
        self.job.unlink()

    def _keep(self, chunks: Iterable[list[Record]]) -> Iterator[Record]:
        for chunk in chunks:
            with self.rows.open("ab") as stream:
                stream.writelines(json_line(to_json(record, self.subtask)) for record in chunk)
            yield from chunk
