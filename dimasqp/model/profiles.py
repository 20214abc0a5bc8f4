"""The settings under which candidates are decoded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

FAINTEST_READING = 0.02  # the least probability that counts when opinions are scored


@dataclass(frozen=True)
class Profile:
    """
    Args:
        categories: The labels that a quad can get. With `None`, any that its candidate offers.
        threshold: The score that a quad must reach.
        triplet_threshold: The same in subtask 2, where the score has no category. With `None`, it is as for quads.
        implicit_aspects: Whether to return quads that have no aspect in the text.
        implicit_opinions: Whether to return quads that have no opinion in the text.
        category_shifts: What is added to a category's logit.
        va_shift: What is added to valence and to arousal, if anything.
        scoring: `quad` scores P(pair) x P(category), which suits exact matching. `opinion` scores the chance that there
            is an opinion here at all, whatever its category: see `decoding._score_opinions`. `pair` scores P(pair).
        unlabelled: Those of `aspect`, `opinion`, `arousal` and `va` that quads leave out.
        clear_side: Under `opinion`, the distance from neutral at which a valence costs no score.
        opinionless_odds: Under `opinion`, how much weight is left to "this text holds no opinion".
    """

    categories: Sequence[str] | None = None
    threshold: float = 0.5
    implicit_aspects: bool = True
    implicit_opinions: bool = True
    category_shifts: Mapping[str, float] = field(default_factory=dict)
    va_shift: Sequence[float] | None = None
    scoring: str = "quad"
    unlabelled: Sequence[str] = ()
    triplet_threshold: float | None = None
    clear_side: float = 1.5
    opinionless_odds: float = 0.2

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise ValueError(f"threshold must be between 0 and 1, not {self.threshold}.")
        if not 0 <= (self.triplet_threshold or 0) <= 1:
            raise ValueError(f"triplet_threshold must be between 0 and 1, not {self.triplet_threshold}.")
        if self.va_shift is not None and len(self.va_shift) != 2:
            raise ValueError(f"va_shift must be [valence, arousal], not {self.va_shift!r}.")
        if not (self.clear_side > 0 and 0 < self.opinionless_odds <= 1):
            raise ValueError("clear_side must be above 0, and opinionless_odds above 0 and at most 1.")
        if self.scoring not in ("quad", "pair", "opinion"):
            raise ValueError(f"scoring must be quad, pair or opinion, not {self.scoring!r}.")

    def for_triplets(self) -> "Profile":
        """The settings of subtask 2."""
        if self.triplet_threshold is None:
            return self
        scoring = "pair" if self.scoring == "quad" else self.scoring
        return replace(self, threshold=self.triplet_threshold, scoring=scoring)

    @property
    def floor(self) -> float:
        """The least probability of a candidate that can matter."""
        return min(self.threshold, FAINTEST_READING) if self.scoring == "opinion" else self.threshold


class ProfileSettings:
    """What a quad model's config works out from its fields, among which are those of a `Profile`."""

    categories: list[str]
    descriptions: dict[str, str]
    profiles: dict[str, dict[str, Any]]

    @property
    def described_categories(self) -> dict[str, str]:
        return {name: self.descriptions.get(name, "") for name in self.categories}

    def profile(self, name: str | None = None) -> Profile:
        """A corpus's profile, or the default one."""
        names = [setting.name for setting in fields(Profile) if setting.name != "categories"]
        default = Profile(**{setting: getattr(self, setting) for setting in names})
        if name is None:
            return default
        if name not in self.profiles:
            known = f"it has {', '.join(self.profiles)}" if self.profiles else "only a model of several corpora has any"
            raise ValueError(f"This model has no profile {name!r}; {known}.")
        if unknown := self.profiles[name].keys() - {"categories", *names}:
            raise ValueError(f"A profile has no setting {min(unknown)!r}.")
        return replace(default, **self.profiles[name])
