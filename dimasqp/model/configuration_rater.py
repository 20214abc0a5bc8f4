"""The configurations of the rater, which gives valence and arousal to given aspects, and of an ensemble of raters."""

from dataclasses import field
from typing import Any, ClassVar

from .configuration_base import ReviewConfig

Line = list[float]  # a slope and an intercept
UNCHANGED = [1.0, 0.0]


class RaterConfig(ReviewConfig):
    """
    Args:
        va_lines: For valence and for arousal, the `[slope, intercept]` that corrects the network's answer.
        profiles: For a model of several corpora, each one's own `va_lines`, under that key.
        default_profile: The profile of a call that names none.

    The other fields are described in `ReviewConfig`.
    """

    model_type = "dimasqp-rater"
    subtasks = (1,)
    purpose = "only rates given aspects"
    unlabelled: ClassVar[tuple[str, ...]] = ()  # it only learns from both valence and arousal

    own_pieces: bool = True
    va_lines: list[Line] = field(default_factory=lambda: [list(UNCHANGED), list(UNCHANGED)])
    profiles: dict[str, dict[str, Any]] = field(default_factory=dict)
    default_profile: str | None = None

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        for name in (None, self.default_profile, *self.profiles):
            if list(map(len, self.lines(name))) != [2, 2]:
                raise ValueError("va_lines must hold a [slope, intercept] for valence and one for arousal.")

    def lines(self, profile: str | None = None) -> list[Line]:
        if profile is None:
            return self.va_lines
        if profile not in self.profiles:
            known = f"it has {', '.join(self.profiles)}" if self.profiles else "only a model of several corpora has any"
            raise ValueError(f"This model has no profile {profile!r}; {known}.")
        return self.profiles[profile].get("va_lines", self.va_lines)

    def correct(self, va: list[float], corpus: str | None) -> list[float]:
        """Valence and arousal on the corpus's lines or, if it has none, the default ones."""
        lines = self.lines(corpus if corpus in self.profiles else None)
        corrected = [slope * value + intercept for value, (slope, intercept) in zip(va, lines, strict=True)]
        return [min(max(value, 1.0), 9.0) for value in corrected]


class RaterEnsembleConfig(RaterConfig):
    """`members` holds each member's config. Of the other fields, only the lines and the profiles are its own."""

    model_type = "dimasqp-rater-ensemble"
    is_ensemble = True

    members: list[dict[str, Any]] = field(default_factory=list)

    def member_configs(self) -> list[RaterConfig]:
        return [RaterConfig.from_dict(dict(member)) for member in self.members]


__all__ = ["RaterConfig", "RaterEnsembleConfig"]
