"""A shipped model is a LoRA adapter and heads. On first use they are merged with their encoder, in the user's cache."""

import hashlib
from pathlib import Path

from huggingface_hub import constants

from ..system.outputs import claim_folder, replacing_files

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
    if not (folder / CONFIG).is_file():
        from .merging import merge  # slow to import, and needed only once

        with claim_folder(folder, wait=True):
            if not (folder / CONFIG).is_file():  # another process may have made it meanwhile
                with replacing_files(folder, last=CONFIG) as staging:
                    merge(parts, staging)
    return folder
