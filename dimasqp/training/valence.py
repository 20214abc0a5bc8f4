"""What a label says about valence when it has no full valence and arousal."""

from ..data import Quad

COMPLAINT_BELOW = 4.5  # as in the report
# The sides stop short of the report's cut-offs, since a prediction would otherwise come to rest on one.
NEGATIVE, NEUTRAL, POSITIVE = (1.0, 4.0), (4.6, 5.4), (6.0, 9.0)
RANGES = {
    "negative": NEGATIVE,
    "neg": NEGATIVE,
    "neutral": NEUTRAL,
    "neu": NEUTRAL,
    "positive": POSITIVE,
    "pos": POSITIVE,
}


def valence_range(quad: Quad) -> tuple[float, float] | None:
    """The least and the greatest valence that agree with a quad. A polarity such as `conflict` says nothing."""
    if "valence" in quad:
        return quad["valence"], quad["valence"]
    return RANGES.get(quad.get("polarity", "").strip().lower())


def is_complaint(quad: Quad) -> bool:
    bounds = valence_range(quad)
    return bounds is not None and bounds[1] < COMPLAINT_BELOW
