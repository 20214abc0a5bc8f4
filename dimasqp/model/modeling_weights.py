"""Weights: loading them strictly, telling whether they have changed, and carrying them into a larger layer."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers.utils import SAFE_WEIGHTS_NAME

Layer = TypeVar("Layer", bound=nn.Module)

SAMPLED_VALUES = 64  # of each parameter; training moves them all


def load_weights(load: Callable[..., Any], name_or_path: str | Path, *args: Any, **kwargs: Any) -> tuple[Any, dict]:
    """Call a `from_pretrained`. Returns the model and its loading info, which the caller must check."""
    # Unasked, transformers would download kernels on a GPU, at each switch between training and evaluation.
    if kwargs.get("use_kernels") is None:
        kwargs["use_kernels"] = kwargs.get("kernel_config") is not None
    try:
        return load(name_or_path, *args, output_loading_info=True, **kwargs | {"ignore_mismatched_sizes": True})
    except SafetensorError as error:
        raise OSError(f"{name_or_path}/{SAFE_WEIGHTS_NAME} is truncated or damaged: {error}") from error


def unfilled_keys(info: dict) -> set[str]:
    """The weights that a checkpoint lacks, or has in another shape. A pooler is never used."""
    keys = [*info["missing_keys"], *(key for key, *_ in info["mismatched_keys"])]
    return {key for key in keys if not key.startswith("pooler.")}


def refuse_unfilled(name_or_path: str | Path, keys: Collection[str], advice: str = "") -> None:
    if keys:
        lack = f"lacks {len(keys)} of the weights that its config calls for, such as {min(keys)}"
        raise OSError(f"{name_or_path}/{SAFE_WEIGHTS_NAME} {lack}. {advice}".strip())


def sample_weights(model: nn.Module) -> dict[str, Tensor]:
    """A few values of each parameter, since a checksum of them all would slow every load."""
    values = {name: weights.detach().flatten() for name, weights in model.named_parameters() if not weights.is_meta}
    return {name: flat[:: len(flat) // SAMPLED_VALUES + 1].to("cpu", copy=True) for name, flat in values.items()}


@torch.no_grad()
def copy_rows(old: Layer, new: Layer) -> Layer:
    """Give a layer that was built for more labels the weights, and the mode, of the one that it replaces."""
    for before, after in zip(old.parameters(), new.parameters(), strict=True):
        after[: len(before)] = before
    return new.train(old.training)
