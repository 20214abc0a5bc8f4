"""Measure the inputs of the layers that are to be in int8, on a sample of texts, and choose their scales."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple

import onnx_ir as ir
from torch import Tensor, nn

from .int8 import Scales, find_scales
from .quantisation import products_by_input


class Moments(NamedTuple):
    """Of each channel of a layer's input."""

    rows: int = 0
    sums: Any = 0.0
    squares: Any = 0.0


@contextmanager
def measuring_inputs(model: Any) -> Iterator[dict[str, Moments]]:
    """Watch the encoder's layers, each under its matrix's key. The heads give the answers, and stay in floats."""
    moments: dict[str, Moments] = {}

    def record(key: str, layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        values = inputs[0].detach().flatten(0, -2)
        rows, sums, squares = moments.get(key, Moments())
        moments[key] = Moments(rows + len(values), sums + values.sum(0), squares + values.square().sum(0))

    with ExitStack() as hooks:
        for name, layer in model.encoder.named_modules(prefix="encoder"):
            if isinstance(layer, nn.Linear):
                hooks.enter_context(layer.register_forward_pre_hook(partial(record, f"{name}.weight")))
        yield moments


def choose_scales(graph: ir.Graph, moments: Mapping[str, Moments]) -> dict[str, Scales]:
    """Matrices that have the same input get the same scales."""
    by_key: dict[str, Scales] = {}
    for products in products_by_input(graph, moments):
        rows, sums, squares = moments[products[0].key]
        scales = find_scales(sums.numpy() / rows, squares.numpy() / rows, [product.matrix for product in products])
        by_key |= {product.key: scales for product in products}
    return by_key
