"""The heads that give a pair its category. Shapes: B windows, L positions, H hidden units, Q quads, C categories."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .heads_va import mlp, pair_features, pool_spans

HIDDEN_SIZE = 256


class CategoryHead(nn.Module):
    """Base of all heads. A subclass builds its layers from `hidden_size` and `categories`, and defines `forward`.

    A head that `reads_names` is given a vector for each category when it is called, and returns one more logit, for
    what fits none. Any other head keeps its weights as the first rows of the one that is built for more categories.
    """

    reads_names = False

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__()

    def forward(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor | None = None) -> Tensor:
        """Shape: `hidden_states [B, L, H]`, `quad_spans [B, Q, 4]` and `name_vectors [C, H]` to logits `[B, Q, C]`."""
        raise NotImplementedError


CATEGORY_HEADS: dict[str, type[CategoryHead]] = {}


def register_category_head(name: str) -> Callable[[type[CategoryHead]], type[CategoryHead]]:
    """Class decorator that makes a head available as `category_head=name`."""

    def register(head: type[CategoryHead]) -> type[CategoryHead]:
        if CATEGORY_HEADS.get(name, head).__qualname__ != head.__qualname__:
            raise ValueError(f"The category head name {name!r} is taken by {CATEGORY_HEADS[name].__qualname__}.")
        CATEGORY_HEADS[name] = head
        return head

    return register


def find_category_head(name: str) -> type[CategoryHead]:
    if name not in CATEGORY_HEADS:
        raise ValueError(
            f"No category head is registered as {name!r}; there are {', '.join(CATEGORY_HEADS)}. For a head of your "
            f"own, first import the file that has @register_category_head({name!r}), or give it as --va_head_file."
        )
    return CATEGORY_HEADS[name]


def pool_terms(hidden_states: Tensor, quad_spans: Tensor) -> tuple[Tensor, Tensor]:
    return pool_spans(hidden_states, quad_spans[..., :2]), pool_spans(hidden_states, quad_spans[..., 2:])


@register_category_head("fixed")
class FixedHead(CategoryHead):
    """A label's logit is the sum of its own, its entity's and its attribute's, so rare labels borrow strength."""

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__(hidden_size, categories)
        rows: dict[tuple[str, str], int] = {}  # in order of first use, so that a new category only adds rows
        self.parts = [
            [rows.setdefault(part, len(rows)) for part in (("label", label), ("entity", entity), ("attribute", rest))]
            for label in categories
            for entity, _, rest in [label.partition("#")]
        ]
        self.layers = mlp(3 * hidden_size, HIDDEN_SIZE, len(rows))

    def forward(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor | None = None) -> Tensor:
        part_logits = self.layers(pair_features(*pool_terms(hidden_states, quad_spans)))
        return part_logits[..., torch.tensor(self.parts, device=hidden_states.device)].sum(-1)


@register_category_head("names")
class NamesHead(CategoryHead):
    """The cosine between a pair and each name. Both start as the encoder's own states, which already know words."""

    reads_names = True
    scale = 20.0

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__(hidden_size, categories)
        self.pair = mlp(2 * hidden_size, HIDDEN_SIZE, hidden_size)
        self.name = mlp(hidden_size, HIDDEN_SIZE // 2, hidden_size)
        self.other = nn.Parameter(torch.tensor([0.3]))  # the cosine below which a name does not fit
        for change in (self.pair[-1], self.name[-1]):
            for parameter in change.parameters():
                nn.init.zeros_(parameter)

    def forward(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor | None = None) -> Tensor:
        if name_vectors is None:
            raise ValueError("This model reads its categories' names. Use its pipeline or DimASQPCollator(config=...).")
        return self.compare(*pool_terms(hidden_states, quad_spans), name_vectors)

    def compare(self, aspect: Tensor, opinion: Tensor, name_vectors: Tensor) -> Tensor:
        cosines = self.pair_directions(aspect, opinion) @ self.name_directions(name_vectors).T
        return self.scale * torch.cat([cosines, self.other.expand(*cosines.shape[:-1], 1)], dim=-1)

    def pair_directions(self, aspect: Tensor, opinion: Tensor) -> Tensor:
        return F.normalize((aspect + opinion) / 2 + self.pair(torch.cat([aspect, opinion], dim=-1)), dim=-1)

    def name_directions(self, name_vectors: Tensor) -> Tensor:
        return F.normalize(name_vectors + self.name(name_vectors), dim=-1)

    def meanings(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor) -> dict[str, Tensor]:
        """What it takes to file these pairs later, under any names, without reading their text again.

        `name_weights [C + 1, H + 1]` is this head as a linear layer on a pair's direction. Its last column is the bias.
        """
        names = F.pad(self.name_directions(name_vectors), (0, 1))
        other = F.pad(self.other, (name_vectors.shape[1], 0))
        return {
            "states": hidden_states,
            "pair_directions": self.pair_directions(*pool_terms(hidden_states, quad_spans)),
            "name_weights": self.scale * torch.cat([names, other[None]]),
        }
