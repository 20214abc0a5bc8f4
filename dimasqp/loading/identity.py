"""What tells a model, or a file, from its later self, so that nothing made by the earlier one is used again."""

import hashlib
from contextlib import suppress
from pathlib import Path

from .shipped import SHIPPED, cached_folder, is_shipped


def local_version(model: str) -> str | None:
    """Of a shipped model or a folder. `None` for any other name."""
    if is_shipped(model):
        return cached_folder(SHIPPED[model]).name
    if not Path(model).is_dir():
        return None
    files = sorted(path for path in Path(model).iterdir() if path.suffix in (".json", ".safetensors", ".bin"))
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def pinned_revision(model: str, revision: str | None) -> str | None:
    """For a model on the Hub, the commit that `revision` stands for now. For any other, `revision` itself."""
    if is_shipped(model) or Path(model).exists():
        return revision
    from huggingface_hub import resolve_revision
    from huggingface_hub.utils import httpx

    with suppress(OSError, ValueError, httpx.HTTPError):  # loading the model will say what is wrong
        return resolve_revision(model, revision=revision).resolved
    return revision
