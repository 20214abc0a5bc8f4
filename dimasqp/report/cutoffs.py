"""A report's limits: what counts as a complaint, what as praise, and how sure the model must be."""

from dataclasses import dataclass

from ..data.record import Quad
from ..data.sides import COMPLAINT_BELOW, PRAISE_ABOVE, side


@dataclass(frozen=True)
class Cutoffs:
    complaint_below: float = COMPLAINT_BELOW
    praise_above: float = PRAISE_ABOVE
    min_score: float = 0.0  # a quad without a score always passes

    def side(self, quad: Quad) -> str:
        return side(quad, self.complaint_below, self.praise_above)
