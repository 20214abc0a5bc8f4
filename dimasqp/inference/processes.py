"""The processes that `torchrun` or `accelerate launch` started, or the only one."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object

Item = TypeVar("Item")
Result = TypeVar("Result")


class Processes:
    def __init__(self) -> None:
        self.count, self.index, self.device = 1, 0, None
        if int(os.environ.get("WORLD_SIZE", 1)) > 1:
            state = PartialState(cpu=not torch.accelerator.is_available())
            self.count, self.index, self.device = state.num_processes, state.process_index, state.device
            if state.device.type == "cpu":
                self.device = "cpu"  # without the index, which no tensor has

    def share(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Each process works on the item at its own index, if there is one. All get every result, in order."""
        own = [work(item) for item in items[self.index : self.index + 1]]
        return gather_object(own) if self.count > 1 else own

    def first(self, work: Callable[[], Result]) -> Result:
        """Only the first process works, and all get its result."""
        return self.share(lambda _: work(), [None])[0]
