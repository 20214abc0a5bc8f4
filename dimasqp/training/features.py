"""Labelled records as the windows that the quad model trains on, and their batches."""

import logging
import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from datasets import Dataset
from transformers import PreTrainedTokenizerBase

from ..data import Quad, Record
from ..data.sides import stated_side
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.layers_extraction import MAX_TERM_TOKENS, PADDING, UNLABELLED
from ..model.text_batches import collate
from ..model.text_categories import collate_names, labels_of
from ..model.text_placement import locate
from ..model.text_plain import Span
from ..model.text_windows import NULL_SLOT, Window, encode
from ..system.checksums import checksum
from ..system.errors import InputError

logger = logging.getLogger(__name__)

LABEL_NAMES = ["span_labels", "category_labels", "va_labels", "valence_ranges"]
TERMS = ("aspect", "opinion")
UNRATED = [math.nan] * 2
NO_TERMS = [UNLABELLED] * 4
UNTAGGED_EVERY = 8  # one text in so many goes without its corpus's name, which teaches the default profile
# The ranges stop short of the sides' cut-offs, since a prediction would otherwise come to rest on one.
RANGES = {"complaint": (1.0, 4.0), "neutral": (4.6, 5.4), "praise": (6.0, 9.0)}


def token_span(window: Window, span: Span | None) -> Span | None:
    """The first and last position of the words that a span touches, or `None` if the window does not hold them all."""
    if span is None:
        return NULL_SLOT, NULL_SLOT
    first = [index for index, start in enumerate(window.starts) if 0 <= start <= span[0]]
    last = [index for index, end in enumerate(window.ends) if end >= span[1]]
    return (first[-1], last[0]) if first and last else None


def place(
    quad: Mapping[str, Any], text: str, windows: Sequence[Window], never_labelled: Sequence[str]
) -> dict[int, list[int]] | str:
    """A quad's four token indices in each of a text's windows that holds it, or why there is none."""
    spans = locate(text, quad)
    if spans is None:
        return "a term is not in the text"
    if not spans and len(windows) != 1:
        return "no term tells which sentence is meant"
    placed = {}
    for index in _windows_around(spans.values(), windows):
        aspect, opinion = (
            token_span(windows[index], spans.get(name)) if name in quad or name in never_labelled else (UNLABELLED,) * 2
            for name in TERMS
        )
        if aspect and opinion:
            if max(aspect[1] - aspect[0], opinion[1] - opinion[0]) >= MAX_TERM_TOKENS:
                return f"a term is over {MAX_TERM_TOKENS} tokens long"
            placed[index] = [*aspect, *opinion]
    return placed or "its terms are in different sentences or too far apart"


def _windows_around(spans: Iterable[Span], windows: Sequence[Window]) -> range:
    """Those that may hold all the spans. A search, since a long text has many windows and many quads."""

    def first_offset(window: Window) -> int:
        return min((offset for offset in window.starts if offset >= 0), default=0)

    low, high = 0, len(windows)
    for start, end in spans:
        low = max(low, bisect_left(windows, end, key=lambda window: max(window.ends)))
        high = min(high, bisect_right(windows, start, key=first_offset))
    return range(low, high)


def encode_records(
    records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> list[Window]:
    by_corpus: dict[str | None, list[int]] = {}
    for number, record in enumerate(records):
        is_tagged = record.corpus in config.profiles and (number + 1) % UNTAGGED_EVERY
        by_corpus.setdefault(record.corpus if is_tagged else None, []).append(number)
    windows = [
        replace(window, text_index=numbers[window.text_index])
        for corpus, numbers in by_corpus.items()
        for window in encode([records[number].text for number in numbers], tokenizer, config, corpus)
    ]
    return sorted(windows, key=lambda window: window.text_index)


def label_windows(
    records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig
) -> tuple[list[Window], list[dict[str, list]], list[tuple[Record, Quad, str]]]:
    """Every window, its inputs and labels, and each quad that fits no window with its record and the reason."""
    return add_quads(encode_records(records, tokenizer, config), records, config)


def add_quads(
    windows: list[Window], records: Sequence[Record], config: DimASQPConfig
) -> tuple[list[Window], list[dict[str, list]], list[tuple[Record, Quad, str]]]:
    """As `label_windows`, for records that are already encoded."""
    rows: list[dict[str, list]] = [window.inputs() | {name: [] for name in LABEL_NAMES} for window in windows]
    labels = labels_of(config.categories) if config.reads_names else config.categories
    category_ids = {label.lower(): index for index, label in enumerate(labels)}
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
                add_labels(own_rows, placed, category, *rating(quad))
                continue
            lost.append((record, quad, placed))
            # Each term that is there still counts as one, or it would be learnt as no term at all.
            for alone in terms_alone(quad):
                if isinstance(placed := place(alone, record.text, own_windows, []), dict):
                    add_labels(own_rows, placed, UNLABELLED, UNRATED, UNRATED)
            if may_be_anywhere(quad, config.unlabelled):
                add_labels(own_rows, dict.fromkeys(range(len(own_rows)), NO_TERMS), UNLABELLED, UNRATED, UNRATED)
    return windows, rows, lost


def may_be_anywhere(quad: Mapping[str, Any], never_labelled: Sequence[str]) -> bool:
    """As a label of a whole review may. None of its sentences must then be learnt as holding no opinion."""
    is_open = any(name not in quad and name not in never_labelled for name in TERMS)
    return is_open and not any(map(quad.get, TERMS))


def terms_alone(quad: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [{name: quad[name], f"{name}_span": quad.get(f"{name}_span")} for name in TERMS if quad.get(name)]


def rating(quad: Quad) -> tuple[list[float], list[float]]:
    """A quad's valence and arousal or, failing those, the range of its valence."""
    if "valence" in quad and "arousal" in quad:
        return [quad["valence"], quad["arousal"]], UNRATED
    return UNRATED, list(valence_range(quad) or UNRATED)


def valence_range(quad: Quad) -> tuple[float, float] | None:
    """The least and the greatest valence that agree with a quad. A polarity such as `conflict` says nothing."""
    if "valence" in quad:
        return quad["valence"], quad["valence"]
    return RANGES.get(stated_side(quad) or "")


def add_labels(rows: Sequence[dict[str, list]], placed: dict[int, list[int]], *labels: Any) -> None:
    for index, spans in placed.items():
        for name, label in zip(LABEL_NAMES, (spans, *labels), strict=True):
            rows[index][name].append(label)


def unknown_categories(records: Sequence[Record], config: DimASQPConfig) -> list[str]:
    """Those of the records that the model lacks, in any letter case."""
    known = {name.lower() for name in (labels_of(config.categories) if config.reads_names else config.categories)}
    return [name for name in categories_in(records) if name.lower() not in known]


def categories_in(records: Sequence[Record]) -> list[str]:
    return sorted({quad["category"] for record in records for quad in record.quads or [] if "category" in quad})


def window_id(record: Record, window: Window) -> int:
    """Tells which words of which text a window holds, wherever it stands in a data set."""
    return int(checksum([record.text, record.corpus, window.starts])[:15], 16)


def to_features(records: Sequence[Record], tokenizer: PreTrainedTokenizerBase, config: DimASQPConfig) -> Dataset:
    """One row for each window, with labels unless no record has any. Quads left out are logged."""
    if all(record.quads is None for record in records):
        windows = encode_records(records, tokenizer, config)
        rows = [window.inputs() for window in windows]
    else:
        windows, rows, lost = label_windows(records, tokenizer, config)
        warn_left_out("Quads", [(record, reason) for record, _, reason in lost])
    if not rows:
        raise InputError("the data holds no text")
    ids = [window_id(records[window.text_index], window) for window in windows]
    return Dataset.from_list([row | {"window_ids": key} for row, key in zip(rows, ids, strict=True)])


def warn_left_out(what: str, lost: Sequence[tuple[Record, str]]) -> None:
    """One warning for each reason."""
    for reason, count in Counter(reason for _, reason in lost).items():
        first = next(record for record, why in lost if why == reason)
        logger.warning(
            "%s left out of the loss because %s: %d (first: %s)", what, reason, count, first.source or first.id
        )


@dataclass
class DimASQPCollator:
    """Pads the rows of `encode_dataset` to the longest in their batch. A head that reads names needs the `config`."""

    tokenizer: PreTrainedTokenizerBase
    config: DimASQPConfig | None = None

    def __call__(self, rows: Sequence[dict[str, Any]]) -> dict[str, Any]:
        unlabelled = {"span_labels": [PADDING] * 4, "category_labels": UNLABELLED}
        unrated = {"va_labels": UNRATED, "valence_ranges": UNRATED}
        batch = collate(rows, self.tokenizer.pad_token_id, "pt", **unlabelled, **unrated)
        if "window_ids" in rows[0]:
            batch["window_ids"] = torch.tensor([row["window_ids"] for row in rows])
        if self.config is not None and self.config.reads_names:
            batch["names"] = collate_names(self.config.described_categories, self.tokenizer, self.config)
        return batch
