"""The one path from text to tensors.

A window is `[CLS] [SEP] tokens... [SEP]`, where position 1 stands for an implicit term and may hold another token.
Each word is tokenised by itself, so every word boundary is a token boundary under WordPiece, BPE and SentencePiece
alike, and a token's character offsets are those of its word.
"""

import logging
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import torch
from transformers import PreTrainedTokenizerBase

from .segmentation import Span, split_sentences, split_words

logger = logging.getLogger(__name__)

NULL_SLOT = 1
FIRST_TEXT_INDEX = 2
SPECIAL_TOKENS = 3


@dataclass
class Window:
    """A sentence, or part of an over-long one. The three lists have one entry for each token."""

    text_index: int
    input_ids: list[int]
    starts: list[int]  # the character at which this token's word starts; -1 unless it is the word's first token
    ends: list[int]  # the character at which its word ends; -1 unless it is the word's last token

    def inputs(self) -> dict[str, list]:
        return {
            "input_ids": self.input_ids,
            "word_starts": [start >= 0 for start in self.starts],
            "word_ends": [end >= 0 for end in self.ends],
        }


def tokenize_words(words: Iterable[str], tokenizer: PreTrainedTokenizerBase, lowercase: bool) -> dict[str, list[int]]:
    """The token ids of each distinct word. An invisible character may have none."""
    distinct = list(set(words))
    if not distinct:
        return {}
    spelt = [" " + unicodedata.normalize("NFC", word.lower() if lowercase else word) for word in distinct]
    encoded = tokenizer(spelt, add_special_tokens=False, split_special_tokens=True, verbose=False)["input_ids"]
    # SentencePiece puts a bare word marker before most single characters, which would double Chinese text.
    marker = tokenizer.backend_tokenizer.token_to_id("▁")
    return {
        word: ids[1:] if len(word) == 1 and ids[:1] == [marker] else ids
        for word, ids in zip(distinct, encoded, strict=True)
    }


def encode(
    texts: Sequence[str],
    tokenizer: PreTrainedTokenizerBase,
    max_tokens: int,
    lowercase: bool,
    null_token_id: int | None = None,
) -> list[Window]:
    """The windows of all texts, in order."""
    sentences = [
        (index, text, split_words(text, *sentence))
        for index, text in enumerate(texts)
        for sentence in split_sentences(text)
    ]
    return encode_words(sentences, tokenizer, max_tokens, lowercase, null_token_id)


def encode_words(
    sentences: Sequence[tuple[int, str, list[Span]]],
    tokenizer: PreTrainedTokenizerBase,
    max_tokens: int,
    lowercase: bool,
    null_token_id: int | None = None,
) -> list[Window]:
    """The windows of sentences given as (text index, text, words). Those of an over-long one overlap by half."""
    spelt = [[text[start:end] for start, end in spans] for _, text, spans in sentences]
    pieces = tokenize_words(chain.from_iterable(spelt), tokenizer, lowercase)
    cls, sep = tokenizer.cls_token_id, tokenizer.sep_token_id
    null = sep if null_token_id is None else null_token_id
    windows = []
    for (index, _, spans), words in zip(sentences, spelt, strict=True):
        ids: list[int] = []
        starts: list[int] = []
        ends: list[int] = []
        for (start, end), word in zip(spans, words, strict=True):
            if tokens := pieces[word]:
                inner = [-1] * (len(tokens) - 1)
                ids += tokens
                starts += [start, *inner]
                ends += [*inner, end]
        for part in _slices(len(ids), max_tokens - SPECIAL_TOKENS):
            windows.append(
                Window(index, [cls, null, *ids[part], sep], [-1, -1, *starts[part], -1], [-1, -1, *ends[part], -1])
            )
    unknown = tokenizer.unk_token_id
    if sum(window.input_ids.count(unknown) - 0.2 * len(window.input_ids) for window in windows) > 0:
        _warn_of_unknown_tokens()
    return windows


def _slices(length: int, size: int) -> Iterator[slice]:
    if length:
        last = max(length - size, 0)
        for start in [*range(0, last, max(size // 2, 1)), last]:
            yield slice(start, start + size)


@cache
def _warn_of_unknown_tokens() -> None:
    logger.warning("Over a fifth of the text is unknown to the tokenizer. Does this model know its language?")


def pad(rows: Sequence[list], value: object, dtype: torch.dtype) -> torch.Tensor:
    """Lists of different lengths as one tensor, at least one entry wide."""
    width = max(1, *map(len, rows))
    return torch.tensor([row + [value] * (width - len(row)) for row in rows], dtype=dtype)


def collate_inputs(rows: Sequence[dict[str, list]], pad_token_id: int) -> dict[str, torch.Tensor]:
    """Pad the `Window.inputs()` of a batch to its longest."""
    lengths = torch.tensor([len(row["input_ids"]) for row in rows])
    input_ids = pad([row["input_ids"] for row in rows], pad_token_id, torch.long)
    edges = [name for name in ("word_starts", "word_ends") if name in rows[0]]
    return {
        "input_ids": input_ids,
        "attention_mask": (torch.arange(input_ids.shape[1]) < lengths[:, None]).long(),
        **{name: pad([row[name] for row in rows], False, torch.bool) for name in edges},
    }


def text_tokens(attention_mask: torch.Tensor) -> torch.Tensor:
    """Which tokens of `[B, L]` windows are neither special nor padding."""
    positions = torch.arange(attention_mask.shape[1], device=attention_mask.device)
    return (positions >= FIRST_TEXT_INDEX) & (positions < attention_mask.sum(1, keepdim=True) - 1)


def batch_by_length(lengths: Sequence[int], batch_tokens: int, batch_size: int | None = None) -> list[list[int]]:
    """Indices in batches of similar length, each with at most `batch_tokens` padded tokens and `batch_size` rows."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not batches or len(batches[-1]) == batch_size or (len(batches[-1]) + 1) * lengths[index] > batch_tokens:
            batches.append([])
        batches[-1].append(index)
    return batches
