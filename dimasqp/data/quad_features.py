"""The `datasets` type of a column of quads. A key that a model leaves out is stored as `None`."""

import pyarrow as pa
from datasets import Features

from .arrow_quads import QUADS, QUADS_TYPE

QUAD_FEATURES = Features.from_arrow_schema(pa.schema({QUADS: QUADS_TYPE}))[QUADS]
