"""A model's `onnx` folder: what it holds, and whether it is still that model's.

So that an export runs without transformers, it records what transformers made of the model's config and tokenizers.
"""

import hashlib
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import tokenizers

from ..loading.head_code import head_checksum
from ..loading.shipped import CONFIG
from ..model.proposers import WindowProposer
from ..model.settings import NAMES_HEADS, refuse_newer_format
from ..system.checksums import file_checksum
from ..system.errors import InputError
from .running import ExportSettings, OnnxModel, OnnxNetwork

FORMAT_VERSION = 2
FOLDER = "onnx"
MANIFEST = "export.json"
ENDINGS = {"fp32": ".onnx", "int8": "_int8.onnx"}
GRAPH_SETTINGS = ("encoder_config", "categories", "extractor", "va_head", "members", "category_head")


class OldExportError(InputError):
    """An earlier release made the export, in a form that is not run any more."""


@dataclass
class RecordedTokenizer:
    backend_tokenizer: tokenizers.Tokenizer
    cls_token_id: int
    sep_token_id: int
    pad_token_id: int
    unk_token_id: int | None
    all_special_ids: list[int]


def record_tokenizer(tokenizer: Any, path: Path) -> dict[str, Any]:
    tokenizer.backend_tokenizer.save(str(path), pretty=False)
    ids = [field.name for field in fields(RecordedTokenizer) if field.name != "backend_tokenizer"]
    return {"file": path.name, "ids": {name: getattr(tokenizer, name) for name in ids}}


def record_config(config: Any) -> dict[str, Any]:
    """With the fields that an older checkpoint's file lacks."""
    settings = json.loads(config.to_json_string(use_diff=False)) | {"reads_names": config.reads_names}
    if config.is_ensemble:
        settings["members"] = list(map(record_config, config.member_configs()))
    return settings


def graph_names(config: Any, precision: str) -> list[str]:
    """One for each member of an ensemble."""
    stems = [f"member_{index}" for index in range(len(config.members))] if config.is_ensemble else ["model"]
    return [stem + ENDINGS[precision] for stem in stems]


def graph_checksum(folder: Path, weights: Sequence[Path] = ()) -> str:
    """Of all in a model's folder that goes into a graph. The `weights` are by default those of a checkpoint."""
    config = json.loads((folder / CONFIG).read_bytes())
    if config.get("category_head") in NAMES_HEADS:
        del config["categories"]  # they are an input
    settings = [config.get(name) for name in GRAPH_SETTINGS]
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for path in weights or sorted(folder.glob("model*.safetensors")):
        digest.update(bytes.fromhex(file_checksum(path)))
    return digest.hexdigest()


def has_export(folder: Path) -> bool:
    return (folder / FOLDER / MANIFEST).is_file()


def open_export(folder: Path, graph_folder: Path, precision: str, vectors: bool = False) -> OnnxModel:
    """The export of the model in `folder`. `auto` is int8 if that agreed with PyTorch. A stale export is refused."""
    path, advice = graph_folder / MANIFEST, f"Run: dimasqp export {folder}"
    try:
        manifest = _read_manifest(path)
        config = _current_settings(folder, manifest["config"])
        exported, int8_passed = manifest["checksum"], manifest["graphs"]["int8"]["passed"]
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged. {advice}") from None
    if vectors and config.keeps_vectors and not manifest.get("vectors"):
        raise OldExportError(f"{path} is of graphs that give no vectors.")
    if manifest.get("head_code") != head_checksum(manifest["config"]):
        if "head_code" not in manifest:
            raise OldExportError(f"{path} does not say what code its heads had.")
        raise InputError(f"The ONNX export is stale, as its head's code has changed or was not loaded. {advice}")
    if precision == "auto":
        precision = "int8" if int8_passed else "fp32"
    with ThreadPoolExecutor(1) as beside:  # each takes a good part of a second
        current = beside.submit(graph_checksum, folder)
        try:
            model = open_graphs(graph_folder, config, manifest["tokenizers"], precision)
        except Exception as error:  # the errors of ONNX Runtime and of tokenizers share no base
            raise InputError(f"{' '.join(str(error).split())} {advice}") from None
    if exported != current.result():
        raise InputError(f"The ONNX export is stale, as the model has changed since. {advice}")
    model.identity = file_checksum(path)
    return model


def _read_manifest(path: Path) -> dict[str, Any]:
    manifest = json.loads(path.read_bytes())
    if manifest["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer dimasqp. Upgrade, or export again.")
    if manifest["format_version"] < FORMAT_VERSION or "tokenizers" not in manifest:
        raise OldExportError(f"{path} has an older format.")
    return manifest


def _current_settings(folder: Path, recorded: dict[str, Any]) -> ExportSettings:
    """The model's own file wins, so that a new threshold, say, needs no new export."""
    try:
        saved = json.loads((folder / CONFIG).read_bytes())
        refuse_newer_format(saved["format_version"])
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the model {folder}: {error}") from None
    saved.pop("members", None)  # the checksum vouches that they are as recorded
    return ExportSettings.from_dict(recorded | saved)


def open_graphs(
    graph_folder: Path, config: ExportSettings, recorded_tokenizers: list[dict[str, Any]], precision: str
) -> OnnxModel:
    members = []
    names = graph_names(config, precision)
    for name, settings, recorded in zip(names, config.member_configs(), recorded_tokenizers, strict=True):
        backend = tokenizers.Tokenizer.from_file(str(graph_folder / recorded["file"]))
        network = OnnxNetwork(graph_folder / name, settings)
        members.append(WindowProposer(network, RecordedTokenizer(backend, **recorded["ids"])))
    return OnnxModel(config, members, precision)
