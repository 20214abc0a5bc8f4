"""The general corpus as training batches: each from one domain, with a list of categories of its own."""

import copy
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from transformers import PreTrainedTokenizerBase

from ...data import Record
from ...data.general_corpus import Domain
from ...model.configuration_dimasqp import DimASQPConfig
from ...model.layers_extraction import UNLABELLED
from ...model.text_batches import batch_by_length
from ...model.text_categories import labels_of
from ..features import DimASQPCollator, collate_names, label_windows
from .category_lists import draw_list

BATCH_TOKENS = 320
LENGTH_JITTER = 0.25  # so that batches differ between epochs

Batch = dict[str, Any]  # `rows` as `encode_dataset` makes them, and the `categories` that their labels count


def draw_epoch(
    domains: Sequence[Domain],
    shares: dict[str, float],
    tokenizer: PreTrainedTokenizerBase,
    config: DimASQPConfig,
    random: Random,
) -> list[Batch]:
    """`shares` is how much of each language an epoch takes."""
    batches: list[Batch] = []
    for domain in domains:
        records = [
            record for language, own in domain.records.items() for record in own if random.random() < shares[language]
        ]
        batches += _draw_batches(domain, records, tokenizer, config, random)
    random.shuffle(batches)
    return batches


def _draw_batches(
    domain: Domain, records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig, random: Random
) -> Iterator[Batch]:
    config = copy.copy(config)
    config.categories = sorted({quad["category"] for record in records for quad in record.quads or []})
    windows, rows, _ = label_windows(records, tokenizer, config)
    lengths = [round(len(row["input_ids"]) * (1 + LENGTH_JITTER * (random.random() - 0.5))) for row in rows]
    for group in batch_by_length(lengths, BATCH_TOKENS):
        numbers = {windows[index].text_index for index in group}
        quads = [quad for number in sorted(numbers) for quad in records[number].quads or []]
        others = [quad for number, record in enumerate(records) if number not in numbers for quad in record.quads or []]
        drawn = draw_list(domain, quads, others or quads, random)
        places = {name: place for place, name in enumerate(labels_of(drawn.covers))}
        new_labels = {
            old: places.get(drawn.name_of(name) or "", UNLABELLED) for old, name in enumerate(config.categories)
        }
        yield {
            "rows": [_relabelled(rows[index], new_labels) for index in group],
            "categories": drawn.described(),
        }


def _relabelled(row: dict[str, list], new_labels: dict[int, int]) -> dict[str, list]:
    return row | {"category_labels": [new_labels.get(old, UNLABELLED) for old in row["category_labels"]]}


def collate(batches: Sequence[Batch], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig) -> dict[str, Any]:
    (batch,) = batches
    return DimASQPCollator(tokenizer)(batch["rows"]) | {"names": collate_names(batch["categories"], tokenizer, config)}
