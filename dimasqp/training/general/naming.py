"""A last stage, for the head that reads names. With the encoder still, it can meet far more lists of categories."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import PreTrainedTokenizerBase

from ...data.general_corpus import Domain, Label
from ...model.heads_category import PointsHead
from ...model.layers_extraction import UNLABELLED
from ...model.layers_span_ranker import CATEGORY_SMOOTHING
from ...model.modeling_dimasqp import DimASQPModel
from ...model.text_categories import collate_names
from ..features import DimASQPCollator
from .batches import group_windows
from .lists import ListMaker, Subject

MOST_REVIEWS = 160  # of each domain
LISTS = 40  # for each domain
LABELS_BEHIND_A_LIST = 14  # about what a batch of the first stage has
LISTS_IN_A_STEP, PAIRS_IN_A_STEP = 3, 48
LEARNING_RATE = 1e-3
DROPOUT = 0.3  # of the head's inputs; without it, nothing of the gain carries over to other domains


class Lesson(NamedTuple):
    """A domain's labelled pairs under one list of categories."""

    parts: Tensor  # as `read_parts` gives them
    places: Tensor  # on the list
    names: Tensor


@torch.no_grad()
def draw_lessons(
    model: DimASQPModel, tokenizer: PreTrainedTokenizerBase, domain: Domain, random: Random
) -> list[Lesson]:
    parts, labels = _read_pairs(model, tokenizer, domain, random)
    subjects = list(map(Subject.of, labels))
    lists, lessons = ListMaker(domain, random), []
    vectors: dict[tuple[str, str], Tensor] = {}  # of each name with its description
    for _ in range(LISTS):
        drawn = lists.draw(random.choices(labels, k=LABELS_BEHIND_A_LIST))
        described = drawn.described()
        if new := {name: about for name, about in described.items() if (name, about) not in vectors}:
            inputs = _on(model.device, collate_names(new, tokenizer, model.config))
            vectors.update(zip(new.items(), model._read_names(**inputs), strict=True))
        places = torch.tensor(drawn.labels_for(subjects), device=model.device)
        if (places != UNLABELLED).any():
            names = torch.stack([vectors[entry] for entry in described.items()])
            lessons.append(Lesson(parts, places, names))
    return lessons


def teach_names(head: PointsHead, lessons: Sequence[Lesson], steps: int, random: Random) -> None:
    optimizer = torch.optim.AdamW(head.train().parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, steps)
    for _ in range(steps):
        for lesson in random.choices(lessons, k=LISTS_IN_A_STEP):
            _loss(head, lesson).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    head.eval()


def _loss(head: PointsHead, lesson: Lesson) -> Tensor:
    rows = (lesson.places != UNLABELLED).nonzero()[:, 0]
    rows = rows[torch.randperm(len(rows))[:PAIRS_IN_A_STEP]]
    parts = lesson.parts[rows]
    parts = parts * F.dropout(torch.ones_like(parts[:, :1]), DROPOUT)  # one mask, or the parts would fill its gaps
    logits = head.compare(head.pair_directions(parts), F.dropout(lesson.names, DROPOUT))
    return F.cross_entropy(logits, lesson.places[rows], label_smoothing=CATEGORY_SMOOTHING)


def _read_pairs(
    model: DimASQPModel, tokenizer: PreTrainedTokenizerBase, domain: Domain, random: Random
) -> tuple[Tensor, list[Label]]:
    """What the head sees of a sample's labelled pairs, and their labels."""
    reviews = [review for review in domain.all_reviews if review.labels]
    reviews = random.sample(reviews, min(len(reviews), MOST_REVIEWS))
    head: Any = model.extractor.category
    parts, labels = [], []
    for rows, own_labels in group_windows(reviews, tokenizer, model.config, random):
        batch = _on(model.device, DimASQPCollator(tokenizer)(rows))
        tokens = model._encode(batch["input_ids"], batch["attention_mask"], positions=batch["positions"])
        is_labelled = batch["category_labels"] != UNLABELLED
        parts.append(head.read_parts(tokens.real_states, batch["span_labels"].clamp(min=0))[is_labelled].float())
        labels += own_labels
    return torch.cat(parts), labels


def _on(device: torch.device, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: tensor.to(device) for name, tensor in tensors.items()}
