"""Checksums, which tell whether a file, a model or a job is still the same. Users' folders hold some of them."""

import hashlib
import json
from pathlib import Path
from typing import Any


def file_checksum(path: str | Path) -> str:
    with Path(path).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def checksum(value: Any) -> str:
    """Of anything that JSON can hold, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
