"""What a report is told: the user's settings, and what finding the themes brought to light."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..data.sides import Cutoffs
from ..system.errors import InputError
from .dates import ORDERS
from .periods import Span, parse_span
from .ratings import Scale, parse_scale

if TYPE_CHECKING:
    from .columns import Columns

MAX_TOP = 1_000  # rows of a ranking


@dataclass(kw_only=True)
class ReportOptions:
    """Each field is a flag of `dimasqp report`, which docs/report.md explains. A mistake raises `InputError`."""

    date: str | None = None
    date_order: str | None = None
    period: str | None = None
    against: str | None = None
    by: str | Sequence[str] = ()
    rating: str | None = None
    rating_scale: str | Scale | None = None
    nps: bool = False
    ignore: str | Sequence[str] = ()
    show_contacts: bool = False
    title: str = "What the reviews say"
    complaint_below: float = Cutoffs.complaint_below
    praise_above: float = Cutoffs.praise_above
    min_score: float = Cutoffs.min_score
    top: int = 20

    def __post_init__(self) -> None:
        self.by, self.ignore = as_list(self.by), as_list(self.ignore)
        if not 1 <= self.complaint_below <= self.praise_above <= 9:
            raise InputError(
                f"--complaint-below ({self.complaint_below:g}) and --praise-above ({self.praise_above:g}) "
                "must be valences from 1 to 9, in that order"
            )
        if not 0 <= self.min_score <= 1:
            raise InputError("--min-score must be from 0 to 1")
        if not 1 <= self.top <= MAX_TOP:
            raise InputError(f"--top must be from 1 to {MAX_TOP:,}")
        if self.date_order not in (None, *ORDERS):
            raise InputError(f"--date-order must be one of {', '.join(ORDERS)}")
        needs = {"date_order": "date", "period": "date", "against": "period", "rating_scale": "rating", "nps": "rating"}
        for name, needed in needs.items():
            if getattr(self, name) and getattr(self, needed) is None:
                raise InputError(f"--{name.replace('_', '-')} needs --{needed}")
        self.columns()

    def cutoffs(self) -> Cutoffs:
        return Cutoffs(self.complaint_below, self.praise_above, self.min_score)

    def columns(self) -> "Columns":
        """Give it every record and call `finish`, to find a mistyped column or period before a model is loaded."""
        from .columns import Columns  # with NumPy, which --help does not wait for

        return Columns(self.by, self.date, self.rating, self.date_order, self._scale(), self.nps, *self._spans())

    def _scale(self) -> Scale | None:
        if self.rating_scale is None:
            return None
        typed = self.rating_scale if isinstance(self.rating_scale, str) else "..".join(map(str, self.rating_scale))
        scale = parse_scale(typed)
        if self.nps and scale not in ((0, 10), (1, 10)):
            raise InputError(f"--nps takes ratings from 0 to 10, and --rating-scale is {typed}")
        return scale

    def _spans(self) -> tuple[Span | None, Span | None]:
        period = None if self.period is None else parse_span(str(self.period), "--period")
        against = None if self.against is None else parse_span(str(self.against), "--against")
        if period and against and period.first <= against.last and against.first <= period.last:
            raise InputError(f"--period {period.name} and --against {against.name} overlap")
        return period, against


def as_list(value: str | Sequence[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else [str(each) for each in value or ()]


@dataclass
class Findings:
    """Themes are given as (side, name)."""

    proposed: set[tuple[str, str]] = field(default_factory=set)  # new, beside the user's codebook
    lacking: set[tuple[str, str]] = field(default_factory=set)  # for which the user's categories have no fitting name
    fits_badly: bool = False  # of the user's list of categories
    codebook: str | None = None  # the name of the codebook file beside the page
    corrections: str | None = None  # a sentence on what the corrections gained
