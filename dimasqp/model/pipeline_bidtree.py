"""`pipeline("aspect-terms")`: text in, aspect terms out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any

import torch

from .batching import token_budget
from .calls import is_one_text
from .pipeline_base import ReviewPipeline
from .text_batches import batch_windows
from .text_trees import Term, collate_trees, encode_trees, find_sentences, merge_terms, read_terms


class TextWithTree(str):
    tree: Mapping[str, Any] | None


class AspectTermsPipeline(ReviewPipeline):
    """
    ```python
    tag = pipeline("aspect-terms", model="runs/terms")
    tag("The keys stick.")  # [{"aspect": "keys", "aspect_span": [4, 8], "score": 0.98}]
    tag("Keys stick", trees={"words": ["Keys", "stick"], "heads": [1, -1], "relations": ["nsubj", "ROOT"]})
    ```
    """

    def __call__(self, inputs: Any, *, trees: Mapping | Sequence[Mapping | None] | None = None, **kwargs: Any) -> Any:
        """`trees` is one dict for one text, and a list of them for several. The parser fills in what they lack."""
        if trees is None:
            return super().__call__(inputs, **kwargs)
        single = is_one_text(inputs)
        texts, given = ([inputs], [trees]) if single else (list(inputs), trees)
        if len(texts) != len(given) or not all(isinstance(tree, Mapping | None) for tree in given):
            raise ValueError("trees must be a dict of words, heads and relations for each text.")
        found = list(super().__call__(_with_trees(texts, given), **kwargs))
        return found[0] if single else found

    def _sanitize_parameters(self) -> tuple[dict, dict, dict]:
        return {}, {}, {}

    def settle(self, batch_size: int | None, **kwargs: Any) -> tuple[dict, dict, dict]:
        self._sanitize_parameters(**kwargs)
        return {"batch_size": batch_size}, {}, {}

    def preprocess(self, texts: list[str], batch_size: int | None = None) -> dict[str, Any]:
        config = self.model.config
        trees = [getattr(text, "tree", None) for text in texts]
        sentences = find_sentences(texts, trees, config.parser, config.tree_directions != "none", config.cutting)
        windows = encode_trees(texts, sentences, self.tokenizer, config)
        lengths = [len(window.inputs["input_ids"]) for window in windows]
        batches = batch_windows(windows, lengths, token_budget(self.device), batch_size)
        inputs = [collate_trees([window.inputs for window in batch], self.tokenizer.pad_token_id) for batch in batches]
        return {"texts": texts, "windows": batches, "inputs": inputs}

    def _forward(self, chunk: dict[str, Any]) -> dict[str, Any]:
        with torch.autocast(self.device.type, self.autocast_dtype) if self.autocast_dtype else nullcontext():
            return chunk | {"outputs": [dict(self.model(**batch)) for batch in chunk.pop("inputs")]}

    def postprocess(self, chunk: dict[str, Any]) -> list[list[dict[str, Any]]]:
        found: list[list[Term]] = [[] for _ in chunk["texts"]]
        for windows, output in zip(chunk["windows"], chunk["outputs"], strict=True):
            for window, tags, scores in zip(windows, output["tags"].tolist(), output["scores"].tolist(), strict=True):
                found[window.text_index] += read_terms(window, tags, scores)
        return [
            [
                {"aspect": text[start:end], "aspect_span": [start, end], "score": round(score, 4)}
                for _, score, start, end in merge_terms(terms)
            ]
            for text, terms in zip(chunk["texts"], found, strict=True)
        ]


def _with_trees(texts: Sequence[Any], trees: Any) -> Iterator[Any]:
    for text, tree in zip(texts, trees, strict=True):
        if isinstance(text, str):
            text = TextWithTree(text)
            text.tree = tree
        yield text


__all__ = ["AspectTermsPipeline"]
