"""The pipeline of every model, under the tasks `dimasqp` and `aspect-terms`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from itertools import islice
from numbers import Number
from pathlib import Path
from typing import Any

import numpy as np
from transformers import Pipeline

from .analyser import Analyser, Answers
from .package_hooks import HOOKS
from .text_batches import chunks
from .text_categories import describe_categories

# Other pipelines take these. Here no text is ever cut, batches are always padded, and there is no loader to feed.
NEEDLESS_ARGUMENTS = ("truncation", "padding", "max_length", "num_workers")
CELL_TYPES = (Number, np.number, np.bool_, np.datetime64, date, time, timedelta)  # what a sheet may make of a text


class DimASQPPipeline(Pipeline):
    """Takes texts in whatever shape they come to the model's analyser, a bounded chunk at a time.

    ```python
    analyse = pipeline("dimasqp", model="runs/restaurant")
    analyse("The soup was cold.")                    # quads
    analyse("The soup was cold.", aspects=["soup"])  # valence and arousal for each given aspect; all that a rater does

    tag = pipeline("aspect-terms", model="runs/terms")
    tag("The keys stick.")  # [{"aspect": "keys", "aspect_span": [4, 8], "score": 0.98}]
    tag("Keys stick", trees={"words": ["Keys", "stick"], "heads": [1, -1], "relations": ["nsubj", "ROOT"]})
    ```

    `profile`, `categories`, `threshold`, `implicit_aspects`, `implicit_opinions`, `triplets` and `batch_size` may be
    given here or in a call. `batch_size` caps the sentences in a batch, which is otherwise sized by its tokens.
    """

    _load_tokenizer = True
    _load_processor = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    check_texts: Callable[[list[str]], None] | None = None  # is shown each chunk, and may warn about it

    def __init__(self, *args: Any, analyser: Analyser | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.analyser = analyser or self.model.analyser_class(self.model, self.tokenizer)
        self.analyser.defaults = self._forward_params | {"batch_size": kwargs.get("batch_size")}
        self.analyser.settle()

    def __call__(
        self, inputs: Any, *, aspects: Sequence | None = None, trees: Mapping | Sequence | None = None, **kwargs: Any
    ) -> Any:
        """A list of dicts for one text; one such list for each of several. An iterator is answered lazily.

        Args:
            inputs: A missing text (`None`, NaN or NaT) is blank, and a number or a date is read as text.
            aspects: A list of strings for one text. For several it is one such list for each, or one for all.
            trees: One dict for one text, and a list of them for several.
        """
        if (aspects is not None or trees is not None) and isinstance(inputs, Iterator):
            inputs = list(inputs)  # their answers are not lazy, since the texts must be counted first
        _, settings, _ = self._sanitize_parameters(**kwargs)
        parts = self.preprocess(inputs, aspects, trees)
        self.analyser.settle(aspects=aspects, **settings)  # so that a mistake shows now, even if the answers are lazy
        answers = (answer for part in parts for answer in self._forward(part, **settings))
        return self.postprocess(answers, inputs)

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict, dict, dict]:
        settings = {name: value for name, value in kwargs.items() if name not in NEEDLESS_ARGUMENTS}
        categories = settings.get("categories")
        if isinstance(categories, os.PathLike):  # it must exist, or it might be taken for a name
            settings["categories"] = HOOKS.read_categories(str(Path(categories).resolve(strict=True)))
        elif isinstance(categories, str):
            settings["categories"] = HOOKS.read_categories(categories)
        elif categories is not None:  # an iterator could be read only once
            settings["categories"] = describe_categories(categories)
        return {}, settings, {}

    def preprocess(self, inputs: Any, aspects: Any = None, trees: Any = None) -> Iterator[dict[str, list]]:
        """Chunks of `texts`, with their `aspects` or `trees` if those are given."""
        if isinstance(inputs, Mapping | bytes) or getattr(inputs, "ndim", 1) > 1:  # a table yields its column names
            raise TypeError(f"Expected a text or a list of texts, not {type(inputs).__name__}.")
        is_single = _is_one_text(inputs)
        texts: Any = [inputs] if is_single else inputs
        given = {}
        if aspects is not None or trees is not None:
            texts = list(texts)
        if aspects is not None:
            given["aspects"] = iter(_aspects_of_each(aspects, len(texts)))
        if trees is not None:
            given["trees"] = iter(_trees_of_each([trees] if is_single else trees, len(texts)))
        return (
            {"texts": chunk} | {name: list(islice(values, len(chunk))) for name, values in given.items()}
            for chunk in chunks(map(_as_text, texts), len)
        )

    def _forward(self, part: dict[str, list], **settings: Any) -> list[Answers]:
        if self.check_texts:
            self.check_texts(part["texts"])
        return self.analyser(**part, **settings)

    def postprocess(self, answers: Iterator[Answers], inputs: Any) -> Any:
        """The answers in the shape of the inputs."""
        if _is_one_text(inputs):
            return next(answers)
        return answers if isinstance(inputs, Iterator) else list(answers)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        """Publish the model with this pipeline's tokenizer. See the model's `push_to_hub`."""
        return self.model.push_to_hub(repo_id, tokenizer=self.tokenizer, **kwargs)


def _is_one_text(inputs: object) -> bool:
    """Anything that can be looped over is several, even a `KeyDataset`, which can only be indexed."""
    is_several = isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")
    return isinstance(inputs, (str, *CELL_TYPES)) or not is_several


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None or type(value).__name__ == "NAType":
        return ""
    if isinstance(value, CELL_TYPES):
        is_missing = value != value  # NaN and NaT
        return "" if is_missing else str(value)
    raise TypeError(f"Expected a text, not the {type(value).__name__} {value!r:.60}.")


def _aspects_of_each(aspects: Sequence, texts: int) -> Sequence:
    if isinstance(aspects, str):
        raise TypeError(f"aspects must be a list, such as [{aspects!r}].")
    if all(aspect is None or isinstance(aspect, str) for aspect in aspects):
        return [aspects] * texts
    if len(aspects) != texts:
        raise ValueError(f"There are {texts} texts but {len(aspects)} lists of aspects.")
    return aspects


def _trees_of_each(trees: Sequence, texts: int) -> Sequence:
    if len(trees) != texts or not all(isinstance(tree, Mapping | None) for tree in trees):
        raise ValueError("trees must be a dict of words, heads and relations for each text.")
    return trees


__all__ = ["DimASQPPipeline"]
