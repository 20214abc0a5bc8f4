"""An export run without PyTorch and transformers, which take seconds to import.

For that, an export records what transformers made of the model's config and tokenizers.
"""

import json
from collections.abc import Sequence
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tokenizers import Tokenizer

from ..loading.shipped import CONFIG, SHIPPED, cached_folder, is_shipped
from ..model.profiles import Profile, ProfileSettings
from ..model.quad_calls import QuadCalls
from ..onnx.folder import ENDINGS, FOLDER, FORMAT_VERSION, MANIFEST, has_export, open_export
from ..onnx.running import OnnxModel
from ..system.errors import InputError
from ..system.hardware import may_have_gpu

TOKEN_IDS = ("cls_token_id", "sep_token_id", "pad_token_id", "unk_token_id", "all_special_ids")


class BareConfig(SimpleNamespace, ProfileSettings):
    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(**settings | {"encoder_config": SimpleNamespace(**settings["encoder_config"] or {})})

    def member_configs(self) -> list["BareConfig"]:
        return list(map(BareConfig, self.members)) if hasattr(self, "members") else [self]


class BarePipeline(QuadCalls):
    """Is called as `DimASQPPipeline` is, and answers alike."""

    backend, device = "onnx", "cpu"

    def __init__(self, model: OnnxModel) -> None:
        self.model, self.precision = model, model.precision
        self.start(model.tokenizers[0])

    def run_single(self, texts: list[str], before: dict, during: dict, after: dict) -> list:
        return self.postprocess(self.forward(self.preprocess(texts, **before), **during), **after)


def record_config(config: Any) -> dict[str, Any]:
    """With the fields that an older checkpoint's file lacks."""
    settings = json.loads(config.to_json_string(use_diff=False)) | {"reads_names": config.reads_names}
    if hasattr(config, "members"):
        settings["members"] = list(map(record_config, config.member_configs()))
    return settings


def record_tokenizer(tokenizer: Any, path: Path) -> dict[str, Any]:
    tokenizer.backend_tokenizer.save(str(path), pretty=False)
    return {"file": path.name, "ids": {name: getattr(tokenizer, name) for name in TOKEN_IDS}}


def read_tokenizers(graph_folder: Path, recorded: Sequence[dict[str, Any]]) -> list[SimpleNamespace]:
    return [
        SimpleNamespace(backend_tokenizer=Tokenizer.from_file(str(graph_folder / entry["file"])), **entry["ids"])
        for entry in recorded
    ]


def load_bare(name: str, backend: str, precision: str, revision: str | None, device: Any = None) -> BarePipeline | None:
    """`None` wherever `load_pipeline` might choose otherwise, or has a fault to explain."""
    if device not in (None, "cpu"):
        return None
    is_on_cpu = device == "cpu" or precision == "int8" or not may_have_gpu()
    is_chosen = backend == "onnx" or (backend == "auto" and is_on_cpu)
    if not is_chosen or precision not in ("auto", *ENDINGS) or revision or not find_spec("onnxruntime"):
        return None
    folder = cached_folder(SHIPPED[name]) if is_shipped(name) else Path(name)
    if not has_export(folder):
        return None
    try:
        return BarePipeline(_open(folder, precision))
    except Exception:  # a stale, damaged or older export
        return None


def _open(folder: Path, precision: str) -> OnnxModel:
    manifest, saved = (json.loads(path.read_bytes()) for path in (folder / FOLDER / MANIFEST, folder / CONFIG))
    saved.pop("members", None)  # the checksum vouches that they are as recorded
    settings = manifest["config"] | saved  # a new threshold, say, needs no new export
    if saved["format_version"] > FORMAT_VERSION or not settings.keys() >= {field.name for field in fields(Profile)}:
        raise InputError("another release wrote this")
    model = open_export(folder, BareConfig(settings), precision)
    model.tokenizers = read_tokenizers(folder / FOLDER, manifest["tokenizers"])
    return model
