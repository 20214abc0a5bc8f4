"""The configuration of the quad model."""

from dataclasses import field
from typing import Any

from .configuration_base import ReviewConfig

EXTRACTOR_NAMES = ("span_ranker", "one_asqp")


class DimASQPConfig(ReviewConfig):
    """
    Args:
        categories: The labels that a quad can get. With none, quads have no `category`.
        va_head: `position`, `span_pair`, `span_pair_prior`, `opinion_guided`, or any registered name.
        prior_weight: The weight of the opinion prior's loss (Eq. 8).
        extractor: `span_ranker` or `one_asqp`.
        pointer_hidden_size: The width of the layer before `one_asqp`'s pointer, or 0 for none.
        threshold: The score that a quad must reach. Training chooses it and the next two on validation data.
        implicit_aspects: Whether to return quads that have no aspect in the text.
        implicit_opinions: Whether to return quads that have no opinion in the text.
        va_shift: What is added to the VA head's valence and arousal, if anything.
        unlabelled: Those of `aspect`, `opinion` and `va` that the training data never had. Quads leave them out.

    The other fields are described in `ReviewConfig`.
    """

    model_type = "dimasqp"

    categories: list[str] = field(default_factory=list)
    va_head: str = "opinion_guided"
    prior_weight: float = 0.3
    extractor: str = "span_ranker"
    pointer_hidden_size: int = 400
    threshold: float = 0.5
    implicit_aspects: bool = True
    implicit_opinions: bool = True
    va_shift: list[float] | None = None
    unlabelled: list[str] = field(default_factory=list)

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version == 1:
            self.pointer_hidden_size = 0
        super().__post_init__(**kwargs)
        if self.extractor not in EXTRACTOR_NAMES:
            raise ValueError(f"There is no extractor {self.extractor!r}; there are {', '.join(EXTRACTOR_NAMES)}.")
        if isinstance(self.categories, str) or len(set(self.categories)) < len(self.categories):
            raise ValueError(f"categories must be a list of distinct labels, not {self.categories!r}.")
        self.categories = list(self.categories)
        if not 0 <= self.threshold <= 1:
            raise ValueError(f"threshold must be between 0 and 1, not {self.threshold}.")
        if self.va_shift is not None and len(self.va_shift) != 2:
            raise ValueError(f"va_shift must be [valence, arousal], not {self.va_shift!r}.")
        if not self.prior_weight >= 0:
            raise ValueError(f"prior_weight must be 0 or more, not {self.prior_weight}.")


__all__ = ["DimASQPConfig"]
