"""A quad model run on batches of windows, in PyTorch."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from .batching import collate_inputs, token_budget
from .encoding import Window
from .proposers import Output, Request


@dataclass
class TorchNetwork:
    model: Any  # a `DimASQPModel`

    @property
    def config(self) -> Any:
        return self.model.config

    def batch_tokens(self, total: int) -> int:
        return token_budget(self.model.device)

    def matrix(self, rows: Sequence[Sequence[float]]) -> Tensor:
        return torch.tensor(rows, dtype=self.model.dtype)

    @torch.no_grad()
    def run(
        self, batches: Sequence[Sequence[Window]], pad_token_id: int, request: Request, **inputs: Tensor
    ) -> Iterator[Output]:
        device = self.model.device
        for windows in batches:
            batch = inputs | collate_inputs([window.inputs() for window in windows], pad_token_id)
            with torch.autocast(device.type, request.autocast_dtype) if request.autocast_dtype else nullcontext():
                output = self.model.propose(**{name: x.to(device) for name, x in batch.items()}, floor=request.floor)
            yield {name: tensor.cpu() for name, tensor in output.items()}
