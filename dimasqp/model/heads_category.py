"""The heads that give a pair its category. Shapes: B windows, L positions, H hidden units, Q quads, C categories."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .heads_va import mlp, pair_features, pool_spans, span_tokens
from .text_windows import FIRST_TEXT_INDEX, NULL_SLOT

HIDDEN_SIZE = 256
NEAR = 6  # positions on either side of an opinion, which `PointsHead` takes for its clause


class CategoryHead(nn.Module):
    """Base of all heads. A subclass builds its layers from `hidden_size` and `categories`, and defines `forward`.

    A head that `reads_names` is given a vector for each category when it is called, and returns one more logit, for
    what fits none. Any other head keeps its weights as the first rows of the one that is built for more categories.
    """

    reads_names = False

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__()

    def forward(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor | None = None) -> Tensor:
        """Shape: `hidden_states [B, L, H]`, `quad_spans [B, Q, 4]` and `name_vectors [C, H]` to logits `[B, Q, C]`.

        The states of padding are zero.
        """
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
    part_count = 2
    meaning_names = ("states", "pair_directions", "name_weights")  # the keys of `meanings`

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__(hidden_size, categories)
        self.pair = _change(self.part_count * hidden_size, HIDDEN_SIZE, hidden_size)
        self.name = _change(hidden_size, HIDDEN_SIZE // 2, hidden_size)
        self.other = nn.Parameter(torch.tensor([0.3]))  # the cosine below which a name does not fit

    def forward(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor | None = None) -> Tensor:
        if name_vectors is None:
            raise ValueError("This model reads its categories' names. Use its pipeline or DimASQPCollator(config=...).")
        return self.compare(self.pair_directions(self.read_parts(hidden_states, quad_spans)), name_vectors)

    def read_parts(self, hidden_states: Tensor, quad_spans: Tensor) -> Tensor:
        """All that the head sees of each pair: `[B, Q, part_count, H]`."""
        return torch.stack(pool_terms(hidden_states, quad_spans), dim=-2)

    def compare(self, pair_directions: Tensor, name_vectors: Tensor) -> Tensor:
        cosines = pair_directions @ self.name_directions(name_vectors).T
        return self.scale * torch.cat([cosines, self.other.expand(*cosines.shape[:-1], 1)], dim=-1)

    def pair_directions(self, parts: Tensor) -> Tensor:
        return F.normalize(parts.mean(-2) + self.pair(parts.flatten(-2)), dim=-1)

    def name_directions(self, name_vectors: Tensor) -> Tensor:
        return F.normalize(name_vectors + self.name(name_vectors), dim=-1)

    def name_weights(self, name_vectors: Tensor) -> Tensor:
        """This head as a linear layer on a pair's direction: `[C + 1, H + 1]`, whose last column is the bias."""
        names = F.pad(self.name_directions(name_vectors), (0, 1))
        other = F.pad(self.other, (name_vectors.shape[1], 0))
        return self.scale * torch.cat([names, other[None]])

    def meanings(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor) -> dict[str, Tensor]:
        """What it takes to file these pairs later, under any names, without reading their text again."""
        pairs = self.pair_directions(self.read_parts(hidden_states, quad_spans))
        return dict(zip(self.meaning_names, (hidden_states, pairs, self.name_weights(name_vectors)), strict=True))


@register_category_head("points")
class PointsHead(NamesHead):
    """Sees the clause and the whole window too, and also gives the direction of a pair's point."""

    part_count = 4
    meaning_names = ("point_directions", "pair_directions", "name_weights")

    def __init__(self, hidden_size: int, categories: Sequence[str]) -> None:
        super().__init__(hidden_size, categories)
        self.point = _change(self.part_count * hidden_size, HIDDEN_SIZE, hidden_size)
        self.pair_shares = nn.Parameter(torch.tensor([0.35, 0.35, 0.15, 0.15]))
        self.point_shares = nn.Parameter(torch.tensor([0.25, 0.25, 0.25, 0.25]))

    def read_parts(self, hidden_states: Tensor, quad_spans: Tensor) -> Tensor:
        anchors = torch.where(quad_spans[..., 2:3] == NULL_SLOT, quad_spans[..., :2], quad_spans[..., 2:])
        near = span_tokens(anchors + anchors.new_tensor([-NEAR, NEAR]), hidden_states.shape[1])
        positions = torch.arange(hidden_states.shape[1], device=hidden_states.device)
        is_text = ((hidden_states.abs().amax(-1) > 0) & (positions >= FIRST_TEXT_INDEX))[:, None]
        clause, window = (_mean_state(hidden_states, chosen) for chosen in (near & is_text, is_text))
        return torch.stack([*pool_terms(hidden_states, quad_spans), clause, window.expand_as(clause)], dim=-2)

    def pair_directions(self, parts: Tensor) -> Tensor:
        return _direction(parts, self.pair_shares, self.pair)

    def point_directions(self, parts: Tensor) -> Tensor:
        return _direction(parts, self.point_shares, self.point)

    def meanings(self, hidden_states: Tensor, quad_spans: Tensor, name_vectors: Tensor) -> dict[str, Tensor]:
        parts = self.read_parts(hidden_states, quad_spans)
        found = self.point_directions(parts), self.pair_directions(parts), self.name_weights(name_vectors)
        return dict(zip(self.meaning_names, found, strict=True))


def _change(*sizes: int) -> nn.Sequential:
    """Layers whose output is added to a state, and starts at zero."""
    layers = mlp(*sizes)
    for parameter in layers[-1].parameters():
        nn.init.zeros_(parameter)
    return layers


def _direction(parts: Tensor, shares: Tensor, change: nn.Module) -> Tensor:
    return F.normalize((shares[:, None] * parts).sum(-2) + change(parts.flatten(-2)), dim=-1)


def _mean_state(hidden_states: Tensor, chosen: Tensor) -> Tensor:
    """Shape: `[B, L, H]` and the mask `[B, Q, L]` to `[B, Q, H]`."""
    weights = chosen.to(hidden_states.dtype)
    return weights / weights.sum(-1, keepdim=True).clamp(min=1) @ hidden_states
