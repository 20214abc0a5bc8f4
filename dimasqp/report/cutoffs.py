"""What counts as a complaint and what as praise."""

from dataclasses import dataclass

from ..data.record import Quad

SIDES = ("complaint", "praise", "neutral", "unrated")
POLARITY_SIDES = {"negative": "complaint", "positive": "praise"}


@dataclass(frozen=True)
class Cutoffs:
    complaint_below: float = 4.5
    praise_above: float = 5.5
    min_score: float = 0.0  # a quad without a score always passes

    def side(self, quad: Quad) -> str:
        """One of `SIDES`: by valence, or by polarity where there is no valence."""
        if "valence" in quad:
            if quad["valence"] < self.complaint_below:
                return "complaint"
            return "praise" if quad["valence"] > self.praise_above else "neutral"
        if "polarity" in quad:
            return POLARITY_SIDES.get(quad["polarity"].lower(), "neutral")
        return "unrated"
