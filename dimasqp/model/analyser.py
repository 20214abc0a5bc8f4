"""An analyser takes a list of texts through a model, and gives each one's answers.

Nothing here needs PyTorch or transformers, which take seconds to import, so the commands run an export without them.
"""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from inspect import signature
from typing import Any, cast

import numpy as np

from .decoding import NEUTRAL, decode, rate_aspects
from .proposers import Proposer, Request, WindowProposer
from .settings import Profile
from .text_categories import Categories, describe_categories, labels_of
from .text_marking import Question, to_rating

logger = logging.getLogger(__name__)

ASPECT_FLOOR = 0.005  # a given aspect is known to be there, so faint evidence counts

Answers = list[dict[str, Any]]  # one text's quads, ratings or terms
Aspects = Sequence[Sequence[str | None]]  # for each text


class Analyser:
    """Each kind of model names its subclass as `analyser_class`. The model is in PyTorch, or an ONNX export."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.backend, self.precision, self.device = "torch", "fp32", "cpu"  # as `open_model` chose them
        self.autocast_dtype: Any = None  # the encoder's reduced precision
        self.defaults: Mapping[str, Any] = {}  # the settings of a call that gives none

    @property
    def config(self) -> Any:
        return self.model.config

    def __call__(self, texts: Sequence[str], **settings: Any) -> list[Answers]:
        """The texts are batched by length, all at once, so they should be one of `text_batches.chunks`."""
        raise NotImplementedError

    def settle(self, **settings: Any) -> Any:
        """What a call with these settings would do. Raises if they do not suit the model."""
        raise NotImplementedError

    def given(self, settings: Mapping[str, Any], only: Collection[str]) -> dict[str, Any]:
        """A call's settings over the defaults. `None` stands for no setting."""
        both = [*self.defaults.items(), *settings.items()]
        given = {name: value for name, value in both if value is not None}
        if refused := given.keys() - only:
            known = ", ".join(only)
            raise ValueError(f"This model {self.config.purpose}, and takes no {min(refused)}. Its settings: {known}.")
        return given


class QuadAnalyser(Analyser):
    """Joins a proposer to the decoder. Given `aspects`, it rates those in place of finding quads."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        super().__init__(model, tokenizer)
        self.proposer: Proposer = model.proposer(tokenizer)
        if "va" in self.config.unlabelled:
            logger.warning("This model was trained without valence and arousal labels, so its quads have neither.")

    def __call__(self, texts: Sequence[str], aspects: Aspects | None = None, **settings: Any) -> list[Answers]:
        request, profile = self.settle(aspects, **settings)
        proposed = self.proposer(texts, request)
        if aspects is None:
            in_box = request.box is not None
            return [decode(text, found, profile, in_box) for text, found in zip(texts, proposed, strict=True)]
        return [
            rate_aspects(text, names, candidates, profile)
            for text, names, candidates in zip(texts, aspects, proposed, strict=True)
        ]

    def settle(self, aspects: Aspects | None = None, **settings: Any) -> tuple[Request, Profile]:
        if aspects is not None:
            if "va" in self.config.unlabelled:
                raise ValueError(
                    "This model was trained without valence and arousal labels, so it cannot rate aspects."
                )
            settings.setdefault("threshold", ASPECT_FLOOR)
        return self._choose(**self.given(settings, only=QUAD_SETTINGS))

    def _choose(
        self,
        profile: str | None = None,
        categories: Categories | None = None,
        threshold: float | None = None,
        implicit_aspects: bool | None = None,
        implicit_opinions: bool | None = None,
        triplets: bool = False,
        batch_size: int | None = None,
        vectors: bool = False,
        box: str | None = None,
    ) -> tuple[Request, Profile]:
        name = self.config.default_profile if profile is None else profile
        chosen = self.config.profile(name)
        if triplets:
            chosen = chosen.for_triplets()
        if box is not None:
            self._check_box(box)
            chosen = replace(chosen, implicit_opinions=True)  # a bare item takes its side from the box
        asked = {"threshold": threshold, "implicit_aspects": implicit_aspects, "implicit_opinions": implicit_opinions}
        chosen = replace(chosen, **{setting: value for setting, value in asked.items() if value is not None})
        described = None
        if categories is not None:
            described = self._own_categories(categories)
            chosen = replace(chosen, categories=None, category_shifts={})
        if vectors and not self.config.keeps_vectors:
            raise ValueError("This model has no vectors. The general models have, and so do those trained from them.")
        return Request(chosen.floor, name, described, batch_size, self.autocast_dtype, vectors, box), chosen

    def _check_box(self, box: str) -> None:
        if not self.config.boxes:
            raise ValueError("This model has not learnt what a box asks for. The general models have.")
        if box not in self.config.boxes:
            raise ValueError(f"box must be {' or '.join(self.config.boxes)}, not {box!r}.")

    def name_weights(self, categories: Categories) -> np.ndarray:
        """The weights with which `vectors.filing_logits` files opinions under these categories, as a call would."""
        request, _ = self.settle(categories=categories, vectors=True)
        return cast(WindowProposer, self.proposer).name_weights(request.categories or {}, request)

    def _own_categories(self, categories: Categories) -> dict[str, str]:
        if not self.config.reads_names:
            raise ValueError(
                "This model knows only the categories that it was trained on. To name your own, use the general model."
            )
        described = describe_categories(categories)
        if len(labels_of(described)) < 2:
            raise ValueError("Name at least one category besides other.")
        return described


QUAD_SETTINGS = list(signature(QuadAnalyser._choose).parameters)[1:]


class RatingAnalyser(Analyser):
    """Asks a rater for the valence and arousal of each given aspect. A blank text is neutral."""

    def __call__(self, texts: Sequence[str], aspects: Aspects | None = None, **settings: Any) -> list[Answers]:
        if aspects is None:
            raise ValueError('This model only rates given aspects. Name them, as in aspects=["soup"].')
        profile, batch_size = self.settle(**settings)
        asked = [[Question(text, name) for name in names] for text, names in zip(texts, aspects, strict=True)]
        distinct = list(dict.fromkeys(question for own in asked for question in own if question.text.strip()))
        options = {"batch_size": batch_size, "autocast_dtype": self.autocast_dtype}
        estimates = self.model.estimate(distinct, self.tokenizer, profile, **options)
        ratings = {question: self.config.correct(va, profile) for question, va in zip(distinct, estimates, strict=True)}
        return [[to_rating(question, ratings.get(question, [NEUTRAL, NEUTRAL])) for question in own] for own in asked]

    def settle(self, aspects: Aspects | None = None, **settings: Any) -> tuple[str | None, int | None]:
        """Returns the profile's name, and the batch size."""
        given = self.given(settings, only=["profile", "batch_size"])
        profile = given.get("profile", self.config.default_profile)
        self.config.lines(profile)  # which checks the name
        return profile, given.get("batch_size")
