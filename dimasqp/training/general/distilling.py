"""Distillation: a student learns, on unlabelled reviews, to find what its teacher finds, and to think as it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import PreTrainedTokenizerBase

from ...model.configuration_dimasqp import DimASQPConfig
from ...model.decoding import Candidate
from ...model.layers_extraction import EXCLUDED, Tokens
from ...model.layers_span_ranker import SpanRanker, Terms, training_terms
from ...model.modeling_dimasqp import DimASQPModel
from ...model.text_batches import collate
from ...model.text_windows import NULL_SLOT, Window, encode
from ...model.vectors import unpack
from ..features import token_span
from .batches import group_by_length
from .teacher import Reading

LIKELY = 0.2  # the probability from which a pair's rating and vector are taught
VECTOR_WEIGHT = 1.0  # for each half of such a pair's vector
SAMPLED_TEXTS = 2000  # whose states set the mean and the spread of all


@dataclass
class Example:
    """One of the student's windows, with the teacher's pairs that it holds, and their positions."""

    window: Window
    reading: Reading
    pairs: list[tuple[list[int], Candidate]]

    def inputs(self) -> dict[str, list]:
        return self.window.inputs() | {
            "spans": [spans for spans, _ in self.pairs],
            "probabilities": [candidate.probability for _, candidate in self.pairs],
            "va": [[candidate.valence, candidate.arousal] for _, candidate in self.pairs],
            "has_state": [start in self.reading.states for start in self.window.starts],
        }


def make_examples(
    readings: Sequence[Reading], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> list[Example]:
    examples = []
    for window in encode([reading.text for reading in readings], tokenizer, config):
        reading, pairs = readings[window.text_index], []
        for candidate in reading.candidates:
            aspect, opinion = token_span(window, candidate.aspect), token_span(window, candidate.opinion)
            if aspect and opinion and (candidate.aspect or candidate.opinion):
                pairs.append(([*aspect, *opinion], candidate))
        examples.append(Example(window, reading, pairs))
    return examples


def draw_batches(examples: Sequence[Example], passes: int, random: Random) -> list[list[Example]]:
    """Each pass over the examples has its own batches, in its own order."""
    lengths, batches = [len(example.window.input_ids) for example in examples], []
    for _ in range(passes):
        groups = group_by_length(lengths, random)
        batches += [[examples[index] for index in group] for group in random.sample(groups, len(groups))]
    return batches


def collate_examples(examples: Sequence[Example], pad_token_id: int) -> dict[str, Tensor]:
    """`states [W, H]` are in the order of `has_state`, and `vectors [V, 2, H]` in that of the likely pairs."""
    padding: dict[str, Any] = {"spans": [NULL_SLOT] * 4, "probabilities": 0.0, "va": [0.0, 0.0], "has_state": False}
    batch = collate([example.inputs() for example in examples], pad_token_id, **padding)
    states = [example.reading.states.get(start) for example in examples for start in example.window.starts]
    batch["states"] = torch.stack([state for state in states if state is not None]).float()
    likely = [candidate for example in examples for _, candidate in example.pairs if candidate.probability >= LIKELY]
    if vectors := [candidate.vector for candidate in likely if candidate.vector]:
        batch["vectors"] = torch.from_numpy(np.stack(unpack(vectors), axis=1))
    return batch


class Distiller(nn.Module):
    """The loss of a batch of examples. Its layers lead from the student's space to the teacher's, and are not kept."""

    mean: Tensor
    spread: Tensor

    def __init__(self, readings: Sequence[Reading], hidden_size: int, states_weight: float) -> None:
        super().__init__()
        sample = readings[:: len(readings) // SAMPLED_TEXTS + 1]
        states = torch.stack([state for reading in sample for state in reading.states.values()]).float()
        spread = states.std(0)
        self.register_buffer("mean", states.mean(0))
        self.register_buffer("spread", spread.clamp(min=spread.median()))  # or a few large units are all that is learnt
        self.to_states = nn.Linear(hidden_size, states.shape[1])
        self.to_vectors = nn.Linear(hidden_size, states.shape[1], bias=False)
        self.states_weight = states_weight

    def forward(self, student: DimASQPModel, tokens: Tokens, batch: dict[str, Tensor]) -> Tensor:
        spans, is_likely = batch["spans"], batch["probabilities"] >= LIKELY
        loss = extraction_loss(student.extractor, tokens, spans, batch["probabilities"])
        states = self.to_states(tokens.states[batch["has_state"]])
        loss = loss + self.states_weight * _distance(states, (batch["states"] - self.mean) / self.spread)
        if "vectors" in batch:
            head = student.extractor.category
            parts = head.read_parts(tokens.real_states, spans)[is_likely]
            vectors = torch.stack([head.pair_directions(parts), head.point_directions(parts)], dim=1)
            loss = loss + VECTOR_WEIGHT * _distance(self.to_vectors(vectors), batch["vectors"])
        va_loss = student.va_head(tokens.states, spans, is_likely, batch["va"])["loss"]
        return loss / len(spans) + student.extractor.va_weight * va_loss


def extraction_loss(ranker: SpanRanker, tokens: Tokens, spans: Tensor, probabilities: Tensor) -> Tensor:
    """The ranker's own, for labels that are only probable. Shape: `spans [B, Q, 4]` and `probabilities [B, Q]`."""
    aspect_loss, aspects = _span_loss(ranker.aspect(tokens), spans[..., :2], probabilities)
    opinion_loss, opinions = _span_loss(ranker.opinion(tokens), spans[..., 2:], probabilities)
    logits = ranker.score_pairs(tokens.states, aspects, opinions)
    is_pair = aspects.match(spans[..., :2])[..., None] & opinions.match(spans[..., 2:])[:, :, None]
    targets = (is_pair * probabilities[..., None, None]).amax(1)
    judged = logits > EXCLUDED
    pair_loss = F.binary_cross_entropy_with_logits(logits[judged], targets[judged], reduction="sum")
    return aspect_loss + opinion_loss + ranker.pair_weight * pair_loss


def _span_loss(logits: Tensor, spans: Tensor, probabilities: Tensor) -> tuple[Tensor, Terms]:
    """A span is as likely as its pairs together. Each term of `log_sum_loss` is weighted so that its least is there."""
    allowed = logits > EXCLUDED
    places = spans[..., 0] * logits.shape[-1] + spans[..., 1]
    targets = torch.zeros_like(logits).flatten(1).scatter_add(1, places, probabilities).view_as(logits)
    targets = targets.clamp(max=1) * allowed
    weights = targets.square() / (targets.square() + (1 - targets).square())
    sides = (logits + (1 - weights).log(), -logits + weights.log())
    loss: Any = sum(F.softplus(side.clamp(min=EXCLUDED).flatten(1).logsumexp(1)).sum() for side in sides)
    return loss, training_terms(logits, targets > 0)


def _distance(own: Tensor, taught: Tensor) -> Tensor:
    return (1 - F.cosine_similarity(own, taught, dim=-1)).sum()
