"""The default extractor: find aspect and opinion spans, judge their pairs, then name each pair's category."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .encoding import NULL_SLOT
from .extraction import (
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
from .va_heads import mlp, pair_features, pool_spans, span_tokens

POINTER_SIZE = 64
PAIR_SIZE = 256
DISTANCE_BUCKETS = 12  # on each side
CATEGORY_SMOOTHING = 0.1
TRAINING_CANDIDATES = 7
MAX_CANDIDATES = 32
CANDIDATE_FLOOR = -6.0  # the logit below which a span is not worth pairing


class SpanScorer(nn.Module):
    """The logit of every (start, end) as a term, and a vector for the spans that are kept."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.pointer = nn.Linear(hidden_size, 2 * POINTER_SIZE + 2)
        self.projection = nn.Sequential(nn.Linear(3 * hidden_size, PAIR_SIZE), nn.GELU(), nn.Dropout(0.1))

    def forward(self, tokens: Tokens) -> Tensor:
        """`[B, L, L]`, with `EXCLUDED` for all but short runs of whole words."""
        queries, keys, start, end = self.pointer(tokens.states).split([POINTER_SIZE, POINTER_SIZE, 1, 1], dim=-1)
        positions = torch.arange(tokens.states.shape[1], device=tokens.states.device)
        width = positions - positions[:, None]
        allowed = tokens.word_starts[:, :, None] & tokens.word_ends[:, None] & (width >= 0) & (width < MAX_TERM_TOKENS)
        return torch.where(allowed, rotary_scores(queries, keys) + start + end.transpose(1, 2), EXCLUDED)

    def embed(self, states: Tensor, spans: Tensor) -> Tensor:
        ends = [take(states, spans[..., 0]), take(states, spans[..., 1])]
        return self.projection(torch.cat([*ends, pool_spans(states, spans)], dim=-1))


class Candidates:
    """The implicit slot and the best spans of one kind: `spans [B, K, 2]`, `log_probs [B, K]`, `mask [B, K]`."""

    def __init__(self, logits: Tensor, indices: Tensor, mask: Tensor) -> None:
        chosen = logits.flatten(1).gather(1, indices)
        self.spans = F.pad(torch.stack(unravel(indices, logits.shape[-1]), dim=-1), (0, 0, 1, 0), value=NULL_SLOT)
        self.log_probs = F.pad(F.logsigmoid(chosen), (1, 0))
        self.mask = torch.cat([torch.ones_like(mask[:, :1]), mask & (chosen > EXCLUDED)], dim=1)

    def match(self, spans: Tensor) -> Tensor:
        """Which candidate each of `[B, Q, 2]` spans is: `[B, Q, K]`."""
        return (spans[:, :, None] == self.spans[:, None]).all(-1)


class CategoryClassifier(nn.Module):
    """A label's logit is the sum of its own, its entity's and its attribute's, so rare labels borrow strength."""

    def __init__(self, hidden_size: int, categories: list[str]) -> None:
        super().__init__()
        rows: dict[tuple[str, str], int] = {}  # in order of first use, so that a new category only adds rows
        self.parts = [
            [rows.setdefault(part, len(rows)) for part in (("label", label), ("entity", entity), ("attribute", rest))]
            for label in categories
            for entity, _, rest in [label.partition("#")]
        ]
        self.layers = mlp(3 * hidden_size, PAIR_SIZE, len(rows))

    def forward(self, states: Tensor, quad_spans: Tensor) -> Tensor:
        pair = pair_features(pool_spans(states, quad_spans[..., :2]), pool_spans(states, quad_spans[..., 2:]))
        return self.layers(pair)[..., torch.tensor(self.parts, device=states.device)].sum(-1)


class SpanRanker(nn.Module):
    va_weight = 0.2
    pair_weight = 0.7

    def __init__(self, hidden_size: int, categories: list[str]) -> None:
        super().__init__()
        self.aspect, self.opinion = SpanScorer(hidden_size), SpanScorer(hidden_size)
        # The pair MLP's first layer, split by input so that only the product is computed for each pair.
        self.from_aspect, self.from_opinion, self.from_product = (nn.Linear(PAIR_SIZE, PAIR_SIZE) for _ in range(3))
        self.from_between = nn.Linear(hidden_size, PAIR_SIZE, bias=False)
        self.from_distance = nn.Embedding(2 * DISTANCE_BUCKETS + 2, PAIR_SIZE)
        nn.init.normal_(self.from_distance.weight, std=0.1)
        self.pair = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(PAIR_SIZE, 1))
        self.category = CategoryClassifier(hidden_size, categories)

    def score_pairs(self, states: Tensor, aspects: Candidates, opinions: Candidates) -> Tensor:
        """The logit of each aspect with each opinion: `[B, A, O]`."""
        aspect, opinion = self.aspect.embed(states, aspects.spans), self.opinion.embed(states, opinions.spans)
        a_start, a_end = aspects.spans[:, :, None].unbind(-1)
        o_start, o_end = opinions.spans[:, None].unbind(-1)
        implicit = (a_start == NULL_SLOT) | (o_start == NULL_SLOT)
        left, right = torch.minimum(a_end, o_end), torch.maximum(a_start, o_start)
        gap = torch.stack([left + 1, torch.where(implicit, 0, right - 1)], dim=-1).flatten(1, 2)
        between = span_tokens(gap, states.shape[1]).to(states.dtype)
        between = (between / between.sum(-1, keepdim=True).clamp(min=1)) @ self.from_between(states)
        # Buckets grow with the square root of the distance; the last one stands for an implicit term.
        steps = (4.0 * (right - left).clamp(min=0) + 0.5).sqrt().long().clamp(max=DISTANCE_BUCKETS)
        bucket = DISTANCE_BUCKETS + torch.where(implicit, DISTANCE_BUCKETS + 1, steps * (o_start - a_start).sign())
        hidden = self.from_product(aspect[:, :, None] * opinion[:, None]) + self.from_distance(bucket)
        hidden = hidden + between.view_as(hidden) + self.from_aspect(aspect)[:, :, None]
        logits = self.pair(hidden + self.from_opinion(opinion)[:, None]).squeeze(-1)
        logits = logits + aspects.log_probs[:, :, None] + opinions.log_probs[:, None]
        return torch.where(aspects.mask[:, :, None] & opinions.mask[:, None], logits, EXCLUDED)

    def loss(self, tokens: Tokens, gold: Gold) -> Tensor:
        """Summed over each window's spans, pairs and categories, and averaged over windows."""
        aspect_loss, aspects = _span_loss(self.aspect(tokens), gold.spans[..., :2], gold.mask)
        opinion_loss, opinions = _span_loss(self.opinion(tokens), gold.spans[..., 2:], gold.mask)
        pair_loss = _pair_loss(self.score_pairs(tokens.states, aspects, opinions), aspects, opinions, gold)
        category_loss = F.cross_entropy(
            self.category(tokens.states, gold.spans).flatten(0, 1),
            gold.categories.masked_fill(~gold.mask, UNLABELLED).flatten(),
            ignore_index=UNLABELLED,
            reduction="sum",
            label_smoothing=CATEGORY_SMOOTHING,
        )
        return (aspect_loss + opinion_loss + self.pair_weight * pair_loss + category_loss) / len(tokens.states)

    def propose(self, tokens: Tokens, threshold: float | Tensor) -> Proposals:
        """Pairs whose probability reaches `threshold`, and always the best one. Score: P(pair) x P(category)."""
        aspects, opinions = (
            Candidates(logits, *keep_best(logits.flatten(1), CANDIDATE_FLOOR, MAX_CANDIDATES)[1:])
            for logits in (self.aspect(tokens), self.opinion(tokens))
        )
        pairs = self.score_pairs(tokens.states, aspects, opinions)
        scores, indices, mask = keep_best(pairs.flatten(1).float().sigmoid(), threshold, MAX_QUADS)
        aspect, opinion = unravel(indices, pairs.shape[-1])
        spans = torch.cat([take(aspects.spans, aspect), take(opinions.spans, opinion)], dim=-1)
        confidence, categories = self.category(tokens.states, spans).float().softmax(-1).max(-1)
        return Proposals(spans, categories, scores * confidence, mask & (scores > 0))


def _span_loss(logits: Tensor, spans: Tensor, mask: Tensor) -> tuple[Tensor, Candidates]:
    """The loss of one kind of span, and its training candidates: the gold spans, then the best of the others."""
    allowed = logits > EXCLUDED
    positive = torch.zeros_like(allowed)
    rows, quads = (mask & (spans[..., 0] > NULL_SLOT)).nonzero(as_tuple=True)
    positive[rows, spans[rows, quads, 0], spans[rows, quads, 1]] = True
    positive &= allowed
    # Where a term is not labelled, any other span may be it.
    complete = ~(mask & (spans[..., 0] == UNLABELLED)).any(1)
    loss = log_sum_loss(logits, positive, allowed & ~positive & complete[:, None, None]).sum()

    wanted = (positive.sum((1, 2)) + 3).clamp(min=TRAINING_CANDIDATES)
    ranking = logits.detach().masked_fill(positive, torch.inf).flatten(1)
    indices = ranking.topk(min(int(wanted.max()), ranking.shape[1])).indices
    return loss, Candidates(logits, indices, torch.arange(indices.shape[1], device=logits.device) < wanted[:, None])


def _pair_loss(logits: Tensor, aspects: Candidates, opinions: Candidates, gold: Gold) -> Tensor:
    def any_quad(aspect: Tensor, opinion: Tensor) -> Tensor:
        return ((aspect & gold.mask[..., None])[..., None] & opinion[:, :, None]).any(1)

    is_aspect, is_opinion = aspects.match(gold.spans[..., :2]), opinions.match(gold.spans[..., 2:])
    positive = any_quad(is_aspect, is_opinion)
    possible = any_quad(
        is_aspect | (gold.spans[..., :1] == UNLABELLED), is_opinion | (gold.spans[..., 2:3] == UNLABELLED)
    )
    judged = (logits > EXCLUDED) & (positive | ~possible)
    return F.binary_cross_entropy_with_logits(logits[judged], positive[judged].to(logits.dtype), reduction="sum")
