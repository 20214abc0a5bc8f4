"""The public models and VA heads. Importing them registers them with transformers."""

from dimasqp.model.heads_category import CategoryHead, register_category_head
from dimasqp.model.heads_va import (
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
from dimasqp.model.modeling_bidtree import BiDTreeForTokenClassification, BiDTreeOutput
from dimasqp.model.modeling_dimasqp import DimASQPModel, DimASQPOutput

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
