"""The steps of the quad pipeline, which join a proposer to the decoder. They need no PyTorch."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .calls import ChunkedCalls, with_aspects
from .decoding import Candidate, decode, rate_aspect
from .profiles import Profile
from .proposers import Proposer, Request
from .text_categories import Categories, describe_categories, labels_of
from .text_pieces import Tokenizer

logger = logging.getLogger(__name__)

ASPECT_FLOOR = 0.005  # a given aspect is known to be there, so faint evidence counts

Found = list[tuple[str, list[Candidate]]]


class QuadCalls(ChunkedCalls):
    defaults: Mapping[str, Any] = {}  # the settings of a call that gives none

    def start(self, tokenizer: Tokenizer) -> None:
        self.proposer: Proposer = self.model.proposer(tokenizer)
        self.settle(None)
        if "va" in self.model.config.unlabelled:
            logger.warning("This model was trained without valence and arousal labels, so its quads have neither.")

    def __call__(self, inputs: Any, *, aspects: Sequence | None = None, **kwargs: Any) -> Any:
        """`aspects` is a list of strings for one text. For several it is one such list for each, or one for all."""
        if aspects is None:
            return super().__call__(inputs, **kwargs)
        if "va" in self.model.config.unlabelled:
            raise ValueError("This model was trained without valence and arousal labels, so it cannot rate aspects.")
        call, settings = super().__call__, {"threshold": ASPECT_FLOOR, **kwargs}
        return with_aspects(inputs, aspects, lambda texts, given: call(texts, **settings, aspects=given))

    def settle(self, batch_size: int | None, aspects: Any = None, **kwargs: Any) -> tuple[dict, dict, dict]:
        given = {name: value for name, value in kwargs.items() if value is not None}
        request, profile = self._choose(**{**self.defaults, **given})
        request = request._replace(batch_size=batch_size, autocast_dtype=self.autocast_dtype)
        return {}, {"request": request}, {"profile": profile, "aspects": aspects}

    def _choose(
        self,
        profile: str | None = None,
        categories: Categories | None = None,
        threshold: float | None = None,
        implicit_aspects: bool | None = None,
        implicit_opinions: bool | None = None,
        triplets: bool = False,
    ) -> tuple[Request, Profile]:
        config = self.model.config
        profile = config.default_profile if profile is None else profile
        settings = config.profile(profile).for_triplets() if triplets else config.profile(profile)
        overrides = {
            "threshold": threshold,
            "implicit_aspects": implicit_aspects,
            "implicit_opinions": implicit_opinions,
        }
        settings = replace(settings, **{key: x for key, x in overrides.items() if x is not None})
        if categories is None:
            return Request(settings.floor, profile), settings
        if not config.reads_names:
            raise ValueError(
                "This model knows only the categories that it was trained on. To name your own, use the general model."
            )
        described = describe_categories(categories)
        if len(labels_of(described)) < 2:
            raise ValueError("Name at least one category besides other.")
        return Request(settings.floor, profile, described), replace(settings, categories=None, category_shifts={})

    def preprocess(self, texts: list[str]) -> list[str]:
        return texts

    def forward(self, texts: list[str], request: Request) -> Found:
        """The proposer sees to devices and gradients, so the base class's wrapper has nothing to do."""
        return self._forward(texts, request)

    def _forward(self, texts: list[str], request: Request) -> Found:
        return list(zip(texts, self.proposer(texts, request), strict=True))

    def postprocess(self, found: Found, profile: Profile, aspects: Any = None) -> list[list[dict[str, Any]]]:
        if aspects is None:
            return [decode(text, candidates, profile) for text, candidates in found]
        return [[rate_aspect(text, name, candidates, profile) for name in next(aspects)] for text, candidates in found]
