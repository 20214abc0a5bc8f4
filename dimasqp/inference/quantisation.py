"""The int8 version of an exported graph."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import onnx
from onnx.helper import make_node
from onnxruntime.quantization import QuantType, quantize_dynamic


def quantise(source: Path, target: Path, nodes: list[str]) -> None:
    """Put the matrices of these `nodes` in 8 bits, with a scale for each channel."""
    model = onnx.load(source)
    del model.graph.value_info[:]  # the exporter's symbolic shapes mislead the quantiser's shape inference
    scale_by_token(model.graph, set(nodes))
    # Seven bits of range keep AVX2's 16-bit sums from saturating, so that one file serves every CPU.
    quantize_dynamic(
        model,
        target,
        op_types_to_quantize=["MatMul"],
        nodes_to_quantize=nodes,
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )


def scale_by_token(graph: onnx.GraphProto, names: Collection[str]) -> None:
    """In each feed-forward block's second layer, rewrite `x @ W` as `(x / s) @ W * s`, with an `s` for each token.

    ONNX Runtime has one scale for a whole batch, and here a few tokens' huge values would flatten all the others.
    """
    narrowing = {
        weight.name for weight in graph.initializer if len(weight.dims) == 2 and weight.dims[0] > weight.dims[1]
    }
    constants: dict[str, np.ndarray] = {
        "last_axis": np.array([-1], np.int64),
        "least_scale": np.array(1e-6, np.float32),
    }
    graph.initializer.extend(onnx.numpy_helper.from_array(value, name) for name, value in constants.items())
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type == "MatMul" and node.name in names and node.input[1] in narrowing:
            x, y, own = node.input[0], node.output[0], node.name
            node.input[0], node.output[0] = f"{own}_scaled", f"{own}_product"
            graph.node.insert(index + 1, make_node("Mul", [f"{own}_product", f"{own}_scale"], [y]))
            before = [
                make_node("Abs", [x], [f"{own}_size"]),
                make_node("ReduceMax", [f"{own}_size", "last_axis"], [f"{own}_largest"]),
                make_node("Max", [f"{own}_largest", "least_scale"], [f"{own}_scale"]),
                make_node("Div", [x, f"{own}_scale"], [f"{own}_scaled"]),
            ]
            for offset, added in enumerate(before):
                graph.node.insert(index + offset, added)
