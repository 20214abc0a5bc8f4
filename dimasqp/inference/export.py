"""Write a quad model as ONNX graphs, in fp32 and int8, and check them against PyTorch."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..data import Quad
from ..data.quads import without_repeats
from ..evaluation.continuous_f1.scoring import score
from ..loading.head_code import head_checksum
from ..model.pipeline_dimasqp import DimASQPPipeline
from ..model.pipeline_rater import RaterPipeline
from ..model.proposers import Request
from ..onnx.folder import (
    ENDINGS,
    FOLDER,
    FORMAT_VERSION,
    MANIFEST,
    checksum,
    graph_names,
    has_export,
    open_graphs,
    require,
)
from ..system.errors import InputError
from ..system.outputs import claim_folder, replacing_files
from .backends import load_pipeline
from .bare import BareConfig, BarePipeline, read_tokenizers, record_config, record_tokenizer
from .languages import count_unread

logger = logging.getLogger(__name__)

# The agreement that a graph needs. Below it, fp32 is a faulty export, and int8 is not chosen by `auto`.
LEAST_AGREEMENT = {"fp32": 0.99, "int8": 0.95}
# Named categories overlap, so rounding tips many near ties, which costs next to no accuracy.
LEAST_AGREEMENT_ON_NAMES = LEAST_AGREEMENT | {"int8": 0.85}


def export(folder: Path, texts: Sequence[str], calibration: Sequence[str]) -> dict[str, dict[str, float]]:
    """Returns each graph's agreement with PyTorch on `texts`. An earlier export stays unless this one succeeds.

    The scales of int8 are measured on the texts for `calibration`.
    """
    require("onnx", "onnxscript", "onnxruntime")
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Fetch a model from the Hub with hf download NAME --local-dir DIR.")
    reference = load_pipeline(folder, backend="torch", precision="fp32", device="cpu")
    if isinstance(reference, RaterPipeline):
        raise InputError(f"{folder}: a rater, as --subtask 1 trains, cannot be exported; it runs on PyTorch only")
    if not isinstance(reference, DimASQPPipeline):
        raise InputError(f"{folder}: BiDTree cannot be exported, since its computation follows each sentence's tree")
    config = reference.model.config
    _refuse_foreign_graphs(folder, config)
    members = getattr(reference.proposer, "members", [reference.proposer])
    manifest: dict[str, Any] = {"format_version": FORMAT_VERSION, "checksum": checksum(folder), "graphs": {}}
    manifest |= {"config": record_config(config), "head_code": head_checksum(config), "tokenizers": []}
    with claim_folder(folder), replacing_files(folder / FOLDER, last=MANIFEST) as staging:
        for member, exact, small in zip(members, graph_names(config, "fp32"), graph_names(config, "int8"), strict=True):
            write_graphs(member, calibration, staging / exact, staging / small)
            tokenizer_file = (staging / exact).with_suffix(".tokenizer.json")
            manifest["tokenizers"].append(record_tokenizer(member.tokenizer, tokenizer_file))
        least = LEAST_AGREEMENT_ON_NAMES if config.reads_names else LEAST_AGREEMENT
        for precision, agreement in check_graphs(reference, staging, manifest, texts).items():
            passed = agreement["f1"] >= least[precision]
            if precision == "fp32" and not passed:
                raise InputError(f"{folder}: the graph finds other quads than PyTorch (F1 {agreement['f1']:.3f})")
            if precision == "int8" and passed and _are_foreign(texts, config):
                logger.warning("This model does not read the texts that int8 was measured on; give some with --sample.")
                passed = False
            manifest["graphs"][precision] = agreement | {"passed": passed}
        (staging / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        (folder / FOLDER / MANIFEST).write_text("{}")  # vouches for no graph, but still shows that they are ours
    return manifest["graphs"]


def _refuse_foreign_graphs(folder: Path, config: Any) -> None:
    """Other exporters use the same names."""
    graphs = [folder / FOLDER / name for precision in ENDINGS for name in graph_names(config, precision)]
    for graph in graphs:
        if graph.exists() and not has_export(folder):
            raise InputError(f"{graph} was not made by dimasqp, and the export would replace it; move it first")


def _are_foreign(texts: Sequence[str], config: Any) -> bool:
    return count_unread(texts, config.provenance.get("language")).total() > len(texts) / 2


def write_graphs(proposer: Any, calibration: Sequence[str], exact: Path, small: Path) -> None:
    from ..onnx.quantisation import measuring_ranges, quantise
    from ..onnx.tracing import save, trace

    model = proposer.network.model
    traced = trace(model, proposer.tokenizer)
    save(traced, exact)
    with measuring_ranges(model) as ranges:
        proposer(calibration, Request(floor=1.0))
    quantise(traced.graph, ranges)
    save(traced, small)


def check_graphs(
    reference: DimASQPPipeline, staging: Path, manifest: dict[str, Any], texts: Sequence[str]
) -> dict[str, dict[str, float]]:
    """The F1 of each graph's quads against PyTorch's, and the mean VA distance of those that both find."""

    def quads(pipeline: Any, **settings: Any) -> list[list[Quad]]:
        return list(map(without_repeats, pipeline(texts, **settings)))  # the scorer would count a repeat as a miss

    settings: dict[str, Any] = {}
    if not any(expected := quads(reference)):  # nothing would be compared
        settings = {"threshold": 0.0, "implicit_aspects": True, "implicit_opinions": True}
        expected = quads(reference, **settings)
    agreements = {}
    for precision in ENDINGS:
        model = open_graphs(staging, BareConfig(manifest["config"]), precision)
        model.tokenizers = read_tokenizers(staging, manifest["tokenizers"])
        scores = score(quads(BarePipeline(model), **settings), expected)
        agreements[precision] = {
            "quads": sum(map(len, expected)),
            "f1": scores["f1"],
            "va_distance": scores.get("va_error", 0.0),
        }
    return agreements
