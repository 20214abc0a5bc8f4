"""The processes that `torchrun` or `accelerate launch` started, or the only one."""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from .errors import InputError
from .hardware import default_device

Item = TypeVar("Item")
Result = TypeVar("Result")

WORLD_SIZES = ["WORLD_SIZE", "PMI_SIZE", "OMPI_COMM_WORLD_SIZE", "MV2_COMM_WORLD_SIZE"]  # torchrun's, then MPI's


def count_processes() -> int:
    return next((int(os.environ[name]) for name in WORLD_SIZES if name in os.environ), 1)


class Processes:
    """Each of several takes a GPU of its own, unless `device` is the CPU."""

    def __init__(self, device: str | None = None) -> None:
        self.count, self.index, self.device = 1, 0, device
        if count_processes() > 1:
            from accelerate import PartialState

            state = PartialState(cpu=(device or default_device().type) == "cpu")
            self.count, self.index, self.device = state.num_processes, state.process_index, state.device
            if state.device.type == "cpu":
                self.device = device or "cpu"  # without the index, which no tensor has

    def share(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Each process works on the item at its own index, if there is one. All get every result, in order."""
        try:
            results: list[Any] = [work(item) for item in items[self.index : self.index + 1]]
        except (InputError, OSError) as error:
            results = [error]  # so that all stop with the same message
        if self.count > 1:
            from accelerate.utils import gather_object

            results = gather_object(results)
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def first(self, work: Callable[[], Result]) -> Result:
        """Only the first process works, and all get its result."""
        return self.share(lambda _: work(), [None])[0]
