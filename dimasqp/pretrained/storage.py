"""A shipped model is a LoRA adapter and heads. On first use they are merged with their encoder, in the user's cache."""

import hashlib
import shutil
from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants

SHIPPED = {name: Path(__file__).with_name(name) for name in ("general", "general-multilingual")}
CONFIG, ADAPTER, HEADS, ENCODER = "config.json", "adapter_model.safetensors", "heads.safetensors", "encoder.json"


def is_shipped(name: str) -> bool:
    """A model folder of that name wins."""
    return name in SHIPPED and not Path(name, CONFIG).is_file()


def cached_folder(parts: Path) -> Path:
    """Its name changes with the parts, so a new release never meets an old merge."""
    digest = hashlib.sha256()
    for name in (CONFIG, ENCODER, ADAPTER, HEADS):
        digest.update((parts / name).read_bytes())
    return Path(constants.HF_ASSETS_CACHE, "dimasqp", f"{parts.name}-{digest.hexdigest()[:12]}")


def merged_folder(parts: Path) -> Path:
    """An ordinary model folder, made if need be."""
    folder = cached_folder(parts)
    if not folder.is_dir():
        from .merging import merge  # slow to import, and needed only once

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.is_dir():  # another process may have made it meanwhile
                scratch = folder.with_suffix(".partial")
                shutil.rmtree(scratch, ignore_errors=True)
                merge(parts, scratch)
                scratch.rename(folder)
    return folder
