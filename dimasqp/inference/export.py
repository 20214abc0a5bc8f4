"""Write a quad model as ONNX graphs, in fp32 and int8, and check them against PyTorch."""

import json
import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..data import Quad
from ..data.repeats import without_repeats
from ..errors import InputError
from ..evaluation.scoring import score
from ..model.pipeline_dimasqp import DimASQPPipeline
from ..model.pipeline_rater import RaterPipeline
from ..outputs import claim_folder
from .backends import load_pipeline
from .export_folder import ENDINGS, FOLDER, FORMAT_VERSION, MANIFEST, checksum, graph_names, open_graphs, require
from .graph import write_graph

logger = logging.getLogger(__name__)

# The agreement that a graph needs. Below it, fp32 is a faulty export, and int8 is not chosen by `auto`.
LEAST_AGREEMENT = {"fp32": 0.99, "int8": 0.95}
MAX_BYTES = 1_500_000_000  # past 1.5 GiB, PyTorch splits a graph into several files


def export(folder: Path, texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """Returns each graph's agreement with PyTorch on `texts`. An earlier export stays unless this one succeeds."""
    require("onnx", "onnxscript", "onnxruntime")
    from .quantisation import quantise

    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Fetch a model from the Hub with hf download NAME --local-dir DIR.")
    reference = load_pipeline(folder, backend="torch", precision="fp32", device="cpu")
    if isinstance(reference, RaterPipeline):
        raise InputError(f"{folder}: a rater, as --subtask 1 trains, cannot be exported; it runs on PyTorch only")
    if not isinstance(reference, DimASQPPipeline):
        raise InputError(f"{folder}: BiDTree cannot be exported, since its computation follows each sentence's tree")
    config = reference.model.config
    members = getattr(reference.proposer, "members", [reference.proposer])
    exact, small = (graph_names(config, precision) for precision in ENDINGS)
    if any(member.network.model.get_memory_footprint() > MAX_BYTES for member in members):
        raise InputError(f"{folder}: its weights are over the limit of {MAX_BYTES / 1e9} GB for an export")
    manifest: dict[str, Any] = {"format_version": FORMAT_VERSION, "checksum": checksum(folder), "graphs": {}}
    with claim_folder(folder) as scratch:
        for leftover in folder.glob("_export-????????"):  # what earlier releases left when they were killed
            shutil.rmtree(leftover, ignore_errors=True)
        staging = scratch / FOLDER
        staging.mkdir()
        for member, exact_name, small_name in zip(members, exact, small, strict=True):
            encoder_nodes = write_graph(member.network.model, member.tokenizer, staging / exact_name)
            quantise(staging / exact_name, staging / small_name, encoder_nodes)  # the heads are small
        for precision, agreement in check_graphs(reference, staging, folder, texts).items():
            passed = agreement["f1"] >= LEAST_AGREEMENT[precision]
            if precision == "fp32" and not passed:
                raise InputError(f"{folder}: the graph finds other quads than PyTorch (F1 {agreement['f1']:.3f})")
            manifest["graphs"][precision] = agreement | {"passed": passed}
        (staging / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        (folder / FOLDER).mkdir(exist_ok=True)
        (folder / FOLDER / MANIFEST).unlink(missing_ok=True)
        for name in (*exact, *small, MANIFEST):  # last, as it vouches for the graphs
            shutil.move(staging / name, folder / FOLDER / name)
    return manifest["graphs"]


def check_graphs(
    reference: DimASQPPipeline, staging: Path, folder: Path, texts: Sequence[str]
) -> dict[str, dict[str, float]]:
    """The F1 of each graph's quads against PyTorch's, and the mean VA distance of those that both find."""

    def quads(pipeline: DimASQPPipeline, **settings: Any) -> list[list[Quad]]:
        return list(map(without_repeats, pipeline(texts, **settings)))  # the scorer would count a repeat as a miss

    settings: dict[str, Any] = {}
    if not any(expected := quads(reference)):  # nothing would be compared
        settings = {"threshold": 0.0, "implicit_aspects": True, "implicit_opinions": True}
        expected = quads(reference, **settings)
    agreements = {}
    for precision in ENDINGS:
        runtime = open_graphs(staging, folder, reference.model.config, precision)
        scores = score(quads(DimASQPPipeline(runtime, reference.tokenizer, device="cpu"), **settings), expected)
        agreements[precision] = {
            "quads": sum(map(len, expected)),
            "f1": scores["f1"],
            "va_distance": scores.get("va_error", 0.0),
        }
    return agreements
