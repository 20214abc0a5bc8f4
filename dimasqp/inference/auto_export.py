"""A big job on a shipped model first exports it, once, into the user's cache."""

import logging
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from itertools import accumulate

from ..data import Record
from ..loading.shipped import SHIPPED, cached_folder, is_shipped
from ..onnx.folder import has_export
from ..system.hardware import default_device, may_have_gpu
from ..system.processes import count_processes

logger = logging.getLogger(__name__)

BIG_JOB_CHARACTERS = 1_000_000  # about where the time saved pays for the export
LIBRARIES = ("onnx", "onnxscript", "onnxruntime")


def export_if_worthwhile(name: str, read: Callable[[], Iterable[Record]], device: str | None = None) -> None:
    """In a process of its own, which gives its memory back. If it fails, the job goes on with PyTorch."""
    if not is_shipped(name) or not all(map(find_spec, LIBRARIES)) or count_processes() > 1:
        return
    if has_export(cached_folder(SHIPPED[name])) or not _is_big(read()):
        return
    if device is None and may_have_gpu():
        device = default_device().type
    if device not in (None, "cpu"):
        return
    logger.info("Exporting %s to ONNX, which is done once, takes a few minutes, and makes every job faster.", name)
    command = [sys.executable, "-m", "dimasqp", "export", name]
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=False).returncode:
        logger.warning("The export failed, so this job runs on PyTorch.")


def _is_big(records: Iterable[Record]) -> bool:
    return any(size >= BIG_JOB_CHARACTERS for size in accumulate(len(record.text) for record in records))
