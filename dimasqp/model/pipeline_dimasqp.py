"""`pipeline("dimasqp")`: text in, quads out."""

import logging
from collections.abc import Sequence
from typing import Any

from .decoding import Candidate, rate_aspect, read_candidates, select, to_quad
from .encoding import collate_inputs, encode
from .pipeline_base import ReviewPipeline, is_one_text

logger = logging.getLogger(__name__)

ASPECT_THRESHOLD = 0.005  # a given aspect is known to be there, so faint evidence counts


class DimASQPPipeline(ReviewPipeline):
    """
    ```python
    analyse = pipeline("dimasqp", model="runs/restaurant")
    analyse("The soup was cold.")                    # quads
    analyse("The soup was cold.", aspects=["soup"])  # valence and arousal for each given aspect
    ```

    `threshold`, `implicit_aspects` and `implicit_opinions` override the config's, here or in a call.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "va" in self.model.config.unlabelled:
            logger.warning("This model was trained without valence and arousal labels, so its quads have neither.")

    def __call__(self, inputs: Any, *, aspects: Sequence | None = None, **kwargs: Any) -> Any:
        """`aspects` is a list of strings for one text. For several it is one such list for each, or one for all."""
        if aspects is None:
            return super().__call__(inputs, **kwargs)
        if "va" in self.model.config.unlabelled:
            raise ValueError("This model was trained without valence and arousal labels, so it cannot rate aspects.")
        if isinstance(aspects, str):
            raise TypeError(f"aspects must be a list, such as [{aspects!r}].")
        single = is_one_text(inputs)
        texts = [inputs] if single else list(inputs)
        shared = all(aspect is None or isinstance(aspect, str) for aspect in aspects)
        given = [aspects] * len(texts) if shared else aspects
        if len(given) != len(texts):
            raise ValueError(f"There are {len(texts)} texts but {len(given)} lists of aspects.")
        found = super().__call__(iter(texts), **{"threshold": ASPECT_THRESHOLD, **kwargs}, _candidates=True)
        ratings = [
            [rate_aspect(text, aspect, candidates) for aspect in names]
            for names, (text, candidates) in zip(given, found, strict=True)
        ]
        return ratings[0] if single else ratings

    def _sanitize_parameters(
        self,
        threshold: float | None = None,
        implicit_aspects: bool | None = None,
        implicit_opinions: bool | None = None,
        _candidates: bool | None = None,
    ) -> tuple[dict, dict, dict]:
        if threshold is not None and not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be between 0 and 1, not {threshold}.")
        after = {"implicit_aspects": implicit_aspects, "implicit_opinions": implicit_opinions, "raw": _candidates}
        during = {} if threshold is None else {"threshold": threshold}
        return {}, during, during | {name: value for name, value in after.items() if value is not None}

    def preprocess(self, texts: list[str], batch_size: int | None = None) -> dict[str, Any]:
        config = self.model.config
        windows = encode(texts, self.tokenizer, config.max_tokens, config.lowercase, config.null_token_id)
        batches = self.batch(windows, [len(window.input_ids) for window in windows], batch_size)
        inputs = [
            collate_inputs([window.inputs() for window in batch], self.tokenizer.pad_token_id) for batch in batches
        ]
        return {"texts": texts, "windows": batches, "inputs": inputs}

    def postprocess(self, chunk: dict[str, Any], raw: bool = False, **overrides: Any) -> list[Any]:
        found: list[list[Candidate]] = [[] for _ in chunk["texts"]]
        for windows, output in zip(chunk["windows"], chunk["outputs"], strict=True):
            for window, candidates in zip(windows, read_candidates(windows, output), strict=True):
                found[window.text_index] += candidates
        if raw:
            return list(zip(chunk["texts"], found, strict=True))
        config = self.model.config
        threshold, implicit_aspects, implicit_opinions = (
            overrides.get(name, getattr(config, name))
            for name in ("threshold", "implicit_aspects", "implicit_opinions")
        )
        # A kind of term that was never labelled is learnt as an implicit one.
        implicit_aspects |= "aspect" in config.unlabelled
        implicit_opinions |= "opinion" in config.unlabelled

        def wanted(quad: Candidate) -> bool:
            allowed = (implicit_aspects or quad.aspect) and (implicit_opinions or quad.opinion)
            return bool(allowed) and quad.score >= threshold

        categories, unlabelled = config.categories, config.unlabelled
        return [
            [to_quad(text, quad, categories, unlabelled) for quad in select(filter(wanted, candidates))]
            for text, candidates in zip(chunk["texts"], found, strict=True)
        ]


__all__ = ["DimASQPPipeline"]
