"""The tree LSTM written plainly from the paper's equations, one word at a time."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor

from dimasqp.model.layers_tree_lstm import TreeLSTM


def recursive_states(layer: TreeLSTM, words: Tensor, heads: Sequence[int], relations: Sequence[int]) -> Tensor:
    """The states of one sentence, with `layer`'s weights: `[W, input_size]` to `[W, size]`."""
    matrices = layer.from_source.unbind()

    def sources(word: int) -> list[tuple[int, int]]:
        if layer.bottom_up:
            return [(child, relations[child]) for child, head in enumerate(heads) if head == word]
        return [(heads[word], relations[word])] if heads[word] >= 0 else []

    @cache
    def visit(word: int) -> tuple[Tensor, Tensor]:
        i, o, u, f = layer.from_word(words[word]).chunk(4)
        kept = torch.zeros_like(f)
        for source, relation in sources(word):
            state, cell = visit(source)
            matrix = matrices[relation if len(matrices) > 1 else 0]
            to_i, to_o, to_u, to_f = (state @ matrix + layer.relation_bias[relation]).chunk(4)
            i, o, u = i + to_i, o + to_o, u + to_u
            kept = kept + (f + to_f).sigmoid() * cell
        cell = i.sigmoid() * u.tanh() + kept
        return o.sigmoid() * cell.tanh(), cell

    return torch.stack([visit(word)[0] for word in range(len(heads))])
