"""A model's ONNX export: whether it is still that model's, and running it."""

import hashlib
import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

import torch
from torch import Tensor
from transformers.utils import CONFIG_NAME

from ..errors import InputError
from ..model.configuration_dimasqp import DimASQPConfig

FORMAT_VERSION = 1
FOLDER = "onnx"
MANIFEST = "export.json"
GRAPHS = {"fp32": "model.onnx", "int8": "model_int8.onnx"}
INPUTS = ("input_ids", "attention_mask", "word_starts", "word_ends")
OUTPUTS = ("quad_spans", "quad_mask", "categories", "scores", "va")
SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its kernel takes ten times as long as the two that it replaces
GRAPH_SETTINGS = ("encoder_config", "categories", "extractor", "va_head")


def require(*libraries: str) -> None:
    if missing := [name for name in libraries if not find_spec(name)]:
        raise InputError(f"ONNX needs the onnx extra. Run: pip install {' '.join(missing)}")


def checksum(folder: Path) -> str:
    """Of all that goes into a graph."""
    config = json.loads((folder / CONFIG_NAME).read_bytes())
    settings = [*map(config.get, GRAPH_SETTINGS), *(config.get("va_shift") or [])]
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for path in sorted(folder.glob("model*.safetensors")):
        with path.open("rb") as weights:
            digest.update(hashlib.file_digest(weights, "sha256").digest())
    return digest.hexdigest()


def has_export(folder: Path) -> bool:
    return (folder / FOLDER / MANIFEST).is_file()


def open_export(folder: Path, config: DimASQPConfig, precision: str) -> "OnnxModel":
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
    if exported != checksum(folder):
        raise InputError(f"The ONNX export is stale, as the model has changed since. {advice}")
    if precision == "auto":
        precision = "int8" if int8_passed else "fp32"
    try:
        return OnnxModel(folder / FOLDER / GRAPHS[precision], config, precision)
    except Exception as error:  # ONNX Runtime's errors share no base
        raise InputError(f"{' '.join(str(error).split())} {advice}") from None


class OnnxModel:
    """Stands in for `DimASQPModel` in its pipeline, on as many threads as PyTorch would use."""

    device = torch.device("cpu")
    dtype = torch.float32
    input_modalities: ClassVar[str] = "text"

    def __init__(self, path: Path, config: DimASQPConfig, precision: str) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.enable_mem_pattern = False  # it keeps a plan for every shape of batch
        self.session = onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"], disabled_optimizers=SLOW_FUSIONS
        )
        self.config, self.precision, self.path = config, precision, path

    def __call__(self, threshold: float | None = None, **batch: Tensor) -> dict[str, Tensor]:
        batch["threshold"] = torch.tensor(float(self.config.threshold if threshold is None else threshold))
        outputs = self.session.run(OUTPUTS, {name: tensor.numpy() for name, tensor in batch.items()})
        return dict(zip(OUTPUTS, map(torch.from_numpy, outputs), strict=True))

    def can_generate(self) -> bool:
        return False

    def save_pretrained(self, *args: Any, **kwargs: Any) -> None:
        raise ValueError('An ONNX export cannot be saved or pushed. Load the model with backend="torch".')

    push_to_hub = save_pretrained
