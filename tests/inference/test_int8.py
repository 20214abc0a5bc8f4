"""A layer in int8, as ONNX Runtime runs it, against the product in floats."""

import numpy as np
import onnx_ir as ir
import pytest

from dimasqp.onnx.int8 import find_scales, quantise_layer, rotation
from dimasqp.onnx.quantisation import quantise
from dimasqp.onnx.running import open_session
from dimasqp.onnx.weights import name_weights

SHAPES = [(96, 96), (96, 384), (384, 96), (65, 33)]


def layer(channels, outputs):
    """Inputs with two huge channels, as an encoder's have, and a matrix and a bias."""
    random = np.random.default_rng(0)
    inputs = random.normal(size=(400, channels)) + random.normal(size=channels)
    inputs[:, [3, 40]] *= 50
    arrays = inputs, random.normal(size=(channels, outputs)), 100 * random.normal(size=outputs)
    return [array.astype(np.float32) for array in arrays]


def scales_of(inputs, matrix):
    return find_scales(inputs.mean(0), np.square(inputs).mean(0), [matrix])


def in_int8(matrix, bias, scales):
    given = ir.val("x", ir.DataType.FLOAT, ["rows", len(matrix)])
    weights = [ir.val(name, const_value=ir.tensor(array)) for name, array in (("matrix", matrix), ("bias", bias))]
    product = ir.node("MatMul", [given, weights[0]])
    biased = ir.node("Add", [product.outputs[0], weights[1]])
    result = ir.node("Identity", biased.outputs)
    graph = ir.Graph([given], result.outputs, nodes=[product, biased, result], initializers=weights)
    graph.opset_imports[""] = 23
    name_weights(graph, {"layer.weight": matrix.T})
    quantise(graph, {"layer.weight": scales})
    session = open_session(ir.to_proto(ir.Model(graph, ir_version=10)).SerializeToString())
    return lambda inputs: session.run(None, {"x": inputs})[0]


@pytest.mark.parametrize("shape", SHAPES)
def test_huge_channels_cost_the_others_no_precision(shape):
    inputs, matrix, bias = layer(*shape)
    seen, unseen = np.split(inputs, 2)
    error = in_int8(matrix, bias, scales_of(seen, matrix))(unseen) - (unseen @ matrix + bias)
    from_the_others = np.delete(unseen, [3, 40], 1) @ np.delete(matrix, [3, 40], 0)
    assert 0.001 < error.std() / from_the_others.std() < 0.015


@pytest.mark.parametrize("shape", SHAPES)
def test_a_row_is_rounded_by_itself(shape):
    inputs, matrix, bias = layer(*shape)
    run = in_int8(matrix, bias, scales_of(inputs, matrix))
    beside_extremes = run(np.vstack([inputs[:8], 1000 * inputs[8:], 0 * inputs[:1]]))
    np.testing.assert_array_equal(beside_extremes[:8], run(inputs[:8]))
    assert np.isfinite(beside_extremes).all()


@pytest.mark.parametrize("shape", SHAPES)
def test_no_input_can_saturate_a_sum_of_16_bits(shape):
    inputs, matrix, bias = layer(*shape)
    weights = quantise_layer(matrix, bias, scales_of(inputs, matrix), rotation(matrix)).weights.astype(int)
    assert 255 * np.abs(weights[:-1:2] + weights[1::2]).max() < 2**15
