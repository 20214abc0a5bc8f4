"""The configurations of the quad model, and of an ensemble of them."""

from dataclasses import field
from typing import Any

from .configuration_base import ReviewConfig
from .heads_category import find_category_head
from .settings import QuadSettings

EXTRACTOR_NAMES = ("span_ranker", "one_asqp")


class DimASQPConfig(QuadSettings, ReviewConfig):
    """
    Args:
        va_head: `position`, `span_pair`, `span_pair_prior`, `opinion_guided`, or any registered name.
        prior_weight: The weight of the opinion prior's loss (Eq. 8).
        extractor: `span_ranker` or `one_asqp`.
        pointer_hidden_size: The width of the layer before `one_asqp`'s pointer, or 0 for none.

    The other fields are described in `QuadSettings` and `ReviewConfig`.
    """

    model_type = "dimasqp"
    chosen_by_data = (*ReviewConfig.chosen_by_data, "unlabelled", "implicit_aspects", "implicit_opinions")

    va_head: str = "opinion_guided"
    prior_weight: float = 0.3
    extractor: str = "span_ranker"
    pointer_hidden_size: int = 400

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version == 1:
            self.own_pieces, self.pointer_hidden_size = False, 0
        super().__post_init__(**kwargs)
        if self.extractor not in EXTRACTOR_NAMES:
            raise ValueError(f"There is no extractor {self.extractor!r}; there are {', '.join(EXTRACTOR_NAMES)}.")
        if self.extractor == "one_asqp" and self.category_head != "fixed":
            raise ValueError("one_asqp has its categories in its matrix, so it takes no other category_head.")
        if isinstance(self.categories, str) or len(set(self.categories)) < len(self.categories):
            raise ValueError(f"categories must be a list of distinct labels, not {self.categories!r}.")
        self.categories = list(self.categories)
        if not self.prior_weight >= 0:
            raise ValueError(f"prior_weight must be 0 or more, not {self.prior_weight}.")
        for name in (None, self.default_profile, *self.profiles):
            self.profile(name)  # which checks it

    @property
    def reads_names(self) -> bool:
        return find_category_head(self.category_head).reads_names


class DimASQPEnsembleConfig(DimASQPConfig):
    """`members` holds each member's config. Of the other fields, only the categories and the profiles are its own."""

    model_type = "dimasqp-ensemble"
    is_ensemble = True

    members: list[dict[str, Any]] = field(default_factory=list)

    def member_configs(self) -> list[DimASQPConfig]:
        return [DimASQPConfig.from_dict(dict(member)) for member in self.members]


__all__ = ["DimASQPConfig", "DimASQPEnsembleConfig"]
