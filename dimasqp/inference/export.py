"""Write a quad model as ONNX graphs, in fp32 and int8, and check them against PyTorch."""

import json
import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from ..data import Quad, load_splits
from ..data.general_corpus import load_domains
from ..data.quads import without_repeats
from ..evaluation.continuous_f1.scoring import score
from ..loading.head_code import head_checksum
from ..loading.shipped import CONFIG, SHIPPED, in_cache, is_shipped
from ..model.analyser import QuadAnalyser
from ..model.proposers import MEANINGS, Request
from ..model.text_batches import chunks
from ..onnx.folder import (
    ENDINGS,
    FOLDER,
    FORMAT_VERSION,
    MANIFEST,
    graph_checksum,
    graph_names,
    has_export,
    open_graphs,
    record_config,
    record_tokenizer,
)
from ..onnx.running import ExportSettings, OnnxModel
from ..onnx.shipped import open_shipped, save_graph
from ..system.checksums import checksum
from ..system.errors import InputError
from ..system.outputs import claim_folder, replacing_files
from .languages import count_unread

if TYPE_CHECKING:
    import onnx_ir as ir

    from ..onnx.int8 import Scales

logger = logging.getLogger(__name__)

CHECKED_TEXTS = 240
# The agreement that a graph needs. Below it, fp32 is a faulty export, and int8 is not chosen by `auto`.
LEAST_AGREEMENT = {"fp32": 0.99, "int8": 0.95}
# Named categories overlap, so rounding tips many near ties, which costs next to no accuracy.
LEAST_AGREEMENT_ON_NAMES = LEAST_AGREEMENT | {"int8": 0.85}

Agreements = dict[str, dict[str, Any]]  # each graph's with PyTorch, and whether that has `passed`


def export(name: str, sample: Sequence[str] = (), into: Path | None = None) -> Agreements:
    """Export a model's folder, by default into itself. An earlier export stays unless this one succeeds.

    The graphs are checked on the `sample`, or else on bundled reviews. Half of both set the scales of int8.
    A shipped model has its graph and scales already, so it is only prepared and checked.
    """
    from ..loading.opening import find_model, load_checkpoint, load_config

    folder = Path(find_model(name))
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Fetch a model from the Hub with hf download NAME --local-dir DIR.")
    model, tokenizer = load_checkpoint(str(folder), load_config(str(folder)))
    if not model.config.exports:
        raise InputError(f"{folder} {model.config.purpose}. Raters and BiDTree cannot be exported; they run on PyTorch")
    reference = QuadAnalyser(model, tokenizer)
    if is_shipped(name):
        return check_graphs(reference, partial(open_shipped, SHIPPED[name]), sample or corpus_texts(model.config))
    into = into or folder
    _refuse_foreign_graphs(into, model.config)
    bundled = [record.text for record in load_splits("starter", splits=["train"])["train"][:CHECKED_TEXTS]]
    texts = list(sample or bundled)
    calibration = list(dict.fromkeys(texts[::2] + bundled[::2]))  # so that half of the checked texts are new
    manifest: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "checksum": graph_checksum(folder),
        "config": record_config(model.config),
        "head_code": head_checksum(model.config.to_dict()),
        "vectors": model.config.keeps_vectors,
    }
    with claim_folder(into), replacing_files(into / FOLDER, last=MANIFEST) as staging:
        manifest["tokenizers"] = write_graphs(reference, calibration, staging)
        open_graph = partial(open_graphs, staging, ExportSettings.from_dict(manifest["config"]), manifest["tokenizers"])
        manifest["graphs"] = check_graphs(reference, open_graph, texts)
        if not (exact := manifest["graphs"]["fp32"])["passed"]:
            raise InputError(f"{folder}: the graph finds other quads than PyTorch (F1 {exact['f1']:.3f})")
        (staging / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        (into / FOLDER / MANIFEST).write_text("{}")  # vouches for no graph, but still shows that they are ours
    return manifest["graphs"]


def write_shipped_graph(parts: Path) -> None:
    """Add the weightless graph and its scales to a folder with a shipped model's config, adapter and heads."""
    from ..loading.merging import merged_folder
    from ..loading.opening import load_checkpoint, load_config

    merged = str(merged_folder(parts))
    model, tokenizer = load_checkpoint(merged, load_config(merged))
    save_graph(*trace_and_calibrate(model.proposer(tokenizer), corpus_texts(model.config)), parts)


def export_quietly(name: str, sample: Sequence[str] = (), into: Path | None = None) -> Agreements:
    """For a command: without the libraries' progress bars and tables."""
    from ..loading.opening import quieten_transformers

    quieten_transformers()
    logging.basicConfig(handlers=[logging.NullHandler()])  # or the exporter would give the root logger a handler
    return export(name, sample, into)


def renew_export(folder: Path, reason: Exception, quiet: bool) -> Path:
    """The graphs that stand in for an export of an older format, made from its checkpoint on first use.

    They go to the user's cache: the model's folder may be read-only, or shared with the release that wrote it.
    """
    head_code = head_checksum(json.loads((folder / CONFIG).read_bytes()))
    renewed = in_cache("export", checksum([FORMAT_VERSION, graph_checksum(folder), head_code, MEANINGS]))
    try:
        with claim_folder(renewed, wait=True):  # another process may be making it
            if not has_export(renewed):
                message = "%s It is made again in %s, which is done once. To replace it, run: dimasqp export %s"
                logger.warning(message, reason, renewed, folder)
                make = export_quietly if quiet else export
                make(str(folder), into=renewed)
    except (InputError, OSError) as error:
        raise InputError(f"{reason} It could not be made again: {error}") from None
    return renewed / FOLDER


def corpus_texts(config: Any) -> list[str]:
    """Reviews of the general corpus, in a shipped model's languages."""
    corpus = [review.text for domain in load_domains(config.languages) for review in domain.all_reviews]
    return Random(0).sample(corpus, CHECKED_TEXTS // 2)  # each has several sentences


def _refuse_foreign_graphs(folder: Path, config: Any) -> None:
    """Other exporters use the same names."""
    graphs = [folder / FOLDER / name for precision in ENDINGS for name in graph_names(config, precision)]
    for graph in graphs:
        if graph.exists() and not has_export(folder):
            raise InputError(f"{graph} was not made by dimasqp, and the export would replace it; move it first")


def write_graphs(reference: QuadAnalyser, calibration: Sequence[str], staging: Path) -> list[dict[str, Any]]:
    """Both graphs and the tokenizer of each member. Returns what the manifest says of the tokenizers."""
    from ..onnx.quantisation import quantise
    from ..onnx.weights import save

    config = reference.config
    proposer: Any = reference.proposer
    members = proposer.members if config.is_ensemble else [proposer]
    tokenizers = []
    for member, exact, small in zip(members, graph_names(config, "fp32"), graph_names(config, "int8"), strict=True):
        traced, scales = trace_and_calibrate(member, calibration)
        save(traced, staging / exact)
        quantise(traced.graph, scales)
        save(traced, staging / small)
        tokenizers.append(record_tokenizer(member.tokenizer, (staging / exact).with_suffix(".tokenizer.json")))
    return tokenizers


def trace_and_calibrate(proposer: Any, texts: Sequence[str]) -> tuple["ir.Model", dict[str, "Scales"]]:
    """The fp32 graph of a `WindowProposer` in PyTorch, and the scales with which it becomes int8."""
    from ..onnx.calibration import choose_scales, measuring_inputs
    from ..onnx.tracing import trace

    traced = trace(proposer.network.model, proposer.tokenizer)
    with measuring_inputs(proposer.network.model) as moments:
        proposer(texts, Request(floor=1.0))
    return traced, choose_scales(traced.graph, moments)


def check_graphs(reference: QuadAnalyser, open_graph: Callable[[str], OnnxModel], texts: Sequence[str]) -> Agreements:
    """The F1 of each graph's quads against PyTorch's, and the mean VA distance of those that both find."""

    def quads(analyser: Any, **settings: Any) -> list[list[Quad]]:
        found = [own for chunk in chunks(texts, len) for own in analyser(chunk, **settings)]
        return list(map(without_repeats, found))  # the scorer would count a repeat as a miss

    settings: dict[str, Any] = {}
    if not any(expected := quads(reference)):  # nothing would be compared
        settings = {"threshold": 0.0, "implicit_aspects": True, "implicit_opinions": True}
        expected = quads(reference, **settings)
    config = reference.config
    least = LEAST_AGREEMENT_ON_NAMES if config.reads_names else LEAST_AGREEMENT
    agreements: Agreements = {}
    for precision in ENDINGS:
        scores = score(quads(QuadAnalyser(open_graph(precision), None), **settings), expected)
        agreements[precision] = {
            "quads": sum(map(len, expected)),
            "f1": scores["f1"],
            "va_distance": scores.get("va_error", 0.0),
            "passed": scores["f1"] >= least[precision],
        }
    if agreements["int8"]["passed"] and count_unread(texts, config.languages).total() > len(texts) / 2:
        logger.warning("This model does not read the texts that int8 was measured on; give some with --sample.")
        agreements["int8"]["passed"] = False
    return agreements
