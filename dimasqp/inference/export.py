"""Write a quad model as ONNX graphs, in fp32 and int8, and check them against PyTorch."""

import json
import logging
import shutil
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ..data import Quad
from ..data.repeats import without_repeats
from ..errors import InputError
from ..evaluation.scoring import score
from ..model.encoding import collate_inputs, encode
from ..model.modeling_dimasqp import DimASQPModel
from ..model.pipeline_dimasqp import DimASQPPipeline
from ..outputs import claim_folder
from .backends import load_pipeline
from .onnx_model import FOLDER, FORMAT_VERSION, GRAPHS, INPUTS, MANIFEST, OUTPUTS, OnnxModel, checksum, require

logger = logging.getLogger(__name__)

# The agreement that a graph needs. Below it, fp32 is a faulty export, and int8 is not chosen by `auto`.
LEAST_AGREEMENT = {"fp32": 0.99, "int8": 0.95}
MAX_BYTES = 1_500_000_000  # past 1.5 GiB, PyTorch splits a graph into several files
TRACED_TEXTS = ["The soup was cold, but the staff were lovely.", "Nice terrace.", "Never again"]


class Graph(nn.Module):
    """The model with plain tensors in and out."""

    def __init__(self, model: DimASQPModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, mask: Tensor, starts: Tensor, ends: Tensor, threshold: Tensor) -> tuple[Tensor, ...]:
        output = self.model(ids, mask, starts, ends, threshold=threshold)
        return tuple(output[name] for name in OUTPUTS)


def export(folder: Path, texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """Returns each graph's agreement with PyTorch on `texts`. An earlier export stays unless this one succeeds."""
    require("onnx", "onnxscript", "onnxruntime")
    from .quantisation import quantise

    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Fetch a model from the Hub with hf download NAME --local-dir DIR.")
    reference = load_pipeline(folder, backend="torch", precision="fp32", device="cpu")
    if not isinstance(reference, DimASQPPipeline):
        raise InputError(f"{folder}: BiDTree cannot be exported, since its computation follows each sentence's tree")
    if reference.model.get_memory_footprint() > MAX_BYTES:
        raise InputError(f"{folder}: its weights are over the limit of {MAX_BYTES / 1e9} GB for an export")
    manifest: dict[str, Any] = {"format_version": FORMAT_VERSION, "checksum": checksum(folder), "graphs": {}}
    with claim_folder(folder) as scratch:
        for leftover in folder.glob("_export-????????"):  # what earlier releases left when they were killed
            shutil.rmtree(leftover, ignore_errors=True)
        staging = scratch / FOLDER
        staging.mkdir()
        encoder_nodes = write_graph(reference, staging / GRAPHS["fp32"])
        quantise(staging / GRAPHS["fp32"], staging / GRAPHS["int8"], encoder_nodes)  # the heads are small
        for precision, agreement in check_graphs(reference, staging, texts).items():
            passed = agreement["f1"] >= LEAST_AGREEMENT[precision]
            if precision == "fp32" and not passed:
                raise InputError(f"{folder}: the graph finds other quads than PyTorch (F1 {agreement['f1']:.3f})")
            manifest["graphs"][precision] = agreement | {"passed": passed}
        (staging / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        (folder / FOLDER).mkdir(exist_ok=True)
        (folder / FOLDER / MANIFEST).unlink(missing_ok=True)
        for name in (*GRAPHS.values(), MANIFEST):  # last, as it vouches for the graphs
            shutil.move(staging / name, folder / FOLDER / name)
    return manifest["graphs"]


def write_graph(pipeline: DimASQPPipeline, path: Path) -> list[str]:
    """Returns the names of the encoder's nodes."""
    config = pipeline.model.config
    windows = encode(TRACED_TEXTS, pipeline.tokenizer, config.max_tokens, config.lowercase)
    batch = collate_inputs([window.inputs() for window in windows], pipeline.tokenizer.pad_token_id)
    shape = {0: "batch", 1: "length"}
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                Graph(pipeline.model).eval(),
                (*(batch[name] for name in INPUTS), torch.tensor(config.threshold)),
                input_names=[*INPUTS, "threshold"],
                output_names=OUTPUTS,
                dynamic_shapes=(*[shape] * len(INPUTS), None),
                custom_translation_table=exact_sigmoids(),
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        parts = f"{config.encoder_config.model_type} encoder and {config.va_head} head"
        raise InputError(f"PyTorch cannot export this model's {parts}: {cause}") from None
    assert program is not None
    nodes = list(program.model.graph.all_nodes())
    in_encoder = [str(node.name) for node in nodes if "/model.encoder:" in node.metadata_props.get("namespace", "")]
    for node in nodes:
        node.metadata_props.clear()  # stack traces, with local paths
    program.model.graph.metadata_props.clear()
    program.save(path, external_data=False)
    return in_encoder


def exact_sigmoids() -> dict[Any, Any]:
    """ONNX Runtime's own sigmoid is 0 below -18, which would lose the faint candidates that subtask 1 rests on."""
    from onnxscript import opset18 as op

    def log_sigmoid(x: Any) -> Any:
        return op.Neg(op.Softplus(op.Neg(x)))

    def sigmoid(x: Any) -> Any:
        return op.Exp(log_sigmoid(x))

    return {torch.ops.aten.log_sigmoid.default: log_sigmoid, torch.ops.aten.sigmoid.default: sigmoid}


def check_graphs(reference: DimASQPPipeline, folder: Path, texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """The F1 of each graph's quads against PyTorch's, and the mean VA distance of those that both find."""

    def quads(pipeline: DimASQPPipeline, **settings: Any) -> list[list[Quad]]:
        return list(map(without_repeats, pipeline(texts, **settings)))  # the scorer would count a repeat as a miss

    settings: dict[str, Any] = {}
    if not any(expected := quads(reference)):  # nothing would be compared
        settings = {"threshold": 0.0, "implicit_aspects": True, "implicit_opinions": True}
        expected = quads(reference, **settings)
    agreements = {}
    for precision, name in GRAPHS.items():
        runtime = OnnxModel(folder / name, reference.model.config, precision)
        scores = score(quads(DimASQPPipeline(runtime, reference.tokenizer, device="cpu"), **settings), expected)
        agreements[precision] = {
            "quads": sum(map(len, expected)),
            "f1": scores["f1"],
            "va_distance": scores.get("va_error", 0.0),
        }
    return agreements
