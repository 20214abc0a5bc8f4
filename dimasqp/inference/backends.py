"""Load a model's pipeline on the fastest backend that the machine and its folder offer."""

import logging
from pathlib import Path
from typing import Any

import torch

from ..loading.opening import find_model, load_config, load_tokenizer, pin_revision, reading_model
from ..model.modeling_bidtree import BiDTreeForTokenClassification
from ..model.modeling_dimasqp import DimASQPEnsemble, DimASQPModel
from ..model.modeling_ensemble import load_member_tokenizers
from ..model.modeling_rater import Rater, RaterEnsemble
from ..model.pipeline_base import ReviewPipeline
from ..model.pipeline_bidtree import AspectTermsPipeline
from ..model.pipeline_dimasqp import DimASQPPipeline
from ..model.pipeline_rater import RaterPipeline
from ..onnx.folder import has_export, open_export
from ..onnx.running import OnnxModel
from ..system.errors import InputError
from ..system.hardware import default_device, has_fast_bf16
from .languages import LanguageWatch

logger = logging.getLogger(__name__)

KINDS = {
    "dimasqp": (DimASQPModel, DimASQPPipeline),
    "dimasqp-ensemble": (DimASQPEnsemble, DimASQPPipeline),
    "dimasqp-rater": (Rater, RaterPipeline),
    "dimasqp-rater-ensemble": (RaterEnsemble, RaterPipeline),
    "bidtree": (BiDTreeForTokenClassification, AspectTermsPipeline),
}
PRECISIONS = {"torch": ("auto", "fp32", "bf16", "fp16"), "onnx": ("auto", "fp32", "int8")}
REDUCED = {"bf16": torch.bfloat16, "fp16": torch.float16}


def load_pipeline(
    model: str | Path,
    *,
    backend: str = "auto",
    precision: str = "auto",
    device: int | str | torch.device | None = None,
    revision: str | None = None,
    token: str | bool | None = None,
    **settings: Any,
) -> ReviewPipeline:
    """The pipeline of a trained model. Its `backend` and `precision` attributes say what was chosen.

    Args:
        model: `general`, `general-multilingual`, a folder, or a name on the Hub.
        backend: `auto`, `torch` or `onnx`. `auto` is PyTorch on a GPU, else a current ONNX export, else PyTorch.
        precision: `auto`, `fp32`, `bf16` or `fp16` (PyTorch), or `int8` (ONNX).
        device: Where PyTorch runs. The default is the GPU, if there is one, but the CPU on a Mac.
        revision: A branch, tag or commit of a model on the Hub.
        token: For a private model. The default is that of `hf auth login`, or `HF_TOKEN`.
        settings: Those of the pipeline, such as `threshold`.
    """
    name = find_model(str(model))
    hub_options = pin_revision(name, revision, token)
    config = load_config(name, **hub_options)
    if config.model_type not in KINDS:
        with reading_model(name):
            raise InputError(f"it is a {config.model_type} model; train a dimasqp model from it with dimasqp train")
    model_class, pipeline_class = KINDS[config.model_type]
    target = _find_device(device)
    backends = [known for known, offered in PRECISIONS.items() if backend in ("auto", known) and precision in offered]
    if not backends:
        offers = "; ".join(f"{known} has {', '.join(offered)}" for known, offered in PRECISIONS.items())
        raise InputError(f"there is no backend {backend} with precision {precision}: {offers}")
    if backends == ["onnx"] and pipeline_class is not DimASQPPipeline:
        raise InputError(f"{name}: {'a rater' if pipeline_class is RaterPipeline else 'BiDTree'} runs on PyTorch only")
    if backends == ["onnx"] and device is not None and target.type != "cpu":
        raise InputError(f"an ONNX export runs on the CPU, not on {target}")

    exported = None
    if backends == ["onnx"]:
        exported = open_export(Path(name), config, precision)
    elif "onnx" in backends and target.type == "cpu" and has_export(Path(name)):
        exported = _try_export(Path(name), config, precision)
    if exported:
        if hasattr(config, "members"):
            exported.tokenizers = load_member_tokenizers(name, config.member_configs())
        pipeline = pipeline_class(exported, load_tokenizer(name, config), device="cpu", **settings)
        pipeline.backend, pipeline.precision = "onnx", exported.precision
    else:
        with reading_model(name):
            loaded = model_class.from_pretrained(name, config=config, dtype=torch.float32, **hub_options).to(target)
        pipeline = pipeline_class(loaded, load_tokenizer(name, config, **hub_options), device=target, **settings)
        pipeline.backend, pipeline.precision = "torch", _fastest_precision(target) if precision == "auto" else precision
        pipeline.autocast_dtype = REDUCED.get(pipeline.precision)
    pipeline.check_texts = LanguageWatch(config.provenance.get("language")).check
    return pipeline


def _find_device(device: int | str | torch.device | None) -> torch.device:
    if device is None:
        return default_device()
    try:
        asked = torch.device("cpu" if device == -1 else device)  # as in transformers
    except RuntimeError:
        raise InputError(f"there is no device {device!r}; give cpu, cuda, cuda:1 or mps") from None
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    is_there = accelerator and accelerator.type == asked.type and (asked.index or 0) < torch.accelerator.device_count()
    if asked.type != "cpu" and not is_there:
        raise InputError(f"PyTorch finds no device {asked} on this machine; give the device cpu")
    return asked


def _try_export(folder: Path, config: Any, precision: str) -> OnnxModel | None:
    try:
        return open_export(folder, config, precision)
    except InputError as error:
        logger.warning("Using PyTorch. %s", error)
        return None


def _fastest_precision(device: torch.device) -> str:
    if has_fast_bf16(device.type):
        return "bf16"
    return "fp16" if device.type == "cuda" else "fp32"
