"""The public models and VA heads. Importing them registers them with transformers."""

from dimasqp.model.category_heads import CategoryHead, register_category_head
from dimasqp.model.modeling_bidtree import BiDTreeForTokenClassification, BiDTreeOutput
from dimasqp.model.modeling_dimasqp import DimASQPModel, DimASQPOutput
from dimasqp.model.va_heads import (
    OpinionGuidedHead,
    PositionHead,
    SpanPairHead,
    SpanPairPriorHead,
    VAHead,
    VAHeadOutput,
    pair_features,
    pool_spans,
    register_va_head,
)

__all__ = [
    "BiDTreeForTokenClassification",
    "BiDTreeOutput",
    "CategoryHead",
    "DimASQPModel",
    "DimASQPOutput",
    "OpinionGuidedHead",
    "PositionHead",
    "SpanPairHead",
    "SpanPairPriorHead",
    "VAHead",
    "VAHeadOutput",
    "pair_features",
    "pool_spans",
    "register_category_head",
    "register_va_head",
]
