"""The rows predicted so far, kept beside the output so that a killed run can go on."""

import json
import logging
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..data import Record, read_records, to_json, write_records
from ..data.writing import json_line
from ..errors import InputError

logger = logging.getLogger(__name__)


class Journal:
    """`OUT.partial.jsonl` holds the finished rows, and `OUT.partial.json` says what job they belong to."""

    def __init__(self, output: Path, subtask: str) -> None:
        self.output, self.subtask = output, subtask
        self.rows = output.with_name(f"{output.name}.partial.jsonl")
        self.job = output.with_name(f"{output.name}.partial.json")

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
        self.output.parent.mkdir(parents=True, exist_ok=True)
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

    def append(self, records: Iterable[Record]) -> None:
        with self.rows.open("ab") as stream:
            stream.writelines(json_line(to_json(record, self.subtask)) for record in records)

    def finish(self, submission: bool) -> None:
        """Only now is the output touched."""
        records = read_records(self.rows, unique_ids=False) if self.rows.stat().st_size else []
        try:
            write_records(records, self.output, subtask=self.subtask, submission=submission)
        except InputError as error:
            raise InputError(
                f"{error}. The predictions are kept in {self.rows}, which dimasqp convert reads."
            ) from None
        self.rows.unlink()
        self.job.unlink()
