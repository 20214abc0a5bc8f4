"""The int8 version of a traced graph, whose arithmetic is in `int8.py`.

Each token is rounded in steps of its own, found as the graph runs, so no text's answer depends on its batch.
`onnxruntime.quantization` has one step for a whole batch, which an encoder's few huge channels then set.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import onnx_ir as ir

from .int8 import STEPS, Scales, quantise_layer, rotation
from .weights import checkpoint_key

ZERO = np.uint8(128)
LEAST_PEAK = np.float32(1e-6)
RUNTIME_DOMAIN = "com.microsoft"


class Product(NamedTuple):
    """`input @ matrix`, where the matrix is a weight."""

    node: ir.Node
    matrix: np.ndarray
    key: str  # in the checkpoint


def quantise(graph: ir.Graph, scales: Mapping[str, Scales]) -> None:
    """Rewrite the products of the matrices that have scales."""
    graph.opset_imports[RUNTIME_DOMAIN] = 1
    rewriter = Rewriter(graph)
    for products in products_by_input(graph, scales):
        rewriter.rewrite(products, scales[products[0].key])


def products_by_input(graph: ir.Graph, keys: Collection[str]) -> list[list[Product]]:
    by_input: dict[ir.Value | None, list[Product]] = {}
    for node in graph:
        if node.op_type not in ("MatMul", "Gemm") or (key := checkpoint_key(node.inputs[1])) not in keys:
            continue
        options = {name: attribute.value for name, attribute in node.attributes.items()}
        if not options.get("transA") and options.get("alpha", 1) == options.get("beta", 1) == 1:
            matrix: Any = _constant(node.inputs[1])
            product = Product(node, matrix.T if options.get("transB") else matrix, str(key))
            by_input.setdefault(node.inputs[0], []).append(product)
    return list(by_input.values())


def _constant(value: ir.Value | None) -> np.ndarray | None:
    return None if value is None or value.const_value is None else value.const_value.numpy()


def _bias_and_result(node: ir.Node, matrix: np.ndarray) -> tuple[np.ndarray | None, ir.Value]:
    """A `Gemm` adds its own bias, and a `MatMul` leaves that to the next node."""
    if node.op_type == "Gemm":
        return _constant((*node.inputs, None)[2]), node.outputs[0]
    following, *others = node.successors()
    if following.op_type == "Add" and not others:
        bias = _constant(following.inputs[1])
        if bias is not None and bias.shape == matrix.shape[1:]:
            return bias, following.outputs[0]
    return None, node.outputs[0]


class Rewriter:
    def __init__(self, graph: ir.Graph) -> None:
        self.graph, self.numbers = graph, count()
        self.zero, self.last_axis = self.constant(ZERO), self.constant(np.array([-1], np.int64))

    def constant(self, array: Any) -> ir.Value:
        tensor = ir.tensor(np.array(array, order="C"))
        value = ir.Value(name=f"int8_{next(self.numbers)}", const_value=tensor)
        value.shape, value.dtype = ir.Shape(np.shape(array)), tensor.dtype
        self.graph.register_initializer(value)
        return value

    def add(self, before: ir.Node, operator: str, *inputs: ir.Value | None, domain: str = "", **attributes: Any) -> Any:
        node = ir.node(operator, inputs, attributes, domain=domain)
        self.graph.insert_before(before, node)
        return node.outputs[0]

    def rewrite(self, products: Sequence[Product], scales: Scales) -> None:
        """Products that have the same input share its int8 version."""
        first, block = products[0].node, rotation(products[0].matrix)
        value = first.inputs[0]  # as it is now, since it may be another product's result
        scaled = self.add(first, "Mul", value, self.constant(scales.factors.astype(np.float32)))
        small, token_steps = self._round(first, self._rotate(first, scaled, block), len(scales.factors))
        apart = self._set_apart(first, value, scales.float_channels)
        for node, matrix, _ in products:
            add = partial(self.add, node)
            bias, result = _bias_and_result(node, matrix)
            weights, steps, float_rows = map(self.constant, quantise_layer(matrix, bias, scales, block))
            rounded = add("MatMulIntegerToFloat", small, weights, token_steps, steps, self.zero, domain=RUNTIME_DOMAIN)
            ir.convenience.replace_all_uses_with(result, add("Add", rounded, add("MatMul", apart, float_rows)))

    def _set_apart(self, before: ir.Node, value: ir.Value | None, channels: np.ndarray) -> ir.Value:
        """These channels, and then a 1 for the bias."""
        chosen = self.add(before, "Gather", value, self.constant(channels), axis=-1)
        pads, one = self.constant(np.array([0, 1], np.int64)), self.constant(np.float32(1))
        return self.add(before, "Pad", chosen, pads, one, self.last_axis)

    def _rotate(self, before: ir.Node, value: ir.Value, block: np.ndarray) -> ir.Value:
        if len(block) == 1:
            return value
        add = partial(self.add, before)
        blocks = add("Reshape", value, self.constant(np.array([-1, len(block)], np.int64)))
        rotated = add("MatMul", blocks, self.constant(block.astype(np.float32)))
        return add("Reshape", rotated, add("Shape", value), allowzero=1)

    def _round(self, before: ir.Node, value: ir.Value, channels: int) -> tuple[ir.Value, ir.Value]:
        """In bytes, and each token's step."""
        add = partial(self.add, before)
        highest, lowest = add("ReduceMax", value, self.last_axis), add("ReduceMin", value, self.last_axis)
        peaks = add("Max", highest, add("Neg", lowest), self.constant(LEAST_PEAK))
        steps = add("Div", peaks, self.constant(np.float32(STEPS)))
        zeros = add("ConstantOfShape", add("Shape", steps), value=ir.tensor(np.array([ZERO])))
        return add("QuantizeLinear", value, steps, zeros, axis=-1, block_size=channels), steps
