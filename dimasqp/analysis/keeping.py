"""The files that are kept beside a page. The store notes their checksums, so that a person's edits are never lost."""

import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ..data import Record, to_json
from ..data.codebook import Codebook
from ..data.formats.json import json_line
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
                        stream.write(json_line(to_json(record)))
                        yield record

                yield written()
            if is_edited(self.predictions, store):
                names = (self.predictions.with_suffix(f".kept-{number}.jsonl") for number in count(1))
                aside = self.predictions.rename(next(name for name in names if not name.exists()))
                message = "%s may have been edited, and is kept as %s, which dimasqp report reads."
                logger.warning(message, self.predictions, aside)
            _note_as_ours(scratch, store)

    def free_codebook(self, store: Store, inputs: Collection[Path]) -> Path:
        """The first name under which no edited codebook lies, nor one that the job was given."""
        for number in count(1):
            path = self.codebook.with_stem(self.codebook.stem + (f"-{number}" if number > 1 else ""))
            is_input = path.exists() and any(map(path.samefile, inputs))
            if not is_input and not is_edited(path, store):
                break
            if not inputs and number == 1:
                logger.warning("%s has been edited, and is left alone. To use it, give it as --categories.", path)
        return path


def write_codebook(codebook: Codebook, path: Path, store: Store) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(codebook.to_yaml().encode())
        _note_as_ours(scratch, store)


def is_edited(path: Path, store: Store) -> bool:
    return path.is_file() and store.fact(f"wrote {path.name} {file_checksum(path)}") is None


def _note_as_ours(path: Path, store: Store) -> None:
    store.note(f"wrote {path.name} {file_checksum(path)}", 1)
