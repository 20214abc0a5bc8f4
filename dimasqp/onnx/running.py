"""Running a model's ONNX graphs, without PyTorch."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import chain
from os import getpid
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ..model.proposers import EnsembleProposer, Output, Proposer, Request, WindowProposer
from ..model.text_pieces import Tokenizer
from ..model.text_windows import Window
from ..system.hardware import count_threads

SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its kernel takes six times as long as the two that it replaces
BATCHES_WANTED = 8
LEAST_BATCH_TOKENS = 128  # below this, reading the weights takes longer than the padding that is saved
MOST_BATCH_TOKENS = 512  # above this, a batch's states leave the core's cache


def open_session(graph: Path | bytes) -> Any:
    """On one thread: a batch for each core is much faster than all cores on one batch."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # it keeps a plan for every shape of batch
    return onnxruntime.InferenceSession(
        graph, options, providers=["CPUExecutionProvider"], disabled_optimizers=SLOW_FUSIONS
    )


def workers() -> ThreadPoolExecutor:
    """The threads that all graphs share."""
    return _pool(count_threads(), getpid())


def stop_workers() -> None:
    """Drop the batches that wait, which Python would finish before it exits."""
    workers().shutdown(wait=False, cancel_futures=True)
    _pool.cache_clear()


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """One for each process, since threads do not survive a fork."""
    return ThreadPoolExecutor(threads, "dimasqp")


def collate(windows: Sequence[Window], pad_token_id: int) -> dict[str, np.ndarray]:
    """`batching.collate_inputs`, in NumPy."""
    pieces = _filled([len(window.input_ids) for window in windows])
    places = _filled([len(window.positions) for window in windows])

    def padded(rows: Iterable[Iterable[int]], filled: np.ndarray, padding: Any) -> np.ndarray:
        table = np.full((*filled.shape, *np.shape(padding)), padding, np.int64)
        table[filled] = np.fromiter(chain.from_iterable(rows), np.int64).reshape(-1, *np.shape(padding))
        return table

    return {
        "input_ids": padded((window.input_ids for window in windows), pieces, pad_token_id),
        "attention_mask": pieces.astype(np.int64),
        "word_starts": padded((window.starts for window in windows), places, -1) >= 0,
        "word_ends": padded((window.ends for window in windows), places, -1) >= 0,
        "positions": padded(chain.from_iterable(window.positions for window in windows), places, [-1, 0, 0]),
    }


def _filled(lengths: list[int]) -> np.ndarray:
    return np.arange(max(lengths)) < np.array(lengths)[:, None]


class OnnxNetwork:
    """One graph in the place of `DimASQPModel.propose`."""

    def __init__(self, path: Path, config: Any) -> None:
        self.session, self.config, self.path = open_session(path), config, path
        self.inputs = [node.name for node in self.session.get_inputs()]
        self.outputs = [node.name for node in self.session.get_outputs()]

    def batch_tokens(self, total: int) -> int:
        """A small call gets small batches, which have less padding and keep every core busy."""
        return min(max(total // BATCHES_WANTED, LEAST_BATCH_TOKENS), MOST_BATCH_TOKENS)

    def matrix(self, rows: Sequence[Sequence[float]]) -> np.ndarray:
        return np.array(rows, np.float32)

    def run(
        self, batches: Sequence[Sequence[Window]], pad_token_id: int, request: Request, **inputs: np.ndarray
    ) -> Iterable[Output]:
        inputs["threshold"] = np.array(request.floor, np.float32)
        return workers().map(partial(self._propose, pad_token_id, inputs), batches)

    def _propose(self, pad_token_id: int, inputs: dict[str, np.ndarray], windows: Sequence[Window]) -> Output:
        batch = inputs | collate(windows, pad_token_id)
        values = self.session.run(self.outputs, {name: batch[name] for name in self.inputs})
        output = dict(zip(self.outputs, values, strict=True))
        return self._from_version_1(output) if "scores" in output else output

    def _from_version_1(self, output: dict[str, np.ndarray]) -> Output:
        """Such a graph has already chosen the category, multiplied the score by it, and shifted the VA."""
        chosen = np.eye(max(len(self.config.categories), 1))[output["categories"]]
        va = output["va"] - np.array(self.config.va_shift or 0.0, np.float32)
        return output | {"probabilities": output["scores"], "category_probabilities": chosen, "va": va}


class OnnxModel:
    """Stands in for a quad model in its pipeline. An ensemble has a network for each member."""

    input_modalities: ClassVar[str] = "text"

    def __init__(self, config: Any, precision: str, networks: Sequence[OnnxNetwork]) -> None:
        self.config, self.precision, self.networks = config, precision, networks
        self.tokenizers: Sequence[Tokenizer] = ()  # one for each network; by default, the pipeline's
        self.identity = ""  # differs for other graphs or settings

    def proposer(self, tokenizer: Tokenizer) -> Proposer:
        members = list(map(WindowProposer, self.networks, self.tokenizers or [tokenizer]))
        return EnsembleProposer(members) if hasattr(self.config, "members") else members[0]

    # The rest is what a pipeline of transformers asks of its model.
    @property
    def device(self) -> Any:
        import torch

        return torch.device("cpu")

    @property
    def dtype(self) -> Any:
        import torch

        return torch.float32

    def can_generate(self) -> bool:
        return False

    def save_pretrained(self, *args: Any, **kwargs: Any) -> None:
        raise ValueError('An ONNX export cannot be saved or pushed. Load the model with backend="torch".')

    push_to_hub = save_pretrained
