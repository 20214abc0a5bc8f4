"""Running a model's ONNX graphs, without PyTorch."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from functools import cache, partial
from os import getpid
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..model.analyser import QuadAnalyser
from ..model.proposers import EnsembleProposer, Output, Proposer, Request
from ..model.settings import QuadSettings
from ..model.text_batches import collate
from ..model.text_windows import Window
from ..system.errors import InputError
from ..system.hardware import count_threads

SLOW_FUSIONS = ["SkipLayerNormFusion"]  # its kernel takes six times as long as the two that it replaces
BATCHES_WANTED = 96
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


@dataclass(kw_only=True, repr=False, eq=False)
class ExportSettings(QuadSettings):
    """Those of the model's config that are not built into its graphs."""

    reads_names: bool
    members: Sequence["ExportSettings"] = ()

    @classmethod
    def from_dict(cls, config: dict[str, Any]) -> Self:
        settings = {field.name: config[field.name] for field in fields(cls) if field.name in config}
        settings["members"] = [cls.from_dict(member) for member in config.get("members", [])]
        return cls(**settings)

    @property
    def is_ensemble(self) -> bool:  # type: ignore[override]
        return bool(self.members)

    def member_configs(self) -> Sequence["ExportSettings"]:
        return self.members or [self]


class OnnxNetwork:
    """One graph in the place of `DimASQPModel.propose`."""

    def __init__(self, path: Path, config: ExportSettings) -> None:
        self.session, self.config, self.path = open_session(path), config, path.absolute()
        self.written = path.stat().st_mtime_ns
        self.inputs = {node.name: node.shape for node in self.session.get_inputs()}
        self.outputs = [node.name for node in self.session.get_outputs()]

    def __getstate__(self) -> dict[str, Any]:
        """A session cannot be pickled, so a copy opens the same file again."""
        return {name: value for name, value in vars(self).items() if name != "session"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if not self.path.is_file() or self.path.stat().st_mtime_ns != self.written:
            raise InputError(f"This pipeline ran {self.path}, which has changed or is not here. Load the model again.")
        self.session = open_session(self.path)

    @property
    def hidden_size(self) -> int:
        return self.inputs["name_vectors"][1]

    def batch_tokens(self, total: int) -> int:
        """A small call gets small batches, which have less padding and keep every core busy."""
        return min(max(total // BATCHES_WANTED, LEAST_BATCH_TOKENS), MOST_BATCH_TOKENS)

    def matrix(self, rows: Sequence[Sequence[float]]) -> np.ndarray:
        return np.array(rows, np.float32)

    def run(
        self, batches: Sequence[Sequence[Window]], pad_token_id: int, request: Request, **inputs: np.ndarray
    ) -> Iterable[Output]:
        inputs["threshold"] = np.array(request.floor, np.float32)
        outputs = list(filter(request.needs, self.outputs))
        return workers().map(partial(self._propose, pad_token_id, inputs, outputs), batches)

    def _propose(
        self, pad_token_id: int, inputs: dict[str, np.ndarray], outputs: list[str], windows: Sequence[Window]
    ) -> Output:
        batch = inputs | collate([window.inputs() for window in windows], pad_token_id, "np")
        values = self.session.run(outputs, {name: batch[name] for name in self.inputs})
        return dict(zip(outputs, values, strict=True))


class OnnxModel:
    """An export, as an analyser and a pipeline use it. An ensemble has a `WindowProposer` for each member."""

    analyser_class = QuadAnalyser
    input_modalities = "text"

    def __init__(self, config: ExportSettings, members: Sequence[Any], precision: str) -> None:
        self.config, self.members, self.precision = config, members, precision
        self.identity = ""  # differs for other graphs

    def use_config(self, config: Any) -> None:
        """Take the model's whole config in place of the recorded settings."""
        self.config = config
        for member, own in zip(self.members, config.member_configs(), strict=True):
            member.network.config = own

    def proposer(self, tokenizer: object) -> Proposer:
        return EnsembleProposer(self.members) if self.config.is_ensemble else self.members[0]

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
