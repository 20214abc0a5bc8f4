"""The general corpus as training batches, each from one domain and with a list of categories of its own."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase

from ...data import Record
from ...data.general_corpus import Domain, Label, Review
from ...data.sides import side
from ...model.configuration_dimasqp import DimASQPConfig
from ...model.layers_extraction import UNLABELLED
from ...model.text_batches import batch_by_length
from ...model.text_categories import collate_names
from ...model.text_windows import encode
from ..features import DimASQPCollator, add_quads
from .lists import ListMaker, Subject

BATCH_TOKENS = 400
LENGTH_JITTER = 0.25  # so that batches differ between epochs
TOLD_ITS_BOX = 0.5  # the share of the boxes' texts that are read with their heading, unless they need it
PUT_IN_A_BOX = 0.12  # the share of the other texts that get one

Row = dict[str, list]  # as `encode_dataset` makes it, but that `category_labels` count some list of `Label`


@dataclass
class Batch:
    domain: str
    rows: list[Row]
    labels: list[Label]  # which the rows count
    categories: dict[str, str]  # names and descriptions
    places: list[int]  # each label's among those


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
        reviews = [
            review for language, own in domain.reviews.items() for review in own if random.random() < shares[language]
        ]
        lists = ListMaker(domain, random)
        for rows, labels in group_windows(reviews, tokenizer, config, random):
            drawn = lists.draw(labels)
            places = drawn.labels_for(map(Subject.of, labels))
            batches.append(Batch(domain.name, rows, labels, drawn.described(), places))
    random.shuffle(batches)
    return batches


def group_windows(
    reviews: Sequence[Review], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig, random: Random
) -> Iterator[tuple[list[Row], list[Label]]]:
    """Windows of similar length, with the labels that they count."""
    by_box: dict[str | None, list[Review]] = {}
    for review in reviews:
        by_box.setdefault(draw_box(review, random), []).append(review)
    windows = [window for box, own in by_box.items() for window in _label_windows(own, box, tokenizer, config)]
    for group in group_by_length([len(row["input_ids"]) for row, _ in windows], random):
        rows: list[Row] = []
        labels: list[Label] = []
        for row, own_labels in (windows[index] for index in group):
            numbers = []
            for label in own_labels:
                numbers.append(len(labels) if label else UNLABELLED)
                labels += [label] if label else []
            rows.append(row | {"category_labels": numbers})
        yield rows, labels


def group_by_length(lengths: Sequence[int], random: Random) -> list[list[int]]:
    jittered = [round(length * (1 + LENGTH_JITTER * (random.random() - 0.5))) for length in lengths]
    return batch_by_length(jittered, BATCH_TOKENS)


def draw_box(review: Review, random: Random) -> str | None:
    """The side that the model is told the text was asked for. A bare item means nothing without it."""
    if review.box:
        has_bare_item = any(label.quad["opinion"] is None for label in review.labels)
        return review.box if has_bare_item or random.random() < TOLD_ITS_BOX else None
    sides = [side(label.quad) for label in review.labels if side(label.quad) != "neutral"]
    if not sides or random.random() > PUT_IN_A_BOX:
        return None
    return random.choice([*sides * 9, "complaint", "praise"])  # now and then, people write in the wrong box


def _label_windows(
    reviews: Sequence[Review], box: str | None, tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> Iterator[tuple[Row, list[Label | None]]]:
    """Each window with the label of each of its pairs, or `None` for a term whose partner is out of reach."""
    labels: list[Label] = []
    records = []
    for review in reviews:  # each label's category is its number, by which it is found again
        quads = [label.quad | {"category": str(number)} for number, label in enumerate(review.labels, len(labels))]
        records.append(Record(review.id, review.text, quads))  # type: ignore[arg-type]
        labels += review.labels
    config = copy.copy(config)
    config.categories = list(map(str, range(len(labels))))
    windows = encode([review.text for review in reviews], tokenizer, config, config.boxes[box] if box else None)
    for row in add_quads(windows, records, config)[1]:
        yield row, [None if number == UNLABELLED else labels[number] for number in row["category_labels"]]


def collate(batches: Sequence[Batch], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig) -> dict[str, Any]:
    """The model's inputs, with the `batch` and the `label_numbers`, which count its labels."""
    (batch,) = batches
    inputs = DimASQPCollator(tokenizer)(batch.rows)
    numbers = inputs["category_labels"]
    return inputs | {
        "category_labels": torch.tensor([*batch.places, UNLABELLED])[numbers],
        "label_numbers": numbers,
        "batch": batch,
        "names": collate_names(batch.categories, tokenizer, config),
    }
