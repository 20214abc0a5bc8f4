"""The int8 version of a traced graph. No scale depends on the batch, so neither does a text's answer.

A matrix has a scale for each column. Its input has either a centre and a scale for each channel, measured beforehand
on a sample (after SmoothQuant; Xiao et al., 2023), which is the faster way, or a scale for each token, found as the
graph runs.

`onnxruntime.quantization` has one scale for a whole input, which an encoder's few huge channels then set. On `general`
it is no faster and finds other quads far more often. Its dynamic scales also make an answer depend on the batch.
"""

from ast import literal_eval
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import onnx_ir as ir
from torch import Tensor, nn

WEIGHT_STEPS = 63  # seven bits keep AVX2's 16-bit sums from saturating, so that one file serves every CPU
INPUT_STEPS = 127
ZERO = np.uint8(128)
HEADROOM = 1.25  # other texts may have larger values than the sample
SMOOTHING = 0.7  # how much of a wide channel's excess, on a log scale, goes to the matrices
TINY = np.float32(1e-6)
LEAST_HEAD_WIDTH = 128  # a head's narrower matrices cost little, and give its answers
RUNTIME_DOMAIN = "com.microsoft"

Range = tuple[np.ndarray, np.ndarray]  # the lowest and highest value of each of a layer's input channels


class Product(NamedTuple):
    """`input @ matrix`, where the matrix is constant."""

    node: ir.Node
    matrix: np.ndarray
    layer: str  # its name in the model


@contextmanager
def measuring_ranges(model: Any) -> Iterator[dict[str, Range]]:
    """Watch the encoder's layers while texts go through it.

    Not those that narrow, which follow an activation: there, a few tokens' huge values would flatten all the others.
    """
    ranges: dict[str, Range] = {}

    def record(name: str, layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        values = inputs[0].detach().flatten(0, -2).numpy()
        lowest, highest = ranges.get(name, (values[0], values[0]))
        ranges[name] = np.minimum(lowest, values.min(0)), np.maximum(highest, values.max(0))

    with ExitStack() as hooks:
        for name, layer in model.encoder.named_modules(prefix="model.encoder"):
            if isinstance(layer, nn.Linear) and layer.in_features <= layer.out_features:
                hooks.enter_context(layer.register_forward_pre_hook(partial(record, name)))
        yield ranges


def quantise(graph: ir.Graph, ranges: Mapping[str, Range]) -> None:
    graph.opset_imports[RUNTIME_DOMAIN] = 1
    by_input: dict[tuple[ir.Value | None, bool], list[Product]] = {}
    for product in _find_products(graph):
        if product.layer.startswith("model.encoder.") or min(product.matrix.shape) >= LEAST_HEAD_WIDTH:
            by_input.setdefault((product.node.inputs[0], product.layer in ranges), []).append(product)
    rewriter = Rewriter(graph)
    for (_, is_measured), products in by_input.items():
        value = products[0].node.inputs[0]  # as it is now, since it may be another product's result
        if is_measured:
            rewriter.scale_by_channel(value, products, ranges[products[0].layer])
        else:
            rewriter.scale_by_token(value, products)


def _find_products(graph: ir.Graph) -> Iterator[Product]:
    for node in graph:
        if node.op_type not in ("MatMul", "Gemm") or (matrix := _constant(node.inputs[1])) is None or matrix.ndim != 2:
            continue
        options = {name: attribute.value for name, attribute in node.attributes.items()}
        if not options.get("transA") and options.get("alpha", 1) == options.get("beta", 1) == 1:
            scopes = literal_eval(node.metadata_props.get("pkg.torch.onnx.name_scopes", "[]"))
            yield Product(node, matrix.T if options.get("transB") else matrix, "".join(scopes[-2:-1]))


def _constant(value: ir.Value | None) -> np.ndarray | None:
    return None if value is None or value.const_value is None else value.const_value.numpy()


def _bias_and_result(node: ir.Node, matrix: np.ndarray) -> tuple[ir.Value | None, ir.Value]:
    """A `Gemm` adds its own bias, and a `MatMul` leaves that to the next node."""
    if node.op_type == "Gemm":
        return (*node.inputs, None)[2], node.outputs[0]
    following, *others = node.successors()
    if following.op_type == "Add" and not others:
        bias = _constant(following.inputs[1])
        if bias is not None and bias.shape == matrix.shape[1:]:
            return following.inputs[1], following.outputs[0]
    return None, node.outputs[0]


class Rewriter:
    """Products that have the same input share its int8 version."""

    def __init__(self, graph: ir.Graph) -> None:
        self.graph, self.numbers = graph, count()
        self.one, self.zero = self.constant(np.float32(1)), self.constant(ZERO)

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

    def multiply(self, node: ir.Node, small: ir.Value, matrix: np.ndarray, bias: ir.Value | None) -> ir.Value:
        steps = np.maximum(np.abs(matrix).max(0), TINY * TINY) / np.float32(WEIGHT_STEPS)
        weights = self.constant(np.rint(matrix / steps).astype(np.int8))
        inputs = [small, weights, self.one, self.constant(steps), self.zero, None, bias]
        return self.add(node, "MatMulIntegerToFloat", *inputs, domain=RUNTIME_DOMAIN)

    def scale_by_channel(self, value: ir.Value | None, products: Sequence[Product], seen: Range) -> None:
        """An encoder's few huge channels lie to one side of 0, so centring halves them. The biases make up for it."""
        lowest, highest = seen
        centres, peaks = (highest + lowest) / 2, np.maximum((highest - lowest) / 2, TINY)
        weights = np.max([np.abs(product.matrix).max(1) for product in products], axis=0)
        smoothing = peaks**SMOOTHING / np.maximum(weights, TINY) ** (1 - SMOOTHING)
        steps = (smoothing * (peaks / smoothing).max() * HEADROOM / INPUT_STEPS).astype(np.float32)
        add = partial(self.add, products[0].node)
        centred = add("Sub", value, self.constant(centres))
        small = add("QuantizeLinear", add("Mul", centred, self.constant(1 / steps)), self.one, self.zero)
        for node, matrix, _ in products:
            bias, result = _bias_and_result(node, matrix)
            own_bias = _constant(bias)
            shifted = self.constant(centres @ matrix + (0 if own_bias is None else own_bias))
            ir.convenience.replace_all_uses_with(result, self.multiply(node, small, matrix * steps[:, None], shifted))

    def scale_by_token(self, value: ir.Value | None, products: Sequence[Product]) -> None:
        add, last_axis = partial(self.add, products[0].node), self.constant(np.array([-1], np.int64))
        highest, lowest = add("ReduceMax", value, last_axis), add("ReduceMin", value, last_axis)
        peaks = add("Max", highest, add("Neg", lowest), self.constant(TINY))
        steps = add("Div", peaks, self.constant(np.float32(INPUT_STEPS)))
        zeros = add("ConstantOfShape", add("Shape", steps), value=ir.tensor(np.array([ZERO])))
        small = add("QuantizeLinear", value, steps, zeros, axis=-1, block_size=len(products[0].matrix))
        for node, matrix, _ in products:
            bias, result = _bias_and_result(node, matrix)
            scaled = self.add(node, "Mul", self.multiply(node, small, matrix, None), steps)
            ir.convenience.replace_all_uses_with(result, self.add(node, "Add", scaled, bias) if bias else scaled)
