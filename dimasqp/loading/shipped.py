"""What a model's name stands for, found without importing transformers: a shipped model, a folder, or a commit.

A shipped model is a LoRA adapter and heads. On first use they are merged with their encoder, in the user's cache.
"""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from huggingface_hub import constants

from ..model.settings import split_names
from ..system.checksums import checksum, file_checksum

SHIPPED = {name: Path(__file__).with_name(name) for name in ("general", "general-small", "general-multilingual")}
CONFIG, ADAPTER, HEADS, ENCODER = "config.json", "adapter_model.safetensors", "heads.safetensors", "encoder.json"
MODEL_FILES = (CONFIG, "tokenizer*.json", "model*.safetensors")  # a job may write its own files beside them


def is_shipped(name: str) -> bool:
    """A model folder of that name wins."""
    return name in SHIPPED and not Path(name, CONFIG).is_file()


def in_cache(kind: str, version: str) -> Path:
    return Path(constants.HF_ASSETS_CACHE, "dimasqp", f"{kind}-{version[:12]}")


def cached_folder(parts: Path) -> Path:
    """Its name changes with the parts, so a new release never meets an old merge."""
    digest = hashlib.sha256()
    for name in (CONFIG, ENCODER, ADAPTER, HEADS):
        digest.update((parts / name).read_bytes())
    return in_cache(parts.name, digest.hexdigest())


@cache
def shipped_languages(name: str) -> list[str]:
    return split_names(json.loads((SHIPPED[name] / CONFIG).read_bytes())["provenance"]["language"])


@cache
def default_categories() -> dict[str, str]:
    """Those of the shipped models, each with its description."""
    return json.loads((SHIPPED["general"] / CONFIG).read_bytes())["descriptions"]


def model_version(name: str) -> str | None:
    """Differs once a shipped model or a folder has changed, and needs no model loaded. `None` for any other name."""
    if is_shipped(name):
        return cached_folder(SHIPPED[name]).name
    if not Path(name).is_dir():
        return None
    files = [path for pattern in MODEL_FILES for path in Path(name).glob(pattern)]
    return checksum({path.name: _remembered_checksum(path, *_stamp(path)) for path in files})


def shipped_name(version: str) -> str | None:
    """The shipped model that has this `model_version` today."""
    return next((name for name in SHIPPED if model_version(name) == version), None)


def is_outdated(version: str) -> bool:
    """Whether a `model_version` is that of a shipped model in another release."""
    return version.rpartition("-")[0] in SHIPPED and not shipped_name(version)


def _stamp(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


@cache
def _remembered_checksum(path: Path, *stamp: int) -> str:
    return file_checksum(path)


def pinned_revision(name: str, revision: str | None) -> str | None:
    """For a model on the Hub, the commit that `revision` stands for now. For any other, `revision` itself."""
    if not name or is_shipped(name) or Path(name).exists():
        return revision
    from huggingface_hub import resolve_revision
    from huggingface_hub.utils import httpx

    with suppress(OSError, ValueError, httpx.HTTPError):  # loading the model will say what is wrong
        return resolve_revision(name, revision=revision).resolved
    return revision
