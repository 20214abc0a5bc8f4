"""A last stage, for the head that reads names. With the encoder still, it can meet far more lists of categories."""

import copy
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import PreTrainedTokenizerBase

from ...data import Record
from ...data.general_corpus import Domain
from ...model.heads_category import NamesHead, pool_terms
from ...model.layers_extraction import UNLABELLED
from ...model.layers_span_ranker import CATEGORY_SMOOTHING
from ...model.modeling_dimasqp import DimASQPModel
from ...model.text_batches import batch_by_length
from ...model.text_categories import collate_names
from ..features import DimASQPCollator, label_windows
from .batches import BATCH_TOKENS, draw_list

LISTS = 40  # for each domain
QUADS_BEHIND_A_LIST = 14  # about what a batch of the first stage has
LISTS_IN_A_STEP, PAIRS_IN_A_STEP = 3, 48
LEARNING_RATE = 1e-3
DROPOUT = 0.3  # of the head's inputs; without it, nothing of the gain carries over to other domains


class Lesson(NamedTuple):
    """A domain's labelled pairs under one list of categories."""

    aspects: Tensor
    opinions: Tensor
    labels: Tensor
    names: Tensor


def teach_names(
    model: DimASQPModel, tokenizer: PreTrainedTokenizerBase, domains: Sequence[Domain], steps: int, bf16: bool
) -> None:
    random = Random(0)
    with torch.no_grad(), torch.autocast(model.device.type, torch.bfloat16, enabled=bf16):
        lessons = [lesson for domain in domains for lesson in _draw_lessons(model.eval(), tokenizer, domain, random)]
    (head,) = (module for module in model.modules() if isinstance(module, NamesHead))
    optimizer = torch.optim.AdamW(head.train().parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, steps)
    for _ in range(steps):
        for lesson in random.choices(lessons, k=LISTS_IN_A_STEP):
            _loss(head, lesson).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    head.eval()


def _loss(head: NamesHead, lesson: Lesson) -> Tensor:
    rows = (lesson.labels != UNLABELLED).nonzero()[:, 0]
    rows = rows[torch.randperm(len(rows))[:PAIRS_IN_A_STEP]]
    inputs = [F.dropout(vectors, DROPOUT) for vectors in (lesson.aspects[rows], lesson.opinions[rows], lesson.names)]
    return F.cross_entropy(head.compare(*inputs), lesson.labels[rows], label_smoothing=CATEGORY_SMOOTHING)


def _draw_lessons(
    model: DimASQPModel, tokenizer: PreTrainedTokenizerBase, domain: Domain, random: Random
) -> Iterator[Lesson]:
    records = [record for own in domain.records.values() for record in own]
    quads = [quad for record in records for quad in record.quads or []]
    aspects, opinions, categories = _read_pairs(model, tokenizer, records)
    distinct = set(categories)
    vectors: dict[tuple[str, str], Tensor] = {}  # of each name with its description
    for _ in range(LISTS):
        drawn = draw_list(domain, random.choices(quads, k=QUADS_BEHIND_A_LIST), quads, random)
        described = drawn.described()
        if new := {name: about for name, about in described.items() if (name, about) not in vectors}:
            inputs = _on(model.device, collate_names(new, tokenizer, model.config))
            vectors.update(zip(new.items(), model._read_names(**inputs), strict=True))
        label_of = dict(zip(distinct, drawn.labels_for(distinct), strict=True))
        labels = torch.tensor([label_of[category] for category in categories], device=model.device)
        if (labels != UNLABELLED).any():
            yield Lesson(aspects, opinions, labels, torch.stack([vectors[entry] for entry in described.items()]))


def _read_pairs(
    model: DimASQPModel, tokenizer: PreTrainedTokenizerBase, records: Sequence[Record]
) -> tuple[Tensor, Tensor, list[str]]:
    """The states of each labelled pair's aspect and opinion, and its category."""
    config = copy.copy(model.config)
    config.categories = sorted({quad["category"] for record in records for quad in record.quads or []})
    rows = [row for row in label_windows(records, tokenizer, config)[1] if row["span_labels"]]
    aspects, opinions, categories = [], [], []
    for group in batch_by_length([len(row["input_ids"]) for row in rows], BATCH_TOKENS):
        batch = _on(model.device, DimASQPCollator(tokenizer)([rows[index] for index in group]))
        tokens = model._encode(batch["input_ids"], batch["attention_mask"], positions=batch["positions"])
        is_labelled = batch["category_labels"] != UNLABELLED
        aspect, opinion = pool_terms(tokens.states, batch["span_labels"].clamp(min=0))
        aspects.append(aspect[is_labelled].float())
        opinions.append(opinion[is_labelled].float())
        categories += [config.categories[label] for label in batch["category_labels"][is_labelled].tolist()]
    return torch.cat(aspects), torch.cat(opinions), categories


def _on(device: torch.device, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: tensor.to(device) for name, tensor in tensors.items()}
