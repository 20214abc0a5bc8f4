"""Running a quad model in PyTorch for a proposer."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from .proposers import Output, Request
from .text_batches import collate, token_budget
from .text_windows import Window


@dataclass
class TorchNetwork:
    """A quad model as a proposer runs it."""

    model: Any  # a `DimASQPModel`

    @property
    def config(self) -> Any:
        return self.model.config

    @property
    def hidden_size(self) -> int:
        return self.config.encoder_config.hidden_size

    def batch_tokens(self, total: int) -> int:
        return token_budget(self.model.device.type)

    def matrix(self, rows: Sequence[Sequence[float]]) -> Tensor:
        return torch.tensor(rows, dtype=self.model.dtype)

    @torch.no_grad()
    def run(
        self, batches: Sequence[Sequence[Window]], pad_token_id: int, request: Request, **inputs: Tensor
    ) -> Iterator[Output]:
        device = self.model.device
        for windows in batches:
            batch = inputs | collate([window.inputs() for window in windows], pad_token_id)
            with torch.autocast(device.type, request.autocast_dtype) if request.autocast_dtype else nullcontext():
                output = self.model.propose(**{name: x.to(device) for name, x in batch.items()}, floor=request.floor)
            yield {name: tensor.cpu() for name, tensor in output.items() if request.needs(name)}
