"""Whether an opinion is a complaint, praise or neutral: the one rule for training, scoring and reports."""

import re
from dataclasses import dataclass

from .record import Quad

SIDES = ("complaint", "praise", "neutral", "unrated")
COMPLAINT_BELOW, PRAISE_ABOVE = 4.5, 5.5
PLAIN_LIKING, PLAIN_DISLIKING = "plain liking", "plain disliking"  # the themes of verdicts that give no reason

# NEG, Negative, "very negative" and négatif are one label.
POLARITY = re.compile(
    r"(?:very[ _-])?(?:(?P<complaint>n[eé]g)|(?P<praise>pos)|(?P<neutral>neu)|(?P<mixed>conflict|mixed))\w*",
    re.IGNORECASE,
)


def stated_side(quad: Quad) -> str | None:
    """What a quad's polarity says: complaint, praise, neutral or mixed. `None` if it has none that is known."""
    match = POLARITY.fullmatch(quad.get("polarity", "").strip())
    return match.lastgroup if match else None


def side(quad: Quad, complaint_below: float = COMPLAINT_BELOW, praise_above: float = PRAISE_ABOVE) -> str:
    """One of `SIDES`: by valence, or by polarity where there is no valence."""
    if "valence" in quad:
        if quad["valence"] < complaint_below:
            return "complaint"
        return "praise" if quad["valence"] > praise_above else "neutral"
    stated = stated_side(quad) or "unrated"
    return "neutral" if stated == "mixed" else stated


@dataclass(frozen=True)
class Cutoffs:
    complaint_below: float = COMPLAINT_BELOW
    praise_above: float = PRAISE_ABOVE
    min_score: float = 0.0  # a quad without a score always passes

    def side(self, quad: Quad) -> str:
        return side(quad, self.complaint_below, self.praise_above)
