"""Open a model on the fastest backend that the machine and its folder offer.

PyTorch and transformers are imported only where they are needed, so that an export starts at once.
"""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..loading.shipped import SHIPPED, is_shipped
from ..model.analyser import Analyser, QuadAnalyser
from ..onnx.folder import FOLDER, MANIFEST, OldExportError, has_export, open_export
from ..onnx.running import OnnxModel
from ..onnx.shipped import has_graph, open_shipped, prepared_folder
from ..system.checksums import file_checksum
from ..system.errors import InputError
from ..system.hardware import defaults_to_cpu, find_device, has_fast_bf16
from .export import renew_export
from .languages import LanguageWatch

if TYPE_CHECKING:
    import torch

    from ..model.pipeline_dimasqp import DimASQPPipeline

logger = logging.getLogger(__name__)

PRECISIONS = {"torch": ("auto", "fp32", "bf16", "fp16"), "onnx": ("auto", "fp32", "int8")}


def load_pipeline(
    model: str | Path,
    *,
    backend: str = "auto",
    precision: str = "auto",
    device: "int | str | torch.device | None" = None,
    revision: str | None = None,
    token: str | bool | None = None,
    **settings: Any,
) -> "DimASQPPipeline":
    """The pipeline of a trained model. Its `backend` and `precision` attributes say what was chosen.

    Args:
        model: `general`, `general-small`, `general-multilingual`, a folder, or a name on the Hub.
        backend: `auto`, `torch` or `onnx`. `auto` is PyTorch on a GPU. On a CPU it is ONNX for a general model or
            a folder with a current export, and else PyTorch.
        precision: `auto`, `fp32`, `bf16` or `fp16` (PyTorch), or `int8` (ONNX).
        device: Where PyTorch runs. The default is the GPU, if there is one, but the CPU on a Mac.
        revision: A branch, tag or commit of a model on the Hub.
        token: For a private model. The default is that of `hf auth login`, or `HF_TOKEN`.
        settings: Those of the pipeline, such as `threshold`.
    """
    from ..loading.opening import find_model, load_config, load_tokenizer
    from ..model.pipeline_dimasqp import DimASQPPipeline

    analyser = open_model(
        str(model), backend, precision, device, revision, token, vectors=bool(settings.get("vectors"))
    )
    tokenizer = analyser.tokenizer
    if analyser.backend == "onnx":  # an export's own settings and tokenizers offer less than a user may ask of them
        folder = find_model(str(model))
        analyser.model.use_config(load_config(folder))
        tokenizer = load_tokenizer(folder, analyser.config)
    pipeline = DimASQPPipeline(analyser.model, tokenizer, analyser=analyser, device=analyser.model.device, **settings)
    pipeline.backend, pipeline.precision = analyser.backend, analyser.precision
    pipeline.check_texts = LanguageWatch(analyser.config.languages).check
    return pipeline


def open_model(
    name: str,
    backend: str = "auto",
    precision: str = "auto",
    device: Any = None,
    revision: str | None = None,
    token: str | bool | None = None,
    *,
    quiet: bool = False,
    vectors: bool = False,
) -> Analyser:
    """The arguments are those of `load_pipeline`. With `quiet`, transformers shows no progress bars or tables.

    `vectors` says that those will be asked for, which an older export cannot give.
    """
    backends = _backends(backend, precision, device)
    may_be_onnx = "onnx" in backends and revision is None
    if may_be_onnx and _comes_with_graph(name):
        return _onnx_analyser(open_shipped(SHIPPED[name], _shipped_precision(precision), quiet))
    if may_be_onnx and has_export(Path(name)):
        try:
            return _onnx_analyser(_open_export(Path(name), precision, quiet, vectors))
        except InputError as error:
            if "torch" not in backends:
                raise
            logger.warning("Using PyTorch. %s", error)

    import torch

    from ..loading.opening import find_model, load_checkpoint, load_config, pin_revision, quieten_transformers

    if quiet:
        quieten_transformers()
    name = find_model(name)
    hub_options = pin_revision(name, revision, token)
    config = load_config(name, **hub_options)
    target = find_device(device)
    model, tokenizer = load_checkpoint(name, config, **hub_options)
    if "torch" not in backends and not config.exports:
        raise InputError(f"{name} {config.purpose}, and runs on PyTorch only")
    if "torch" not in backends:
        raise InputError(f"{name} has no ONNX export. Run: dimasqp export {name}")
    analyser = model.analyser_class(model.to(target), tokenizer)
    analyser.device = target.type
    analyser.precision = _torch_precision(precision, target.type)
    analyser.autocast_dtype = {"bf16": torch.bfloat16, "fp16": torch.float16}.get(analyser.precision)
    return analyser


def expected_engine(name: str, backend: str, precision: str, device: Any, revision: str | None) -> list[str]:
    """What `open_model` would run here, for the key of stored answers. It opens no model."""
    may_be_onnx = "onnx" in _backends(backend, precision, device) and revision is None
    if may_be_onnx and _comes_with_graph(name):
        return ["onnx", prepared_folder(SHIPPED[name], _shipped_precision(precision)).name]
    if may_be_onnx and has_export(Path(name)):  # its manifest says what `auto` is
        return ["onnx", precision, file_checksum(Path(name, FOLDER, MANIFEST))]
    device_type = find_device(device).type
    return ["torch", _torch_precision(precision, device_type), device_type]


def _comes_with_graph(name: str) -> bool:
    return is_shipped(name) and has_graph(SHIPPED[name])


def _shipped_precision(asked: str) -> str:
    return "int8" if asked == "auto" else asked


def _backends(backend: str, precision: str, device: Any) -> list[str]:
    """Those that can do what is asked."""
    backends = [known for known, offered in PRECISIONS.items() if backend in ("auto", known) and precision in offered]
    if not backends:
        offers = "; ".join(f"{known} has {', '.join(offered)}" for known, offered in PRECISIONS.items())
        raise InputError(f"there is no backend {backend} with precision {precision}: {offers}")
    if backends == ["onnx"] and device is not None and not _is_cpu(device):
        raise InputError(f"an ONNX export runs on the CPU, not on {find_device(device)}")
    if "torch" in backends and not _is_cpu(device):
        return ["torch"]
    return backends


def _is_cpu(device: Any) -> bool:
    if device is None:
        return defaults_to_cpu()
    return device == "cpu" or find_device(device).type == "cpu"


def _open_export(folder: Path, precision: str, quiet: bool, vectors: bool) -> OnnxModel:
    try:
        return open_export(folder, folder / FOLDER, precision, vectors)
    except OldExportError as reason:
        return open_export(folder, renew_export(folder, reason, quiet), precision)


def _onnx_analyser(model: OnnxModel) -> Analyser:
    analyser = QuadAnalyser(model, None)
    analyser.backend, analyser.precision = "onnx", model.precision
    return analyser


def _torch_precision(asked: str, device_type: str) -> str:
    if asked != "auto":
        return asked
    if has_fast_bf16(device_type):
        return "bf16"
    return "fp16" if device_type == "cuda" else "fp32"
