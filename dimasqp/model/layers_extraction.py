"""What both extractors share: their inputs and outputs, the token-pair score and its loss."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from .text_pieces import ALONE, LAST
from .text_windows import FIRST_TEXT_INDEX

UNLABELLED = -1  # in place of a gold token index or category
PADDING = -100  # in place of a gold quad
MAX_TERM_TOKENS = 32
MAX_QUADS = 128  # for each window
EXCLUDED = -1e4  # the logit of what cannot be; finite, so that sums and gradients stay finite


class Tokens(NamedTuple):
    """An encoded batch: `states [B, L, H]`, and `[B, L]` masks of real, word-first and word-last tokens."""

    states: Tensor
    mask: Tensor
    word_starts: Tensor
    word_ends: Tensor

    @property
    def real_states(self) -> Tensor:
        """The states, with zeros for padding."""
        return self.states * self.mask[..., None]


def text_tokens(attention_mask: torch.Tensor) -> torch.Tensor:
    """Which tokens of `[B, L]` windows are neither special nor padding."""
    positions = torch.arange(attention_mask.shape[1], device=attention_mask.device)
    return (positions >= FIRST_TEXT_INDEX) & (positions < attention_mask.sum(1, keepdim=True) - 1)


class Gold(NamedTuple):
    """`spans [B, Q, 4]`, `categories [B, Q]` and `mask [B, Q]`."""

    spans: Tensor
    categories: Tensor
    mask: Tensor


class Proposals(NamedTuple):
    """`spans [B, Q, 4]`, the pairs' `probabilities [B, Q]`, distributions of `categories [B, Q, C]`, `mask [B, Q]`."""

    spans: Tensor
    probabilities: Tensor
    categories: Tensor
    mask: Tensor


def _rotate(vectors: Tensor) -> Tensor:
    """Rotary positions for `[..., L, D]`. The table is not kept, since a buffer would not survive loading."""
    length, half = vectors.shape[-2], vectors.shape[-1] // 2
    steps = torch.arange(half, device=vectors.device) / half
    angles = torch.arange(length, device=vectors.device)[:, None] * 10000.0**-steps
    cos, sin = angles.cos().to(vectors.dtype), angles.sin().to(vectors.dtype)
    first, second = vectors[..., :half], vectors[..., half:]
    return torch.cat([first * cos - second * sin, first * sin + second * cos], dim=-1)


def rotary_scores(queries: Tensor, keys: Tensor) -> Tensor:
    """`q_i . k_j / sqrt(D)` with rotary positions: two of `[..., L, D]` to `[..., L, L]`."""
    return _rotate(queries) @ _rotate(keys).transpose(-1, -2) / queries.shape[-1] ** 0.5


def log_sum_loss(logits: Tensor, positive: Tensor, negative: Tensor) -> Tensor:
    """`log(1 + sum of e^s over negatives) + log(1 + sum of e^-s over positives)`, for each `[..., L, L]` matrix."""
    sides = (torch.where(negative, logits, EXCLUDED), torch.where(positive, -logits, EXCLUDED))
    first, second = (torch.nn.functional.softplus(side.flatten(-2).logsumexp(-1)) for side in sides)
    return first + second


def keep_best(scores: Tensor, floor: float | Tensor, limit: int) -> tuple[Tensor, Tensor, Tensor]:
    """The values, indices and mask of each row's best entries: those that reach `floor`, from one to `limit`.

    Shape: `[B, N]` to three of `[B, K]`, where K is as small as the batch allows.
    """
    count: Any = (scores >= floor).sum(-1).amax(0).clamp(1, limit).item()
    torch._check(count >= 1)  # for export, which cannot see a tensor's value
    values, indices = scores.topk(count)
    first = torch.arange(values.shape[1], device=scores.device) == 0
    return values, indices, (values >= floor) | first


def unravel(indices: Tensor, width: int) -> tuple[Tensor, Tensor]:
    """The row and column of each flat index. Not with `%`, which ONNX cannot export for a width that varies."""
    rows = indices // width
    return rows, indices - rows * width


def take(rows: Tensor, indices: Tensor) -> Tensor:
    """`rows[b, indices[b, k]]`: `[B, N, ...]` and `[B, K]` to `[B, K, ...]`."""
    return rows[torch.arange(rows.shape[0], device=rows.device)[:, None], indices]


def pick(values: Tensor, rows: Tensor, indices: Tensor) -> Tensor:
    """`values[rows, indices]`, with a gradient that is summed in the same order on any number of threads."""
    return values.flatten(0, 1).index_select(0, rows * values.shape[1] + indices)


WORD_RANK = 64


def gather_pieces(states: Tensor, positions: Tensor) -> Tensor:
    """`[B, L, H]` and `[B, P, 3]` to `[B, P, H]`."""
    pieces = positions[..., 0].clamp(min=0)
    return states.gather(1, pieces[..., None].expand(-1, -1, states.shape[-1]))


class PieceSplitter(nn.Module):
    """Tells apart the positions that share a piece, by their place in it and their own word. It starts at zero."""

    def __init__(self, embedding_size: int, hidden_size: int) -> None:
        super().__init__()
        self.place = nn.Embedding(LAST + 1, hidden_size)
        self.word = nn.Sequential(
            nn.LayerNorm(embedding_size), nn.Linear(embedding_size, WORD_RANK), nn.Linear(WORD_RANK, hidden_size)
        )
        for parameter in (*self.place.parameters(), *self.word[-1].parameters()):
            nn.init.zeros_(parameter)

    def forward(self, states: Tensor, positions: Tensor, embeddings: nn.Module) -> Tensor:
        rows, slots = (positions[..., 1] != ALONE).nonzero().unbind(-1)
        if not torch.compiler.is_compiling() and len(rows) == 0:
            # Apple's GPU fails on empty indices. Each parameter still gets its gradient, for which DDP waits.
            return states + 0 * sum(parameter.flatten()[0] for parameter in self.parameters())
        _, places, word_ids = pick(positions, rows, slots).unbind(-1)
        # Not a call of `embeddings`, whose hooks are for the encoder's input alone.
        words = torch.embedding(embeddings.get_parameter("weight").detach(), word_ids).to(states.dtype)
        return states.index_put((rows, slots), pick(states, rows, slots) + self.place(places) + self.word(words))
