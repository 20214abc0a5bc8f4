"""Put one `Attention` node in the place of each layer's dozen reshapes, transposes and products."""

from typing import Any

import onnx_ir as ir
from onnxscript.rewriter.pattern import ANY_VALUE, RewriteRule, RewriteRuleSet


def fuse_attention(model: ir.Model, heads: int) -> None:
    """A layer that is not built like BERT's or MPNet's, such as one with rotary positions, stays as it is."""
    shape = {"q_num_heads": heads, "kv_num_heads": heads}

    def fused(op: Any, queries: Any, keys: Any, values: Any, mask: Any, by_head: ir.Value) -> Any:
        scale = by_head.producer().attributes.get_float("scale")  # type: ignore[union-attr]
        return op.Attention(queries, keys, values, mask, scale=scale, **shape)

    def fused_with_bias(op: Any, queries: Any, keys: Any, values: Any, bias: Any, mask: Any) -> Any:
        return op.Attention(queries, keys, values, op.Add(bias, mask), **shape)

    rules = [RewriteRule(_bert_attention, fused), RewriteRule(_mpnet_attention, fused_with_bias)]
    RewriteRuleSet(rules).apply_to_model(model)


def _bert_attention(op: Any, queries: Any, keys: Any, values: Any, mask: Any) -> Any:
    """As PyTorch exports it: an `Attention` already, but between steps that split and merge its heads."""
    by_head = op.Attention(_split(op, queries), _split(op, keys), _split(op, values), mask, _outputs=["by_head"])
    return _merge(op, by_head)


def _mpnet_attention(op: Any, queries: Any, keys: Any, values: Any, bias: Any, mask: Any) -> Any:
    """`softmax(q @ k / sqrt(size) + bias + mask) @ v`"""
    scores = op.Div(op.MatMul(_split(op, queries), _split(op, keys)), ANY_VALUE)
    weights = op.Softmax(op.Add(op.Add(scores, bias), mask))
    return _merge(op, op.MatMul(weights, _split(op, values)))


def _split(op: Any, states: Any) -> Any:
    return op.Transpose(op.Reshape(states, ANY_VALUE))


def _merge(op: Any, by_head: Any) -> Any:
    return op.Reshape(op.Transpose(by_head), ANY_VALUE)
