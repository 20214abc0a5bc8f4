"""The `datasets` type of a column of quads. A key that a model leaves out is stored as `None`."""

from datasets import List, Value

QUAD_FEATURES = List(
    {
        **dict.fromkeys(("aspect", "category", "opinion"), Value("string")),
        **dict.fromkeys(("valence", "arousal", "score"), Value("float64")),
        **dict.fromkeys(("aspect_span", "opinion_span"), List(Value("int64"))),
    }
)
