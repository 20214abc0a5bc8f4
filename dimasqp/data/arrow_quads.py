"""A column of quads in Arrow, as `ArrowPredictor` and Parquet files hold it."""

from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from .quads import QUADS, TERMS

QUAD_FIELDS = {
    **dict.fromkeys(("aspect", "category", "opinion"), pa.string()),
    **dict.fromkeys(("valence", "arousal", "score"), pa.float64()),
    **dict.fromkeys(("aspect_span", "opinion_span"), pa.list_(pa.int64())),
}
QUADS_TYPE = pa.list_(pa.struct(QUAD_FIELDS))
VECTOR_FIELDS = {"model": pa.string(), "vector": pa.binary()}
QUADS_WITH_VECTORS_TYPE = pa.list_(pa.struct(QUAD_FIELDS | VECTOR_FIELDS))
NO_TERMS: dict[str, str] = dict.fromkeys(TERMS, "")


def stored_quad(quad: Mapping[str, Any]) -> dict[str, Any]:
    """Arrow stores an absent key as null. A null term is implicit, so a term that is not labelled is stored empty."""
    return {**NO_TERMS, **quad}


def holds_quads(schema: pa.Schema) -> bool:
    """Whether a table has the column, and not merely another of that name."""
    if schema.names.count(QUADS) != 1:
        return False
    item = getattr(schema.field(QUADS).type, "value_type", pa.null())
    return pa.types.is_struct(item) and any(field.name in TERMS for field in item)
