"""A shipped model's graph, which comes without weights, and its scales. Preparing it is filling in the weights."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import safetensors.numpy

from ..loading.shipped import ADAPTER, ENCODER, HEADS, cached_folder, in_cache
from ..model.proposers import Request
from ..system.checksums import checksum, file_checksum
from ..system.errors import InputError
from ..system.hardware import seldom_collecting
from ..system.outputs import claim_folder, replacing_files
from .folder import ENDINGS, graph_checksum, open_graphs, record_config, record_tokenizer
from .int8 import Scales
from .running import ExportSettings, OnnxModel

if TYPE_CHECKING:
    import onnx_ir as ir

GRAPH, SCALES = "graph.onnx", "scales.safetensors"
MANIFEST = "prepared.json"
FORMAT_VERSION = 1  # of a prepared folder


def has_graph(parts: Path) -> bool:
    return (parts / GRAPH).is_file()


def save_graph(traced: "ir.Model", scales: dict[str, Scales], parts: Path) -> None:
    """The scales' file says which weights and graph it goes with."""
    from .weights import save_weightless

    arrays = {f"{key}/{name}": array for key, own in scales.items() for name, array in own._asdict().items()}
    with replacing_files(parts, last=SCALES) as staging:
        save_weightless(traced, staging / GRAPH)
        metadata = {"belongs_to": _owners(parts, staging / GRAPH)}
        (staging / SCALES).write_bytes(safetensors.numpy.save(arrays, metadata))


def _owners(parts: Path, graph: Path) -> str:
    source = json.loads((parts / ENCODER).read_bytes())
    return checksum([source["sha256"], graph_checksum(parts, [parts / ADAPTER, parts / HEADS, graph])])


def load_scales(parts: Path) -> dict[str, Scales]:
    """Refuses those of other weights, or of another graph."""
    with safetensors.safe_open(parts / SCALES, "numpy") as stored:
        if stored.metadata()["belongs_to"] != _owners(parts, parts / GRAPH):
            raise InputError(f"the graph in {parts} is of other weights. Run: dimasqp build {parts} --graph-only")
        keys = {name.rpartition("/")[0] for name in stored.offset_keys()}
        return {key: Scales(*(stored.get_tensor(f"{key}/{name}") for name in Scales._fields)) for key in keys}


def prepared_folder(parts: Path, precision: str) -> Path:
    """Its name changes with all that goes into it, and nothing else ever writes there."""
    sources = [FORMAT_VERSION, version("dimasqp"), cached_folder(parts).name, file_checksum(parts / SCALES)]
    return in_cache(f"{parts.name}-{precision}", checksum(sources))


def open_shipped(parts: Path, precision: str, quiet: bool = False) -> OnnxModel:
    """It is prepared on first use. With `quiet`, transformers shows no progress bars or tables meanwhile."""
    folder = prepared_folder(parts, precision)
    if not (folder / MANIFEST).is_file():
        with claim_folder(folder, wait=True):
            if not (folder / MANIFEST).is_file():  # another process may have made it meanwhile
                with replacing_files(folder, last=MANIFEST) as staging, seldom_collecting():
                    _prepare(parts, precision, staging, quiet)
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        model = _open(folder, manifest, precision)
        model.members[0].remember_names(model.config.described_categories, manifest["name_vectors"])
    except Exception as error:  # the errors of ONNX Runtime and of tokenizers share no base
        cause = " ".join(str(error).split())
        raise InputError(f"cannot open {folder}: {cause} Delete that folder, and it is made again.") from None
    model.identity = folder.name
    return model


def _open(folder: Path, manifest: dict[str, Any], precision: str) -> OnnxModel:
    return open_graphs(folder, ExportSettings.from_dict(manifest["config"]), manifest["tokenizers"], precision)


def _prepare(parts: Path, precision: str, folder: Path, quiet: bool) -> None:
    from ..loading.merging import merged_folder
    from ..loading.opening import load_config, load_tokenizer, quieten_transformers, reading_model
    from .quantisation import quantise
    from .weights import load_filled, save

    if quiet:
        quieten_transformers()
    scales = load_scales(parts)
    with reading_model(parts.name):
        merged = merged_folder(parts)
    model = load_filled(parts / GRAPH, merged / "model.safetensors")
    if precision == "int8":
        quantise(model.graph, scales)
    save(model, folder / f"model{ENDINGS[precision]}")
    config = load_config(str(merged))
    tokenizer = record_tokenizer(load_tokenizer(str(merged), config), folder / "model.tokenizer.json")
    manifest: dict[str, Any] = {"config": record_config(config), "tokenizers": [tokenizer]}
    (proposer,) = _open(folder, manifest, precision).members  # reading its own names would be a quarter of each start
    manifest["name_vectors"] = proposer.read_names(config.described_categories, Request(floor=1.0)).tolist()
    (folder / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
