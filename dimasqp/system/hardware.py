"""What this machine computes quickly."""

import ctypes
import gc
import os
import platform
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .errors import InputError

GPU_TOOLS = ("nvidia-smi", "rocminfo", "xpu-smi")  # each comes with its maker's driver


def has_fast_bf16(device_type: str) -> bool:
    """Whether bf16 is done in hardware. Elsewhere it is emulated, and far slower than fp32."""
    import torch

    if device_type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    if device_type != "cpu":
        return False
    if not hasattr(torch.cpu, "get_capabilities"):  # older releases, such as 2.9, have only these private names
        return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    features = torch.cpu.get_capabilities()
    return bool(features.get("avx512_bf16") or features.get("amx_bf16"))


def defaults_to_cpu() -> bool:
    """Whether `default_device` is the CPU. Where no GPU's driver shows, it spares the seconds of importing PyTorch."""
    if "torch" not in sys.modules and not any(map(shutil.which, GPU_TOOLS)):
        return True
    return default_device().type == "cpu"


def default_device() -> Any:
    """The GPU, if there is one. Apple's is used only on request: it has not been measured against an export."""
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return torch.device("cpu") if accelerator is None or accelerator.type == "mps" else accelerator


def find_device(device: Any) -> Any:
    """The `torch.device` that a user names, if this machine has it."""
    import torch

    if device is None:
        return default_device()
    try:
        asked = torch.device("cpu" if device == -1 else device)  # as in transformers
    except RuntimeError:
        raise InputError(f"there is no device {device!r}; give cpu, cuda, cuda:1 or mps") from None
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    is_there = accelerator and accelerator.type == asked.type and (asked.index or 0) < torch.accelerator.device_count()
    if asked.type != "cpu" and not is_there:
        raise InputError(f"PyTorch finds no device {asked} on this machine; give the device cpu")
    return asked


def count_threads() -> int:
    """As many as PyTorch uses or, where it is not loaded, as `OMP_NUM_THREADS` or the usable cores allow."""
    if "torch" in sys.modules:
        return sys.modules["torch"].get_num_threads()
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return max(int(asked), 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def reuse_freed_memory() -> None:
    """Stop glibc from handing each large tensor back to the kernel, only to fault it in again at the next step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        for option in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(option, 1 << 30)


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Python looks for cycles after every few hundred new objects. A big file makes millions, and hardly any cycle."""
    thresholds = gc.get_threshold()
    gc.set_threshold(2_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
