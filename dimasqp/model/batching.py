"""Windows as padded tensors."""

from collections.abc import Sequence

import torch

from .text_windows import FIRST_TEXT_INDEX

CPU_BATCH_TOKENS = 512
ACCELERATOR_BATCH_TOKENS = 8192
PADDING_VALUES = {"word_starts": False, "word_ends": False, "positions": [-1, 0, 0]}


def pad(rows: Sequence[list], value: object, dtype: torch.dtype) -> torch.Tensor:
    """Lists of different lengths as one tensor, at least one entry wide."""
    width = max(1, *map(len, rows))
    return torch.tensor([row + [value] * (width - len(row)) for row in rows], dtype=dtype)


def collate_inputs(rows: Sequence[dict[str, list]], pad_token_id: int) -> dict[str, torch.Tensor]:
    """Pad the `Window.inputs()` of a batch to its longest."""
    lengths = torch.tensor([len(row["input_ids"]) for row in rows])
    input_ids = pad([row["input_ids"] for row in rows], pad_token_id, torch.long)
    batch = {"input_ids": input_ids, "attention_mask": (torch.arange(input_ids.shape[1]) < lengths[:, None]).long()}
    for name, value in PADDING_VALUES.items():
        if name in rows[0]:
            batch[name] = pad([row[name] for row in rows], value, torch.bool if value is False else torch.long)
    return batch


def text_tokens(attention_mask: torch.Tensor) -> torch.Tensor:
    """Which tokens of `[B, L]` windows are neither special nor padding."""
    positions = torch.arange(attention_mask.shape[1], device=attention_mask.device)
    return (positions >= FIRST_TEXT_INDEX) & (positions < attention_mask.sum(1, keepdim=True) - 1)


def token_budget(device: torch.device) -> int:
    return CPU_BATCH_TOKENS if device.type == "cpu" else ACCELERATOR_BATCH_TOKENS


def mean_by_category(vectors: torch.Tensor, owners: torch.Tensor) -> torch.Tensor:
    """The mean of each category's windows: `[N, H]` and `[N]` to `[C, H]`."""
    weights = torch.nn.functional.one_hot(owners).T.to(vectors.dtype)
    return weights / weights.sum(1, keepdim=True).clamp(min=1) @ vectors
