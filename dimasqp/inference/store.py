"""What models have made of texts, kept in an SQLite file so that no text is read twice."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from ..data import Quad
from ..system.errors import InputError

APPLICATION_ID = int.from_bytes(b"dmsq")  # tells our files from other databases
FORMAT_VERSION = 1
PAGE_BYTES = 16_384  # a review's vectors fill a page of the usual size
SCHEMA = f"""
PRAGMA page_size = {PAGE_BYTES};
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE readings (
    model TEXT, text_hash BLOB, quads TEXT, error TEXT, unread_language TEXT, vectors BLOB,
    PRIMARY KEY (model, text_hash)
);
CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB);
COMMIT;
"""


class Reading(NamedTuple):
    """Of one text."""

    quads: list[Quad]
    error: str | None = None
    unread_language: str | None = None


def text_hash(text: str) -> bytes:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()


class Store:
    """`model` is always a checksum of all that a reading depends on, besides its text."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def has(self, model: str, text: str) -> bool:
        query = "SELECT 1 FROM readings WHERE model = ? AND text_hash = ?"
        return self.database.execute(query, (model, text_hash(text))).fetchone() is not None

    def get(self, model: str, text: str) -> Reading:
        query = "SELECT quads, error, unread_language, vectors FROM readings WHERE model = ? AND text_hash = ?"
        listed, error, unread_language, vectors = self.database.execute(query, (model, text_hash(text))).fetchone()
        quads = json.loads(listed)
        if vectors:
            size = len(vectors) // len(quads)
            for number, quad in enumerate(quads):
                quad["vector"] = vectors[number * size : (number + 1) * size]
        return Reading(quads, error, unread_language)

    def put(self, model: str, readings: Iterable[tuple[str, Reading]]) -> None:
        """All or none of them are kept, whenever the process may be killed."""

        def row(text: str, reading: Reading) -> tuple:
            quads = [{key: value for key, value in quad.items() if key != "vector"} for quad in reading.quads]
            vectors = b"".join(quad.get("vector", b"") for quad in reading.quads)
            return model, text_hash(text), json.dumps(quads), reading.error, reading.unread_language, vectors

        with self.database:
            rows = (row(text, reading) for text, reading in readings)
            self.database.executemany("INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?, ?, ?)", rows)

    def models(self) -> set[str]:
        return {model for (model,) in self.database.execute("SELECT DISTINCT model FROM readings")}

    def fact(self, name: str) -> Any:
        """A number, text or bytes that was noted under this name, or `None`."""
        row = self.database.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return row and row[0]

    def note(self, name: str, value: int | str | bytes) -> None:
        with self.database:
            self.database.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))

    def remembered(self, name: str, find: Callable[[], int | str | bytes]) -> Any:
        if self.fact(name) is None:
            self.note(name, find())
        return self.fact(name)


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    """The file is made if it is not there, and removed again if the block fails before anything is read."""
    is_new = not path.exists()
    try:
        with closing(sqlite3.connect(path)) as database:
            _prepare(database, path)
            try:
                yield Store(database)
            except BaseException:
                if is_new and not Store(database).models():
                    database.close()
                    path.unlink()
                raise
    except sqlite3.OperationalError as error:
        raise InputError(f"{path}: cannot keep the readings here ({error})") from error
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path}: damaged ({error}). Move or delete it, and the reviews are read again.") from error


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        database.executescript(SCHEMA)
    if database.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise InputError(f"{path}: another program's database is in the way; move it, or choose another output")
    if database.execute("PRAGMA user_version").fetchone() > (FORMAT_VERSION,):
        raise InputError(f"{path} was written by a newer dimasqp. Upgrade, or delete it.")
