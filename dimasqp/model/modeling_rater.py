"""The rater: an encoder that reads a text for one marked aspect, and a head that gives its valence and arousal."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Unpack

import torch
from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import ModelOutput, can_return_tuple

from .analyser import RatingAnalyser
from .card_text import rater_card
from .configuration_rater import RaterConfig, RaterEnsembleConfig
from .heads_va import mlp
from .modeling_base import ReviewModel
from .modeling_ensemble import Ensemble
from .modeling_inputs import EncoderOptions
from .text_batches import batch_windows, collate, token_budget
from .text_marking import Question, mark

HEAD_SIZE = 256


@dataclass
class RaterOutput(ModelOutput):
    """
    Args:
        loss: The mean squared Euclidean error, which is the square of subtask 1's score.
        va: `[B, 2]`, valence and arousal on [1, 9], before the config's `va_lines`.
        hidden_states, attentions: The encoder's, by token, if they were asked for.
    """

    loss: Tensor | None = None
    va: Tensor | None = None
    hidden_states: tuple[Tensor, ...] | None = None
    attentions: tuple[Tensor, ...] | None = None


class Rater(ReviewModel):
    """Rates given aspects. Use it as `pipeline("dimasqp", model=...)(text, aspects=[...])`."""

    config_class = RaterConfig
    base_model_prefix = "rater"
    analyser_class = RatingAnalyser
    write_card = staticmethod(rater_card)

    def __init__(self, config: RaterConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder = self.build_encoder(encoder)
        self.head = mlp(2 * config.encoder_config.hidden_size, HEAD_SIZE, 2)
        self.post_init()

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        aspect_mask: Tensor | None = None,
        labels: Tensor | None = None,
        inputs_embeds: Tensor | None = None,
        **options: Unpack[EncoderOptions],
    ) -> RaterOutput:
        """
        Args:
            input_ids, attention_mask: `[B, L]`, windows as `text_marking.mark` lays them out.
            aspect_mask: `[B, L]`, true for the aspect and its brackets.
            labels: `[B, 2]`, valence and arousal.
            inputs_embeds: `[B, L, E]`, in place of `input_ids`.
            options: `return_dict`, and those of `EncoderOptions`, such as `output_hidden_states`.
        """
        if aspect_mask is None:
            raise ValueError(
                "This model reads a text with one aspect marked, not a tokenizer's own output. "
                'Call pipeline("dimasqp", ...)(text, aspects=["soup"]).'
            )
        states, attention_mask, extras = self.read(input_ids, attention_mask, inputs_embeds, options)
        with torch.autocast(states.device.type, enabled=False):  # bf16 would round VA to steps of 0.03
            states = states.to(self.get_input_embeddings().weight.dtype)
            features = torch.cat([_mean_state(states, aspect_mask), _mean_state(states, attention_mask)], -1)
            va = 8 * self.head(features).sigmoid() + 1
            return RaterOutput(None if labels is None else (va - labels).square().sum(-1).mean(), va, **extras)

    @torch.no_grad()
    def estimate(
        self,
        questions: Sequence[Question],
        tokenizer: PreTrainedTokenizerBase,
        corpus: str | None = None,
        batch_size: int | None = None,
        autocast_dtype: torch.dtype | None = None,
    ) -> list[list[float]]:
        """Each question's VA, as the mean over its windows. The config's lines are yet to be applied."""
        windows = mark(questions, tokenizer, self.config)
        answers: list[list[list[float]]] = [[] for _ in questions]
        lengths = [len(window.input_ids) for window in windows]
        for batch in batch_windows(windows, lengths, token_budget(self.device.type), batch_size):
            inputs = collate_marked([window._asdict() for window in batch], tokenizer.pad_token_id)
            with torch.autocast(self.device.type, autocast_dtype) if autocast_dtype else nullcontext():
                output = self(**{name: tensor.to(self.device) for name, tensor in inputs.items()}, return_dict=True)
            for window, va in zip(batch, output.va.tolist(), strict=True):
                answers[window.question_index].append(va)
        return list(map(mean_va, answers))


class RaterEnsemble(Ensemble):
    """The mean of several raters, each on its own lines. It has no `forward`: use it through the pipeline."""

    config_class = RaterEnsembleConfig
    member_class = Rater
    analyser_class = RatingAnalyser
    write_card = staticmethod(rater_card)

    def estimate(
        self, questions: Sequence[Question], tokenizer: Any, corpus: str | None = None, **options: Any
    ) -> list[list[float]]:
        votes = [
            [member.config.correct(va, corpus) for va in member.estimate(questions, own_tokenizer, **options)]
            for member, own_tokenizer in zip(self.members, self.tokenizers, strict=True)
        ]
        return list(map(mean_va, zip(*votes, strict=True)))


def collate_marked(rows: Sequence[dict[str, Any]], pad_token_id: int) -> dict[str, Tensor]:
    return collate(rows, pad_token_id, aspect_mask=False, labels=0.0)


def mean_va(ratings: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(dimension) for dimension in zip(*ratings, strict=True)]


def _mean_state(states: Tensor, mask: Tensor) -> Tensor:
    weights = mask[..., None].to(states.dtype)
    return (states * weights).sum(1) / weights.sum(1).clamp(min=1)


__all__ = ["Rater", "RaterEnsemble", "RaterOutput"]
