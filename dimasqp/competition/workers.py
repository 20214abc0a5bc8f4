"""Train several members at once, each in a process with its share of the cores."""

import logging
import multiprocessing
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

import torch

from ..loading.opening import quieten_transformers
from ..system.errors import InputError
from ..system.hardware import reuse_freed_memory
from .stages import Member


def run_members(members: Sequence[Member], flags: Sequence[str], jobs: int) -> None:
    """If one fails, the others are stopped. They go on from their checkpoints the next time."""
    pending = [member for member in members if not all(stage.is_done for stage in member.stages)]
    jobs = min(jobs, len(pending))
    if jobs <= 1:
        for member in pending:
            member.run(flags)
        return
    threads = max(torch.get_num_threads() // jobs, 1)
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare, (threads,)) as pool:
        try:
            for future in as_completed([pool.submit(member.run, [*flags, "--disable_tqdm"]) for member in pending]):
                future.result()
        except BrokenProcessPool:
            raise InputError("a member's process was killed, perhaps for lack of memory; try fewer --jobs") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _prepare(threads: int) -> None:
    torch.set_num_threads(threads)
    quieten_transformers()
    reuse_freed_memory()
    logger = logging.getLogger("dimasqp")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or the worker of a killed recipe would keep its folder from the next run."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
