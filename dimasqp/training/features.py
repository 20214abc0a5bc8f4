"""Labelled records as the windows that the quad model trains on, and their batches."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from datasets import Dataset
from transformers import PreTrainedTokenizerBase

from ..data import Quad, Record, to_records
from ..errors import InputError
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.encoding import Window, collate_inputs, encode, pad
from ..model.extraction import MAX_TERM_TOKENS, PADDING, UNLABELLED
from .alignment import locate, token_span
from .task import warn_left_out

LABEL_NAMES = ["span_labels", "category_labels", "va_labels"]
TERMS = ("aspect", "opinion")


def place(
    quad: Mapping[str, Any], text: str, windows: Sequence[Window], never_labelled: Sequence[str]
) -> dict[int, list[int]] | str:
    """A quad's four token indices in each of a text's windows that holds it, or why there is none."""
    spans = locate(text, quad)
    if spans is None:
        return "a term is not in the text"
    if not spans and len(windows) != 1:
        return "no term tells which sentence is meant"
    nearby = range(len(windows))
    for start, end in spans.values():
        low = bisect_left(windows, end, key=lambda window: max(window.ends))
        high = bisect_right(windows, start, key=lambda window: min((s for s in window.starts if s >= 0), default=0))
        nearby = range(max(low, nearby.start), min(high, nearby.stop))
    placed = {}
    for index in nearby:
        aspect, opinion = (
            token_span(windows[index], spans.get(name)) if name in quad or name in never_labelled else (UNLABELLED,) * 2
            for name in TERMS
        )
        if aspect and opinion:
            if max(aspect[1] - aspect[0], opinion[1] - opinion[0]) >= MAX_TERM_TOKENS:
                return f"a term is over {MAX_TERM_TOKENS} tokens long"
            placed[index] = [*aspect, *opinion]
    return placed or "its terms are in different sentences or too far apart"


def label_windows(
    records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> tuple[list[Window], list[dict[str, list]], list[tuple[Record, Quad, str]]]:
    """Every window, its inputs and labels, and each quad that fits no window with its record and the reason."""
    texts = [record.text for record in records]
    windows = encode(texts, tokenizer, config.max_tokens, config.lowercase, config.null_token_id)
    rows: list[dict[str, list]] = [window.inputs() | {name: [] for name in LABEL_NAMES} for window in windows]
    category_ids = {label.lower(): index for index, label in enumerate(config.categories)}
    owners = [window.text_index for window in windows]
    lost = []
    for number, record in enumerate(records):
        if record.quads is None:
            raise InputError(f"{record.source or record.id}: has no labels")
        own = slice(bisect_left(owners, number), bisect_right(owners, number))
        own_windows, own_rows = windows[own], rows[own]
        for quad in record.quads:
            placed = place(quad, record.text, own_windows, config.unlabelled)
            if isinstance(placed, dict):
                category = category_ids.get(quad.get("category", "").lower(), UNLABELLED) if category_ids else 0
                add_labels(own_rows, placed, category, [quad.get("valence", math.nan), quad.get("arousal", math.nan)])
                continue
            lost.append((record, quad, placed))
            # Each term that is there still counts as one, or it would be learnt as no term at all.
            for alone in terms_alone(quad):
                if isinstance(placed := place(alone, record.text, own_windows, []), dict):
                    add_labels(own_rows, placed, UNLABELLED, [math.nan] * 2)
    return windows, rows, lost


def terms_alone(quad: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [{name: quad[name], f"{name}_span": quad.get(f"{name}_span")} for name in TERMS if quad.get(name)]


def add_labels(rows: Sequence[dict[str, list]], placed: dict[int, list[int]], category: int, va: list[float]) -> None:
    for index, spans in placed.items():
        for name, label in zip(LABEL_NAMES, (spans, category, va), strict=True):
            rows[index][name].append(label)


def encode_dataset(
    dataset: Dataset | Iterable[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> Dataset:
    """A split of `load_dataset` as features for `Trainer`, one row for each window. Quads left out are logged."""
    records = to_records(dataset) if isinstance(dataset, Dataset) else list(dataset)
    _, rows, lost = label_windows(records, tokenizer, config)
    if not rows:
        raise InputError("the data holds no text")
    warn_left_out("Quads", [(record, reason) for record, _, reason in lost])
    return Dataset.from_list(rows)


@dataclass
class DimASQPCollator:
    """Pads the rows of `encode_dataset` to the longest in their batch."""

    tokenizer: PreTrainedTokenizerBase

    def __call__(self, rows: Sequence[dict[str, Any]]) -> dict[str, torch.Tensor]:
        return collate_inputs(rows, self.tokenizer.pad_token_id) | {
            "span_labels": pad([row["span_labels"] for row in rows], [PADDING] * 4, torch.long),
            "category_labels": pad([row["category_labels"] for row in rows], UNLABELLED, torch.long),
            "va_labels": pad([row["va_labels"] for row in rows], [math.nan] * 2, torch.float32),
        }
