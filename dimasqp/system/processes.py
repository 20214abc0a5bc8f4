"""The processes that `torchrun` or `accelerate launch` started, or the only one."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from .errors import InputError
from .hardware import default_device

Item = TypeVar("Item")
Result = TypeVar("Result")

# torchrun's names, then MPI's. Asking Accelerate would import PyTorch, which takes seconds.
WORLD_SIZES = ("WORLD_SIZE", "PMI_SIZE", "OMPI_COMM_WORLD_SIZE", "MV2_COMM_WORLD_SIZE")
RANKS = ("RANK", "PMI_RANK", "OMPI_COMM_WORLD_RANK", "MV2_COMM_WORLD_RANK")


def count_processes() -> int:
    return next((int(os.environ[name]) for name in WORLD_SIZES if name in os.environ), 1)


def is_first_process() -> bool:
    return not any(int(os.environ.get(name, 0)) > 0 for name in RANKS)


def join_processes(device: str | None) -> Any:
    """Returns this process's device. Each of several takes a GPU of its own, unless `device` is the CPU."""
    if count_processes() == 1:
        return device
    from accelerate import PartialState

    state = PartialState(cpu=(device or default_device().type) == "cpu")
    if state.device.type == "cpu":
        return device or "cpu"  # without the index, which no tensor has
    return state.device


def share_out(work: Callable[[Sequence[Item]], Iterable[Result]], items: Sequence[Item]) -> list[Result]:
    """Each process works on a share of the items, with a result for each. All get every result, in order."""
    if count_processes() == 1:
        return list(work(items))
    from accelerate import PartialState
    from accelerate.utils import gather_object

    with PartialState().split_between_processes(list(items)) as share:
        try:
            own: list[Any] = list(work(share))
        except (InputError, OSError) as error:
            own = [error]  # so that all stop with the same message
    results = gather_object(own)
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results[: len(items)]  # older releases of Accelerate give an idle process the last item again


def in_first_process(work: Callable[[], Result]) -> Result:
    """Only the first process works, and all get its result."""
    return share_out(lambda _: [work()] if is_first_process() else [], [None])[0]
