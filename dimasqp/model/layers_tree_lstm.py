"""Child-sum tree LSTMs with typed relations (Luo et al., 2019), computed for a whole batch one level at a time.

A level is all words at one depth. A word's head is in the level above and its children are in the level below, so in
either direction a level reads only the one before it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

ROOT = -1  # in place of a head


class NoForestError(ValueError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(f"In row {row} of the batch, {cause}.")
        self.cause = cause


class Level(NamedTuple):
    """For each word at one depth: its head's place in the level above, and the relation of that arc."""

    heads: Tensor
    relations: Tensor


class Forest:
    """The words of a batch, sorted by depth and then by relation. `heads`, `relations` and `mask` are `[B, W]`."""

    def __init__(self, heads: Tensor, relations: Tensor, mask: Tensor) -> None:
        heads = heads.masked_fill(~mask, ROOT)
        rows, words = mask.nonzero(as_tuple=True)
        depths = find_depths(heads, mask)[mask]
        order = (depths * (relations.max() + 1) + relations[mask]).argsort(stable=True)
        self.index = rows[order], words[order]
        self.sizes: list[int] = depths.bincount(minlength=1).tolist()
        places = torch.zeros_like(heads)
        places[self.index] = torch.cat([torch.arange(size, device=heads.device) for size in self.sizes])
        above = places.gather(1, heads.clamp(min=0))[self.index]
        self.levels = list(map(Level, above.split(self.sizes), relations[self.index].split(self.sizes)))


def find_depths(heads: Tensor, mask: Tensor) -> Tensor:
    """Each word's distance from its root. Every round doubles how far a word has looked up."""
    outside = (heads < ROOT) | (heads >= mask.sum(1, keepdim=True))
    _refuse(outside, "a head is out of range")
    depths, ancestors = (heads != ROOT).long(), heads
    for _ in range(heads.shape[1].bit_length()):
        climbing, index = ancestors != ROOT, ancestors.clamp(min=0)
        depths = depths + depths.gather(1, index) * climbing
        ancestors = torch.where(climbing, ancestors.gather(1, index), ROOT)
    _refuse(ancestors != ROOT, "the heads form a cycle")
    return depths


def _refuse(faults: Tensor, cause: str) -> None:
    if faults.any():
        raise NoForestError(int(faults.nonzero()[0, 0]), cause)


class TreeLSTM(nn.Module):
    """One direction. The gates are laid out as (input, output, update, forget).

    The paper's `V^r e_r` depends on the relation alone, so it is a row of `relation_bias`. Top-down, relation r stands
    for the paper's inverse of r, since each direction has its own parameters.
    """

    def __init__(self, input_size: int, size: int, relations: int, shared: bool, bottom_up: bool) -> None:
        super().__init__()
        self.size, self.bottom_up = size, bottom_up
        self.from_word = nn.Linear(input_size, 4 * size)
        self.from_source = nn.Parameter(0.01 * torch.randn(1 if shared else relations, size, 4 * size))
        self.relation_bias = nn.Parameter(torch.zeros(relations, 4 * size))

    def forward(self, words: Tensor, forest: Forest) -> Tensor:
        """`[B, W, input_size]` to `[B, W, size]`, zero for padding."""
        inputs = self.from_word(words[forest.index]).split(forest.sizes)
        matrices = self.from_source.unbind()  # once, or each use would get a gradient the size of them all
        depths = range(len(inputs))[:: -1 if self.bottom_up else 1]
        states: dict[int, Tensor] = {}
        state = cell = words.new_zeros(0, self.size)
        for depth in depths:
            gates, forget = inputs[depth].split([3 * self.size, self.size], dim=1)
            kept = torch.zeros_like(forget)
            if states:
                arcs = forest.levels[depth + self.bottom_up]
                own = torch.arange(len(arcs.heads), device=words.device)
                sources, targets = (own, arcs.heads) if self.bottom_up else (arcs.heads, own)
                to_gates, to_forget = self._send(state[sources], arcs.relations, matrices).split(3 * self.size, dim=1)
                gates = gates.index_add(0, targets, to_gates)
                kept = kept.index_add(0, targets, (forget[targets] + to_forget).sigmoid() * cell[sources])
            enter, leave, update = gates.chunk(3, dim=1)
            cell = enter.sigmoid() * update.tanh() + kept
            state = states[depth] = leave.sigmoid() * cell.tanh()
        ordered = torch.cat([states[depth] for depth in sorted(states)])
        return words.new_zeros(*words.shape[:2], self.size).index_put(forest.index, ordered)

    def _send(self, states: Tensor, relations: Tensor, matrices: Sequence[Tensor]) -> Tensor:
        """`U^r h + V^r e_r` for a level's arcs, which come sorted by relation."""
        if len(matrices) == 1:
            return states @ matrices[0] + self.relation_bias[relations]
        kinds, counts = relations.unique_consecutive(return_counts=True)
        groups = zip(states.split(counts.tolist()), kinds.tolist(), strict=True)
        return torch.cat([group @ matrices[kind] for group, kind in groups]) + self.relation_bias[relations]
