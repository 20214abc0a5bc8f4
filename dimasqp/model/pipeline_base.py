"""The base of a pipeline: one result for each text, computed a bounded chunk of texts at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, TypeVar

import torch
from transformers import Pipeline

from .encoding import batch_by_length

Item = TypeVar("Item")

CPU_BATCH_TOKENS = 512
ACCELERATOR_BATCH_TOKENS = 8192
CHUNK_CHARACTERS = 200_000  # enough texts to sort into even batches, few enough to keep memory flat


class ReviewPipeline(Pipeline):
    """`preprocess`, `_forward` and `postprocess` each handle a list of texts, so that they can batch by length."""

    _load_tokenizer = True
    _load_processor = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False
    autocast_dtype: torch.dtype | None = None  # the encoder's reduced precision

    def __call__(self, inputs: Any, *, batch_size: int | None = None, **kwargs: Any) -> Any:
        """A list of dicts for one text; one such list for each of several. An iterator is answered lazily.

        A missing text (`None` or NaN) is blank. `batch_size` caps the sentences in a batch, which is otherwise
        sized by its tokens.
        """
        if isinstance(inputs, Mapping | bytes) or getattr(inputs, "ndim", 1) > 1:  # a table yields its column names
            raise TypeError(f"Expected a text or a list of texts, not {type(inputs).__name__}.")
        defaults = (self._preprocess_params, self._forward_params, self._postprocess_params)
        before, during, after = (
            old | new for old, new in zip(defaults, self._sanitize_parameters(**kwargs), strict=True)
        )
        before["batch_size"] = batch_size or self._batch_size
        single = is_one_text(inputs)
        texts = map(_as_text, [inputs] if single else inputs)
        results = (result for chunk in chunks(texts, len) for result in self.run_single(chunk, before, during, after))
        if single:
            return next(results)
        return results if isinstance(inputs, Iterator) else list(results)

    def batch(self, windows: Sequence[Item], lengths: Sequence[int], batch_size: int | None) -> list[list[Item]]:
        budget = CPU_BATCH_TOKENS if self.device.type == "cpu" else ACCELERATOR_BATCH_TOKENS
        return [[windows[index] for index in group] for group in batch_by_length(lengths, budget, batch_size)]

    def _forward(self, chunk: dict[str, Any], **settings: Any) -> dict[str, Any]:
        with torch.autocast(self.device.type, self.autocast_dtype) if self.autocast_dtype else nullcontext():
            return chunk | {"outputs": [dict(self.model(**batch, **settings)) for batch in chunk.pop("inputs")]}

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        """Publish the model with this pipeline's tokenizer. See the model's `push_to_hub`."""
        return self.model.push_to_hub(repo_id, tokenizer=self.tokenizer, **kwargs)


def is_one_text(inputs: object) -> bool:
    """Anything that can be looped over is several, even a `KeyDataset`, which can only be indexed."""
    return isinstance(inputs, str | float) or not (isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__"))


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType":
        return ""
    raise TypeError(f"Expected a text, not the {type(value).__name__} {value!r:.60}.")


def chunks(items: Iterable[Item], length: Callable[[Item], int]) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    size = 0
    for item in items:
        chunk.append(item)
        size += length(item) + 20  # so that blank texts fill a chunk too
        if size >= CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
