"""A model's `onnx` folder: what it holds, and whether it is still that model's."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..loading.head_code import head_checksum, head_files
from ..loading.shipped import CONFIG
from ..system.errors import InputError
from .running import OnnxModel, OnnxNetwork

FORMAT_VERSION = 2
FOLDER = "onnx"
MANIFEST = "export.json"
ENDINGS = {"fp32": ".onnx", "int8": "_int8.onnx"}
GRAPH_SETTINGS = ("encoder_config", "categories", "extractor", "va_head")


def require(*libraries: str) -> None:
    if missing := [name for name in libraries if not find_spec(name)]:
        raise InputError(f"ONNX needs the onnx extra. Run: pip install {' '.join(missing)}")


def graph_names(config: Any, precision: str) -> list[str]:
    """One for each member of an ensemble."""
    stems = [f"member_{index}" for index in range(len(getattr(config, "members", [])))] or ["model"]
    return [stem + ENDINGS[precision] for stem in stems]


def checksum(folder: Path, version: int = FORMAT_VERSION) -> str:
    """Of all that goes into a graph. In version 1, the VA shift did too."""
    config = json.loads((folder / CONFIG).read_bytes())
    if config.get("category_head") == "names":
        del config["categories"]  # they are an input
    settings = list(map(config.get, GRAPH_SETTINGS))
    settings += (config.get("va_shift") or []) if version == 1 else [config.get("members"), config.get("category_head")]
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for path in sorted(folder.glob("model*.safetensors")):
        with path.open("rb") as weights:
            digest.update(hashlib.file_digest(weights, "sha256").digest())
    return digest.hexdigest()


def has_export(folder: Path) -> bool:
    return (folder / FOLDER / MANIFEST).is_file()


def open_export(folder: Path, config: Any, precision: str) -> OnnxModel:
    """`auto` is int8 if that agreed with PyTorch when it was exported. A missing or stale export is refused."""
    require("onnxruntime")
    path, advice = folder / FOLDER / MANIFEST, f"Run: dimasqp export {folder}"
    if not has_export(folder):
        raise InputError(f"{folder} has no ONNX export. {advice}")
    try:
        manifest = json.loads(path.read_bytes())
        is_newer = manifest["format_version"] > FORMAT_VERSION
        if not is_newer:
            exported, int8_passed = manifest["checksum"], manifest["graphs"]["int8"]["passed"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged. {advice}") from None
    if is_newer:
        raise InputError(f"{path} was written by a newer dimasqp. Upgrade, or export again.")
    if not _has_same_heads(manifest, path, config):
        raise InputError(f"The ONNX export is stale, as its head's code has changed or was not loaded. {advice}")
    if precision == "auto":
        precision = "int8" if int8_passed else "fp32"
    with ThreadPoolExecutor(1) as beside:  # each takes a good part of a second
        current = beside.submit(checksum, folder, manifest["format_version"])
        try:
            model = open_graphs(folder / FOLDER, config, precision)
        except Exception as error:  # ONNX Runtime's errors share no base
            raise InputError(f"{' '.join(str(error).split())} {advice}") from None
    if exported != current.result():
        raise InputError(f"The ONNX export is stale, as the model has changed since. {advice}")
    model.identity = hashlib.sha256(path.read_bytes() + (folder / CONFIG).read_bytes()).hexdigest()
    return model


def _has_same_heads(manifest: dict[str, Any], path: Path, config: Any) -> bool:
    if "head_code" in manifest:
        return manifest["head_code"] == head_checksum(config)
    # The export does not say, so only its age can tell.
    sources = [Path(file) for file in head_files(config)]
    return all(source.is_file() and source.stat().st_mtime <= path.stat().st_mtime for source in sources)


def open_graphs(graph_folder: Path, config: Any, precision: str) -> OnnxModel:
    configs = config.member_configs() if hasattr(config, "members") else [config]
    paths = [graph_folder / name for name in graph_names(config, precision)]
    return OnnxModel(config, precision, list(map(OnnxNetwork, paths, configs)))
