"""How a pipeline is called: one result for each text, computed a bounded chunk of texts at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from .text_batches import chunks

# Other pipelines take these. Here no text is ever cut, batches are always padded, and there is no loader to feed.
NEEDLESS_ARGUMENTS = ("truncation", "padding", "max_length", "num_workers")


class ChunkedCalls:
    """`preprocess`, `_forward` and `postprocess` each handle a list of texts, so that they can batch by length.

    This part of a pipeline needs neither PyTorch nor transformers, which take seconds to import.
    """

    model: Any
    run_single: Callable[..., Any]  # the three steps in turn
    default_batch_size: int | None = None
    autocast_dtype: Any = None  # the encoder's reduced precision
    check_texts: Callable[[list[str]], None] | None = None  # is shown each chunk, and may warn about it

    def __call__(self, inputs: Any, *, batch_size: int | None = None, **kwargs: Any) -> Any:
        """A list of dicts for one text; one such list for each of several. An iterator is answered lazily.

        A missing text (`None` or NaN) is blank. `batch_size` caps the sentences in a batch, which is otherwise
        sized by its tokens.
        """
        if isinstance(inputs, Mapping | bytes) or getattr(inputs, "ndim", 1) > 1:  # a table yields its column names
            raise TypeError(f"Expected a text or a list of texts, not {type(inputs).__name__}.")
        settings = self.settle(batch_size or self.default_batch_size, **needed(kwargs))
        single = is_one_text(inputs)
        texts = map(_as_text, [inputs] if single else inputs)
        results = (result for chunk in chunks(texts, len) for result in self._run_chunk(chunk, settings))
        if single:
            return next(results)
        return results if isinstance(inputs, Iterator) else list(results)

    def _run_chunk(self, texts: list[str], settings: tuple[dict, dict, dict]) -> list:
        if self.check_texts:
            self.check_texts(texts)
        return self.run_single(texts, *settings)

    def settle(self, batch_size: int | None, **kwargs: Any) -> tuple[dict, dict, dict]:
        """Check a call's arguments, and return those of `preprocess`, `_forward` and `postprocess`."""
        raise NotImplementedError


def needed(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name not in NEEDLESS_ARGUMENTS}


def is_one_text(inputs: object) -> bool:
    """Anything that can be looped over is several, even a `KeyDataset`, which can only be indexed."""
    return isinstance(inputs, str | float) or not (isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__"))


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType":
        return ""
    raise TypeError(f"Expected a text, not the {type(value).__name__} {value!r:.60}.")


def with_aspects(inputs: Any, aspects: Sequence, rate: Callable[[list, Iterator], list]) -> Any:
    """Call `rate` with a list of texts and each one's aspects, and answer in the shape of `inputs`.

    `aspects` is a list of strings for one text. For several it is one such list for each, or one for all.
    """
    if isinstance(aspects, str):
        raise TypeError(f"aspects must be a list, such as [{aspects!r}].")
    single = is_one_text(inputs)
    texts = [inputs] if single else list(inputs)
    shared = all(aspect is None or isinstance(aspect, str) for aspect in aspects)
    given = [aspects] * len(texts) if shared else aspects
    if len(given) != len(texts):
        raise ValueError(f"There are {len(texts)} texts but {len(given)} lists of aspects.")
    ratings = rate(texts, iter(given))
    return ratings[0] if single else ratings
