"""The paper's extractor, One-ASQP (Zhou et al., 2023): a matrix of token pairs with 2 + C channels.

A quad marks (aspect start, opinion start) in channel 0, (aspect end, opinion end) in channel 1, and
(aspect start, opinion end) in the channel of its category.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers_extraction import (
    EXCLUDED,
    MAX_QUADS,
    MAX_TERM_TOKENS,
    UNLABELLED,
    Gold,
    Proposals,
    Tokens,
    keep_best,
    log_sum_loss,
    rotary_scores,
    take,
    unravel,
)
from .text_windows import NULL_SLOT

POINTER_SIZE = 256


def gold_matrix(gold: Gold, categories: int, length: int) -> tuple[Tensor, Tensor]:
    """The cells that gold marks, and those that a partly labelled quad may mark: two of `[B, 2 + C, L, L]`.

    Quads with both terms implicit are left out, as the authors do.
    """
    marked = gold.mask.new_zeros(len(gold.mask), 2 + categories, length, length)
    unknown = torch.zeros_like(marked)
    usable = gold.mask & (gold.spans != NULL_SLOT).any(-1)
    quads = zip(
        usable.nonzero()[:, 0].tolist(), gold.spans[usable].tolist(), gold.categories[usable].tolist(), strict=True
    )
    for row, spans, category in quads:
        a_start, a_end, o_start, o_end = (slice(None) if index == UNLABELLED else index for index in spans)
        channel = slice(2, None) if category == UNLABELLED else 2 + category
        for cell in ((0, a_start, o_start), (1, a_end, o_end), (channel, a_start, o_end)):
            (unknown if slice in map(type, cell) else marked)[(row, *cell)] = True
    return marked, unknown


def _find_boundary(logits: Tensor, anchor: Tensor, direction: int, boundaries: Tensor) -> Tensor:
    """A term's other end: the nearest marked boundary from `anchor [B, Q]`, or else the likeliest of `[B, Q, L]`."""
    distance = direction * (torch.arange(logits.shape[-1], device=logits.device) - anchor[..., None])
    allowed = boundaries[:, None] & (distance >= 0) & (distance < MAX_TERM_TOKENS)
    preference = torch.where(logits > 0, (MAX_TERM_TOKENS - distance).to(logits.dtype), logits)
    return torch.where(anchor == NULL_SLOT, NULL_SLOT, torch.where(allowed, preference, 2 * EXCLUDED).argmax(-1))


def decode_matrix(logits: Tensor, word_starts: Tensor, word_ends: Tensor, threshold: float | Tensor) -> Proposals:
    """A quad for each category cell of `[B, 2 + C, L, L]` that reaches `threshold`, and always for the best one."""
    length = logits.shape[-1]
    null = torch.arange(length, device=logits.device) == NULL_SLOT
    allowed = (word_starts | null)[:, :, None] & (word_ends | null)[:, None] & ~(null[:, None] & null)
    cells = torch.where(allowed[:, None], logits[:, 2:], EXCLUDED).float().sigmoid()
    scores, indices, mask = keep_best(cells.flatten(1), threshold, MAX_QUADS)
    rows, o_end = unravel(indices, length)
    categories, a_start = unravel(rows, length)
    o_start = _find_boundary(take(logits[:, 0], a_start), o_end, -1, word_starts)
    a_end = _find_boundary(take(logits[:, 1].transpose(1, 2), o_end), a_start, 1, word_ends)
    # A word that a window cuts in two has no other end.
    whole = (
        (take(word_starts | null, o_start) & take(word_ends | null, a_end)) & (o_start <= o_end) & (a_start <= a_end)
    )
    spans = torch.stack([a_start, a_end, o_start, o_end], dim=-1)
    certain = categories[..., None] == torch.arange(cells.shape[1], device=logits.device)
    return Proposals(spans, scores, certain.float(), mask & whole & (scores > 0))


class OneASQP(nn.Module):
    va_weight = 0.5  # Eq. 7
    category_weight = 0.5

    def __init__(self, hidden_size: int, categories: list[str], pointer_hidden_size: int) -> None:
        super().__init__()
        self.dense = nn.Sequential()
        if pointer_hidden_size:
            self.dense.extend([nn.Linear(hidden_size, pointer_hidden_size), nn.ReLU(), nn.Dropout(0.1)])
        self.pointer = nn.Linear(pointer_hidden_size or hidden_size, 2 * POINTER_SIZE)
        self.channel_bias = nn.Linear(2 * POINTER_SIZE, 2 * (2 + len(categories)))
        self.sentence_categories = nn.Linear(hidden_size, len(categories))

    def forward(self, states: Tensor) -> Tensor:
        """EfficientGlobalPointer: one product for all channels, plus each channel's biases. `[B, 2 + C, L, L]`."""
        projected = self.pointer(self.dense(states))
        shared = rotary_scores(projected[..., :POINTER_SIZE], projected[..., POINTER_SIZE:])
        bias = self.channel_bias(projected).transpose(1, 2) / 2
        return shared[:, None] + bias[:, 0::2, :, None] + bias[:, 1::2, None]

    def loss(self, tokens: Tokens, gold: Gold, name_vectors: Tensor | None = None) -> Tensor:
        logits = self(tokens.states)
        categories = logits.shape[1] - 2
        marked, unknown = gold_matrix(gold, categories, logits.shape[-1])
        real = (tokens.mask[:, :, None] & tokens.mask[:, None])[:, None]
        matrix_loss = log_sum_loss(logits, marked, real & ~(marked | unknown)).sum() / marked.sum().clamp(min=1)

        labels = torch.arange(categories, device=logits.device)
        present = ((gold.categories[..., None] == labels) & gold.mask[..., None]).any(1)
        complete = ~(gold.mask & (gold.categories == UNLABELLED)).any(1, keepdim=True)
        sentence = self.sentence_categories(tokens.states[:, 0])
        judged = (present | complete).to(sentence.dtype)
        category_loss = F.binary_cross_entropy_with_logits(sentence, present.to(sentence.dtype), weight=judged)
        return matrix_loss + self.category_weight * category_loss

    def propose(self, tokens: Tokens, threshold: float | Tensor, name_vectors: Tensor | None = None) -> Proposals:
        return decode_matrix(self(tokens.states), tokens.word_starts, tokens.word_ends, threshold)
