"""A graph's weights: named as in the checkpoint, so that they can be taken out of it and filled in again."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

import numpy as np
import onnx_ir as ir
from onnx_ir.passes.common import ClearMetadataAndDocStringPass, NameFixPass, RemoveUnusedNodesPass
from safetensors import safe_open

PREFIX, TRANSPOSED = "checkpoint/", "/transposed"
LEAST_BYTES = 1024  # a smaller constant stays inside its graph


def name_weights(graph: ir.Graph, checkpoint: Mapping[str, np.ndarray]) -> None:
    """They are known by their values, since tracing transposes most matrices and loses their names."""
    keys = {_fingerprint(array): key for key, array in checkpoint.items()}
    for value in list(graph.initializers.values()):
        if value.const_value is None or value.const_value.nbytes < LEAST_BYTES:
            continue
        array = value.const_value.numpy()
        if key := keys.get(_fingerprint(array)):
            name = PREFIX + key
        elif key := keys.get(_fingerprint(array.T)):
            name = PREFIX + key + TRANSPOSED
        else:
            continue
        if name in graph.initializers:
            ir.convenience.replace_all_uses_with(value, graph.initializers[name])
        else:
            value.name = name


def _fingerprint(array: np.ndarray) -> tuple:
    return array.shape, array.dtype, sha256(np.ascontiguousarray(array).data).digest()


def checkpoint_key(value: ir.Value | None) -> str | None:
    """`None` for any value but a weight."""
    name = (value and value.name) or ""
    return name.removeprefix(PREFIX).removesuffix(TRANSPOSED) if name.startswith(PREFIX) else None


def save(model: ir.Model, path: Path) -> None:
    """The weights go beside the graph, in a file that has no limit of size and is read only as it is needed."""
    ir.save(_tidied(model), path, external_data=f"{path.name}.data", size_threshold_bytes=LEAST_BYTES)


def save_weightless(model: ir.Model, path: Path) -> None:
    """The weights become inputs of the graph."""
    model = _tidied(model)
    for value in list(filter(checkpoint_key, model.graph.initializers.values())):
        del model.graph.initializers[str(value.name)]
        value.const_value = None
        model.graph.inputs.append(value)
    ir.save(model, path)


def load_filled(path: Path, checkpoint: Path) -> ir.Model:
    """What `save_weightless` wrote, with the weights of a safetensors file."""
    model = ir.load(path)
    with safe_open(checkpoint, "numpy") as weights:
        for value in list(filter(checkpoint_key, model.graph.inputs)):
            array = weights.get_tensor(checkpoint_key(value))
            value.const_value = ir.tensor(array.T if str(value.name).endswith(TRANSPOSED) else array)
            model.graph.inputs.remove(value)
            model.graph.register_initializer(value)
    return model


def _tidied(model: ir.Model) -> ir.Model:
    model = model.clone()  # which shares the weights
    for tidy in (RemoveUnusedNodesPass(), NameFixPass(), ClearMetadataAndDocStringPass()):  # metadata has local paths
        tidy(model)
    return model
