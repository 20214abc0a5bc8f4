"""What a label says about valence when it has no full valence and arousal."""

from ..data import Quad
from ..data.sides import side, stated_side

# The ranges stop short of the sides' cut-offs, since a prediction would otherwise come to rest on one.
RANGES = {"complaint": (1.0, 4.0), "neutral": (4.6, 5.4), "praise": (6.0, 9.0)}


def valence_range(quad: Quad) -> tuple[float, float] | None:
    """The least and the greatest valence that agree with a quad. A polarity such as `conflict` says nothing."""
    if "valence" in quad:
        return quad["valence"], quad["valence"]
    return RANGES.get(stated_side(quad) or "")


def is_complaint(quad: Quad) -> bool:
    return side(quad) == "complaint"
