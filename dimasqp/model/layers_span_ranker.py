"""The default extractor: find aspect and opinion spans, judge their pairs, then name each pair's category."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .heads_category import CategoryHead
from .heads_va import pool_spans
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
    pick,
    rotary_scores,
    take,
    unravel,
)
from .text_windows import NULL_SLOT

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

    def embed(self, states: Tensor, candidates: "Terms") -> Tensor:
        """`[B, K, PAIR_SIZE]`, zero for padding."""
        rows, slots = candidates.mask.nonzero().unbind(-1)
        ends = [pick(states, rows, end) for end in pick(candidates.spans, rows, slots).unbind(-1)]
        vectors = self.projection(torch.cat([*ends, pick(pool_spans(states, candidates.spans), rows, slots)], dim=-1))
        return vectors.new_zeros(*candidates.mask.shape, PAIR_SIZE).index_put((rows, slots), vectors)


class Terms:
    """The implicit slot and the best spans of one kind: `spans [B, K, 2]`, `log_probs [B, K]`, `mask [B, K]`."""

    def __init__(self, logits: Tensor, indices: Tensor, mask: Tensor) -> None:
        chosen = logits.flatten(1).gather(1, indices)
        self.spans = F.pad(torch.stack(unravel(indices, logits.shape[-1]), dim=-1), (0, 0, 1, 0), value=NULL_SLOT)
        self.log_probs = F.pad(F.logsigmoid(chosen), (1, 0))
        self.mask = torch.cat([torch.ones_like(mask[:, :1]), mask & (chosen > EXCLUDED)], dim=1)

    def match(self, spans: Tensor) -> Tensor:
        """Which candidate each of `[B, Q, 2]` spans is: `[B, Q, K]`."""
        return (spans[:, :, None] == self.spans[:, None]).all(-1)


class SpanRanker(nn.Module):
    va_weight = 0.2
    pair_weight = 0.7

    def __init__(self, hidden_size: int, categories: list[str], category_head: type[CategoryHead]) -> None:
        super().__init__()
        self.aspect, self.opinion = SpanScorer(hidden_size), SpanScorer(hidden_size)
        # The pair MLP's first layer, split by input so that only the product is computed for each pair.
        self.from_aspect, self.from_opinion, self.from_product = (nn.Linear(PAIR_SIZE, PAIR_SIZE) for _ in range(3))
        self.from_between = nn.Linear(hidden_size, PAIR_SIZE, bias=False)
        self.from_distance = nn.Embedding(2 * DISTANCE_BUCKETS + 2, PAIR_SIZE)
        nn.init.normal_(self.from_distance.weight, std=0.1)
        self.pair = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(PAIR_SIZE, 1))
        self.category = category_head(hidden_size, categories)

    def score_pairs(self, states: Tensor, aspects: Terms, opinions: Terms) -> Tensor:
        """The logit of each aspect with each opinion: `[B, A, O]`. Padding, which is most of it, is not computed."""
        real = aspects.mask[:, :, None] & opinions.mask[:, None]
        rows, a, o = real.nonzero().unbind(-1)
        a_start, a_end = pick(aspects.spans, rows, a).unbind(-1)
        o_start, o_end = pick(opinions.spans, rows, o).unbind(-1)
        implicit = (a_start == NULL_SLOT) | (o_start == NULL_SLOT)
        left, right = torch.minimum(a_end, o_end), torch.maximum(a_start, o_start)
        gap = torch.where(implicit, 0, right - left - 1).clamp(min=0)
        sums = self.from_between(states).cumsum(1)
        between = (pick(sums, rows, left + gap) - pick(sums, rows, left)) / gap.clamp(min=1)[:, None]
        # Buckets grow with the square root of the distance; the last one stands for an implicit term.
        steps = (4.0 * (right - left).clamp(min=0) + 0.5).sqrt().long().clamp(max=DISTANCE_BUCKETS)
        bucket = DISTANCE_BUCKETS + torch.where(implicit, DISTANCE_BUCKETS + 1, steps * (o_start - a_start).sign())
        aspect, opinion = self.aspect.embed(states, aspects), self.opinion.embed(states, opinions)
        hidden = (
            self.from_product(pick(aspect, rows, a) * pick(opinion, rows, o)) + self.from_distance(bucket) + between
        )
        hidden = hidden + pick(self.from_aspect(aspect), rows, a) + pick(self.from_opinion(opinion), rows, o)
        logits = self.pair(hidden)[:, 0] + pick(aspects.log_probs, rows, a) + pick(opinions.log_probs, rows, o)
        return logits.new_full(real.shape, EXCLUDED).index_put((rows, a, o), logits)

    def loss(self, tokens: Tokens, gold: Gold, name_vectors: Tensor | None = None) -> Tensor:
        """Summed over each window's spans, pairs and categories, and averaged over windows."""
        aspect_loss, aspects = _span_loss(self.aspect(tokens), gold.spans[..., :2], gold.mask)
        opinion_loss, opinions = _span_loss(self.opinion(tokens), gold.spans[..., 2:], gold.mask)
        pair_loss = _pair_loss(self.score_pairs(tokens.states, aspects, opinions), aspects, opinions, gold)
        category_loss = F.cross_entropy(
            self.category(tokens.real_states, gold.spans, name_vectors).flatten(0, 1),
            gold.categories.masked_fill(~gold.mask, UNLABELLED).flatten(),
            ignore_index=UNLABELLED,
            reduction="sum",
            label_smoothing=CATEGORY_SMOOTHING,
        )
        return (aspect_loss + opinion_loss + self.pair_weight * pair_loss + category_loss) / len(tokens.states)

    def propose(self, tokens: Tokens, threshold: float | Tensor, name_vectors: Tensor | None = None) -> Proposals:
        """Pairs whose probability reaches `threshold`, and always the best one."""
        aspects, opinions = (
            Terms(logits, *keep_best(logits.flatten(1), CANDIDATE_FLOOR, MAX_CANDIDATES)[1:])
            for logits in (self.aspect(tokens), self.opinion(tokens))
        )
        pairs = self.score_pairs(tokens.states, aspects, opinions)
        scores, indices, mask = keep_best(pairs.flatten(1).float().sigmoid(), threshold, MAX_QUADS)
        aspect, opinion = unravel(indices, pairs.shape[-1])
        spans = torch.cat([take(aspects.spans, aspect), take(opinions.spans, opinion)], dim=-1)
        categories = self.category(tokens.real_states, spans, name_vectors).float().softmax(-1)
        return Proposals(spans, scores, categories, mask & (scores > 0))


def _span_loss(logits: Tensor, spans: Tensor, mask: Tensor) -> tuple[Tensor, Terms]:
    """The loss of one kind of span, and its candidates for pairing."""
    allowed = logits > EXCLUDED
    positive = torch.zeros_like(allowed)
    rows, quads = (mask & (spans[..., 0] > NULL_SLOT)).nonzero(as_tuple=True)
    positive[rows, spans[rows, quads, 0], spans[rows, quads, 1]] = True
    positive &= allowed
    # Where a term is not labelled, any other span may be it.
    complete = ~(mask & (spans[..., 0] == UNLABELLED)).any(1)
    loss = log_sum_loss(logits, positive, allowed & ~positive & complete[:, None, None]).sum()
    return loss, training_terms(logits, positive)


def training_terms(logits: Tensor, positive: Tensor) -> Terms:
    """The spans that are `positive`, then the best of the others."""
    wanted = (positive.sum((1, 2)) + 3).clamp(min=TRAINING_CANDIDATES)
    ranking = logits.detach().masked_fill(positive, torch.inf).flatten(1)
    indices = ranking.topk(min(int(wanted.max()), ranking.shape[1])).indices
    return Terms(logits, indices, torch.arange(indices.shape[1], device=logits.device) < wanted[:, None])


def _pair_loss(logits: Tensor, aspects: Terms, opinions: Terms, gold: Gold) -> Tensor:
    def any_quad(aspect: Tensor, opinion: Tensor) -> Tensor:
        return ((aspect & gold.mask[..., None])[..., None] & opinion[:, :, None]).any(1)

    is_aspect, is_opinion = aspects.match(gold.spans[..., :2]), opinions.match(gold.spans[..., 2:])
    positive = any_quad(is_aspect, is_opinion)
    possible = any_quad(
        is_aspect | (gold.spans[..., :1] == UNLABELLED), is_opinion | (gold.spans[..., 2:3] == UNLABELLED)
    )
    judged = (logits > EXCLUDED) & (positive | ~possible)
    return F.binary_cross_entropy_with_logits(logits[judged], positive[judged].to(logits.dtype), reduction="sum")
