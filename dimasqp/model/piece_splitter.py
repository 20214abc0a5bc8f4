"""The encoder's states, which are by piece, at the heads' positions. See `pieces.py`."""

import torch
from torch import Tensor, nn

from .extraction import pick
from .pieces import ALONE, LAST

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
