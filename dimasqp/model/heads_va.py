"""The valence-arousal heads of "Opinion as Prior" (Wu, Yang and Ming, 2026). Equation numbers are the paper's.

Shapes: B texts, L tokens, H hidden units, Q quads. A quad's spans are the inclusive token indices
(aspect start, aspect end, opinion start, opinion end).
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from transformers.utils import ModelOutput

from .text_windows import FIRST_TEXT_INDEX, NULL_SLOT


@dataclass
class VAHeadOutput(ModelOutput):
    """`va` and `va_prior` are `[B, Q, 2]`, on [1, 9], and zero for padded quads."""

    loss: Tensor | None = None
    va: Tensor | None = None
    va_prior: Tensor | None = None


def span_tokens(spans: Tensor, length: int) -> Tensor:
    """Which tokens each inclusive span covers: `[B, Q, 2]` to `[B, Q, L]`."""
    positions = torch.arange(length, device=spans.device)
    return (positions >= spans[..., :1]) & (positions <= spans[..., 1:])


def _redirect(spans: Tensor, null_slot: int, first_text_index: int) -> Tensor:
    return torch.where(spans[..., :1] < first_text_index, null_slot, spans)


def pool_spans(
    hidden_states: Tensor, spans: Tensor, *, null_slot: int = NULL_SLOT, first_text_index: int = FIRST_TEXT_INDEX
) -> Tensor:
    """The mean state of each inclusive span (Eq. 2): `[B, L, H]` and `[B, Q, 2]` to `[B, Q, H]`.

    A span that starts before `first_text_index` is implicit, and is read from `null_slot`.
    """
    weights = span_tokens(_redirect(spans, null_slot, first_text_index), hidden_states.shape[1]).to(hidden_states.dtype)
    return (weights / weights.sum(-1, keepdim=True).clamp(min=1)) @ hidden_states


def pair_features(aspect: Tensor, opinion: Tensor) -> Tensor:
    """`[h_a; h_o; h_a * h_o]`: two of `[..., H]` to `[..., 3H]`."""
    return torch.cat([aspect, opinion, aspect * opinion], dim=-1)


def mlp(*sizes: int, activation: type[nn.Module] = nn.GELU) -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(sizes[:-1]):
        layers += [nn.Linear(inputs, outputs), activation(), nn.Dropout(0.1)]
    return nn.Sequential(*layers, nn.Linear(sizes[-2], sizes[-1]))


def _to_range(logits: Tensor) -> Tensor:
    return 8 * logits.sigmoid() + 1


def _squared_error(va: Tensor, gold_va: Tensor, mask: Tensor) -> Tensor:
    return torch.where(mask[..., None], va - gold_va, 0).square().sum() / mask.sum().clamp(min=1)


def range_loss(output: VAHeadOutput, ranges: Tensor, mask: Tensor, prior_weight: float) -> Tensor:
    """The mean squared distance of valence from its `[B, Q, 2]` range, and likewise the prior's. Inside it, none."""
    low, high = ranges.nan_to_num().unbind(-1)

    def error(va: Tensor) -> Tensor:
        return _squared_error(va[..., :1], va[..., 0].detach().clamp(low, high)[..., None], mask)

    return error(output["va"]) + (0 if output.va_prior is None else prior_weight * error(output.va_prior))


class VAHead(nn.Module):
    """Base of all heads. A subclass builds its layers from `hidden_size` and defines `predict`.

    `null_slot` and `first_text_index` describe the extractor's input layout; a call may override them.
    """

    learns_termless_quads = True  # those whose aspect and opinion are both implicit

    def __init__(
        self,
        hidden_size: int,
        *,
        prior_weight: float = 0.3,
        null_slot: int = NULL_SLOT,
        first_text_index: int = FIRST_TEXT_INDEX,
    ) -> None:
        super().__init__()
        self.prior_weight = prior_weight
        self.null_slot = null_slot
        self.first_text_index = first_text_index

    def predict(
        self, hidden_states: Tensor, aspect_spans: Tensor, opinion_spans: Tensor
    ) -> tuple[Tensor, Tensor | None]:
        """Return `va` and the prior or `None`, each `[B, Q, 2]`.

        Implicit spans already point at the null slot, so pool with `first_text_index=0`, which fits any layout.
        """
        raise NotImplementedError

    def loss(
        self, output: VAHeadOutput, gold_va: Tensor, quad_mask: Tensor, hidden_states: Tensor, aspect_spans: Tensor
    ) -> Tensor:
        """The mean squared Euclidean error of the gold quads, plus the prior's, weighted (Eq. 8)."""
        loss = _squared_error(output["va"], gold_va, quad_mask)
        if output.va_prior is not None:
            loss = loss + self.prior_weight * _squared_error(output.va_prior, gold_va, quad_mask)
        return loss

    def learnable(self, quad_spans: Tensor, quad_mask: Tensor, first_text_index: int = FIRST_TEXT_INDEX) -> Tensor:
        """Those quads of the mask that this head takes as targets."""
        if self.learns_termless_quads:
            return quad_mask
        return quad_mask & (quad_spans[..., [0, 2]] >= first_text_index).any(-1)

    def forward(
        self,
        hidden_states: Tensor,
        quad_spans: Tensor,
        quad_mask: Tensor,
        gold_va: Tensor | None = None,
        *,
        null_slot: int | None = None,
        first_text_index: int | None = None,
    ) -> VAHeadOutput:
        """Shape: `hidden_states [B, L, H]`, `quad_spans [B, Q, 4]`, `quad_mask [B, Q]`, `gold_va [B, Q, 2]`."""
        null_slot = self.null_slot if null_slot is None else null_slot
        first_text_index = self.first_text_index if first_text_index is None else first_text_index
        quad_mask = quad_mask.bool()
        real = quad_mask[..., None]
        spans = torch.where(real, quad_spans, null_slot)
        aspects, opinions = (_redirect(term, null_slot, first_text_index) for term in (spans[..., :2], spans[..., 2:]))
        va, prior = self.predict(hidden_states, aspects, opinions)
        output = VAHeadOutput(va=va * real, va_prior=None if prior is None else prior * real)
        if gold_va is None:
            return output
        learnable = self.learnable(spans, quad_mask, first_text_index)
        return VAHeadOutput(loss=self.loss(output, gold_va, learnable, hidden_states, aspects), **output)


VA_HEADS: dict[str, type[VAHead]] = {}


def register_va_head(name: str) -> Callable[[type[VAHead]], type[VAHead]]:
    """Class decorator that makes a head available as `va_head=name`."""

    def register(head: type[VAHead]) -> type[VAHead]:
        # A notebook may define the same class again; another class would misread the name's checkpoints.
        if VA_HEADS.get(name, head).__qualname__ != head.__qualname__:
            raise ValueError(f"The VA head name {name!r} is taken by {VA_HEADS[name].__qualname__}.")
        VA_HEADS[name] = head
        return head

    return register


def build_va_head(name: str, hidden_size: int, prior_weight: float) -> VAHead:
    if name not in VA_HEADS:
        raise ValueError(
            f"No VA head is registered as {name!r}; there are {', '.join(VA_HEADS)}. For a head of your own, first "
            f"import the file that has @register_va_head({name!r}), or give it to the command as --va_head_file."
        )
    head = VA_HEADS[name](hidden_size)
    if lost := dict(head.named_buffers()).keys() - head.state_dict().keys():
        raise ValueError(f"The head {name!r} would lose its buffer {min(lost)!r} on loading. Make it persistent.")
    head.prior_weight = prior_weight
    return head


def _pool(hidden_states: Tensor, *spans: Tensor) -> list[Tensor]:
    return [pool_spans(hidden_states, term, first_text_index=0) for term in spans]


@register_va_head("position")
class PositionHead(VAHead):
    """The baseline: VA at every token, read at the aspect's first."""

    learns_termless_quads = False  # as in the authors' code

    def __init__(self, hidden_size: int, **kwargs: Any) -> None:
        super().__init__(hidden_size, **kwargs)
        self.token = mlp(hidden_size, 256, 2, activation=nn.ReLU)

    def predict(self, hidden_states: Tensor, aspect_spans: Tensor, opinion_spans: Tensor) -> tuple[Tensor, None]:
        (first_token,) = _pool(hidden_states, aspect_spans[..., [0, 0]])
        return _to_range(self.token(first_token)), None

    def loss(
        self, output: VAHeadOutput, gold_va: Tensor, quad_mask: Tensor, hidden_states: Tensor, aspect_spans: Tensor
    ) -> Tensor:
        """Averaged over the tokens of the gold aspects. Where aspects overlap, the later quad wins."""
        covers = span_tokens(aspect_spans, hidden_states.shape[1]) & quad_mask[..., None]  # [B, Q, L]
        last_quad = (covers * torch.arange(covers.shape[1], device=covers.device)[:, None]).amax(1)
        target = gold_va.gather(1, last_quad[..., None].expand(-1, -1, 2))
        return _squared_error(_to_range(self.token(hidden_states)), target, covers.any(1))


@register_va_head("span_pair")
class SpanPairHead(VAHead):
    """VA from both pooled spans (Eq. 3)."""

    def __init__(self, hidden_size: int, **kwargs: Any) -> None:
        super().__init__(hidden_size, **kwargs)
        self.pair = mlp(3 * hidden_size, 256, 128, 2)

    def predict(self, hidden_states: Tensor, aspect_spans: Tensor, opinion_spans: Tensor) -> tuple[Tensor, None]:
        return _to_range(self.pair(pair_features(*_pool(hidden_states, aspect_spans, opinion_spans)))), None


@register_va_head("span_pair_prior")
class SpanPairPriorHead(VAHead):
    """Eq. 3, with the opinion's prior (Eq. 4) as an auxiliary output only."""

    def __init__(self, hidden_size: int, **kwargs: Any) -> None:
        super().__init__(hidden_size, **kwargs)
        self.prior = mlp(hidden_size, 256, 2)
        self.pair = mlp(3 * hidden_size, 256, 128, 2)

    def predict(self, hidden_states: Tensor, aspect_spans: Tensor, opinion_spans: Tensor) -> tuple[Tensor, Tensor]:
        aspect, opinion = _pool(hidden_states, aspect_spans, opinion_spans)
        prior = _to_range(self.prior(opinion))
        return self.combine(prior, self.pair(pair_features(aspect, opinion))), prior

    def combine(self, prior: Tensor, pair_logits: Tensor) -> Tensor:
        return _to_range(pair_logits)


@register_va_head("opinion_guided")
class OpinionGuidedHead(SpanPairPriorHead):
    """The opinion's prior (Eq. 4), moved by a bounded residual (Eq. 5) behind a learnt gate (Eq. 6)."""

    def __init__(self, hidden_size: int, **kwargs: Any) -> None:
        super().__init__(hidden_size, **kwargs)
        self.gate = nn.Parameter(torch.full((2,), 0.5))

    def combine(self, prior: Tensor, pair_logits: Tensor) -> Tensor:
        return (prior + self.gate.sigmoid() * 4 * pair_logits.tanh()).clamp(1, 9)
