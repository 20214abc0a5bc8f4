"""The files that are kept beside a page. A person's edits to them are never lost."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from ..data import Record
from ..data.codebook import is_edited
from ..data.formats.json import json_row
from ..data.json_text import json_line
from ..inference.store import Store
from ..system.checksums import file_checksum
from ..system.outputs import replacing

logger = logging.getLogger(__name__)


class Kept:
    def __init__(self, page: Path) -> None:
        self.store = page.with_suffix(".readings.sqlite")
        self.predictions = page.with_suffix(".predictions.jsonl")
        self.codebook = page.with_suffix(".codebook.yaml")

    @property
    def paths(self) -> list[Path]:
        return [self.store, self.predictions, self.codebook]

    @contextmanager
    def writing_predictions(self, records: Iterable[Record], store: Store) -> Iterator[Iterator[Record]]:
        """Pass the records on. The file is replaced once the block has taken them all and has succeeded."""
        with replacing(self.predictions) as scratch:
            with scratch.open("wb") as stream:

                def written() -> Iterator[Record]:
                    for record in records:
                        stream.write(json_line(json_row(record)))
                        yield record

                yield written()
            if self.predictions.is_file() and not store.fact(_as_written(self.predictions)):
                names = (self.predictions.with_suffix(f".kept-{number}.jsonl") for number in count(1))
                aside = self.predictions.rename(next(name for name in names if not name.exists()))
                message = "%s may have been edited, and is kept as %s, which dimasqp report reads."
                logger.warning(message, self.predictions, aside)
            store.note(_as_written(scratch), 1)

    def free_codebook(self, store: Store, given: Path | None) -> Path:
        """The first name under which no edited codebook lies, nor one that has ever been given to a job."""
        if given:
            store.note(f"was given {given.resolve()}", 1)
        if not given and is_edited(self.codebook):
            logger.warning("%s has been edited, and is left alone. To use it, give it as --categories.", self.codebook)
        numbered = (self.codebook.with_stem(f"{self.codebook.stem}-{number}") for number in count(2))
        names = chain([self.codebook], numbered)
        return next(path for path in names if not (path.exists() and (is_edited(path) or _was_given(path, store))))


def _was_given(path: Path, store: Store) -> bool:
    return store.fact(f"was given {path.resolve()}") is not None


def _as_written(path: Path) -> str:
    return f"wrote {path.name} {file_checksum(path)}"
