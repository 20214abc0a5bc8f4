"""The quad model: an encoder, an extractor and a VA head."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

import torch
from torch import Tensor
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from .configuration_dimasqp import DimASQPConfig
from .encoding import text_tokens
from .extraction import PADDING, UNLABELLED, Gold, Tokens
from .model_card import quad_card
from .modeling_base import ReviewModel, copy_rows
from .one_asqp import OneASQP
from .pipeline_dimasqp import DimASQPPipeline
from .span_ranker import SpanRanker
from .va_heads import build_va_head


@dataclass
class DimASQPOutput(ModelOutput):
    """The proposed quads of each window or, given labels, the loss and the VA of the gold quads.

    Args:
        loss: A scalar.
        quad_spans: `[B, Q, 4]`, the inclusive token indices of aspect and opinion. Position 1 is implicit.
        quad_mask: `[B, Q]`, false for padding.
        categories: `[B, Q]`, indices into `config.categories`.
        scores: `[B, Q]`, on [0, 1].
        va: `[B, Q, 2]`, valence and arousal on [1, 9].
    """

    loss: Tensor | None = None
    quad_spans: Tensor | None = None
    quad_mask: Tensor | None = None
    categories: Tensor | None = None
    scores: Tensor | None = None
    va: Tensor | None = None


class DimASQPModel(ReviewModel):
    """Finds (aspect, category, opinion, VA) quads in token windows. `pipeline("dimasqp")` does so in text.

    ```python
    model = DimASQPModel.from_encoder("FacebookAI/roberta-base", categories=["FOOD#QUALITY", "SERVICE#GENERAL"])
    ```
    """

    config_class = DimASQPConfig
    base_model_prefix = "dimasqp"
    custom_pipelines: ClassVar[dict[str, dict[str, Any]]] = {
        "dimasqp": {"impl": f"pipeline_dimasqp.{DimASQPPipeline.__name__}", "pt": ["AutoModel"], "type": "text"}
    }

    def __init__(self, config: DimASQPConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder = self.build_encoder(encoder)
        self.extractor = self._build_extractor()
        self.va_head = build_va_head(config.va_head, config.encoder_config.hidden_size, config.prior_weight)
        self.post_init()

    def _build_extractor(self) -> SpanRanker | OneASQP:
        hidden_size, categories = self.config.encoder_config.hidden_size, self.config.categories or [""]
        if self.config.extractor == "one_asqp":
            return OneASQP(hidden_size, categories, self.config.pointer_hidden_size)
        return SpanRanker(hidden_size, categories)

    def model_card(self, repo_id: str) -> str:
        return quad_card(self.config, repo_id)

    def add_categories(self, categories: Iterable[str]) -> None:
        """Append the categories that are new, in any letter case. The old ones keep their weights."""
        known = {label.lower(): label for label in self.config.categories}
        for label in categories:
            known.setdefault(label.lower(), label)
        self.config.categories = list(known.values())
        self.extractor = copy_rows(self.extractor, self._build_extractor().to(self.device, self.dtype))

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        word_starts: Tensor | None = None,
        word_ends: Tensor | None = None,
        span_labels: Tensor | None = None,
        category_labels: Tensor | None = None,
        va_labels: Tensor | None = None,
        threshold: float | Tensor | None = None,
    ) -> DimASQPOutput:
        """
        Args:
            input_ids, attention_mask: `[B, L]`, windows laid out as `[CLS] [SEP] text [SEP]`.
            word_starts, word_ends: `[B, L]`, the tokens at which a term may start and end; by default all the text's.
            span_labels: `[B, Q, 4]`, as `quad_spans`. A term that is not labelled is -1, and padding is -100.
            category_labels: `[B, Q]`, -1 where not labelled.
            va_labels: `[B, Q, 2]`, NaN where not labelled.
            threshold: Proposals that cannot reach it are left out, but for each window's best. Default: the config's.
        """
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        states = self.encoder(input_ids=input_ids, attention_mask=mask).last_hidden_state
        if word_starts is None or word_ends is None:
            word_starts = word_ends = text_tokens(mask)
        tokens = Tokens(states.to(self.get_input_embeddings().weight.dtype), mask.bool(), word_starts, word_ends)
        # The heads are small, and bf16 would round VA to steps of 0.03.
        with torch.autocast(states.device.type, enabled=False):
            if span_labels is not None:
                return self._learn(tokens, span_labels, category_labels, va_labels)
            return self._propose(tokens, self.config.threshold if threshold is None else threshold)

    def _learn(self, tokens: Tokens, spans: Tensor, categories: Tensor | None, va: Tensor | None) -> DimASQPOutput:
        mask = spans[..., 0] != PADDING
        if categories is None:
            categories = torch.full_like(spans[..., 0], UNLABELLED)
        if va is None:
            va = tokens.states.new_full((*mask.shape, 2), torch.nan)
        rated, target = mask & ~va.isnan().any(-1), va - va.new_tensor(self.config.va_shift or 0)
        head = self.va_head(tokens.states, spans, rated, target.nan_to_num())
        loss = self.extractor.loss(tokens, Gold(spans, categories, mask)) + self.extractor.va_weight * head["loss"]
        return DimASQPOutput(loss=loss, va=self._shifted(head["va"], rated))

    def _propose(self, tokens: Tokens, threshold: float | Tensor) -> DimASQPOutput:
        quads = self.extractor.propose(tokens, threshold)
        va = self._shifted(self.va_head(tokens.states, quads.spans, quads.mask)["va"], quads.mask)
        return DimASQPOutput(
            quad_spans=quads.spans, quad_mask=quads.mask, categories=quads.categories, scores=quads.scores, va=va
        )

    def _shifted(self, va: Tensor, mask: Tensor) -> Tensor:
        shift = self.config.va_shift
        return (va + va.new_tensor(shift)).clamp(1, 9) * mask[..., None] if shift else va


__all__ = ["DimASQPModel", "DimASQPOutput"]
