import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest

from dimasqp.system.hardware import has_fast_bf16

pytestmark = pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="reads Linux on x86")


def test_bf16_is_fast_where_the_kernel_says_that_the_cpu_has_it():
    flags = set(Path("/proc/cpuinfo").read_text(encoding="utf-8").split())
    assert has_fast_bf16("cpu") == bool(flags & {"avx512_bf16", "amx_bf16"})
    assert not has_fast_bf16("mps")


def test_a_commands_waiting_threads_do_not_spin():
    """OpenMP itself reports its settings as torch loads it."""
    code = "from dimasqp.cli import run; run(lambda argv: exec('import torch'))"
    clean = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    done = subprocess.run(
        [sys.executable, "-c", code], env=clean | {"OMP_DISPLAY_ENV": "VERBOSE"}, capture_output=True, text=True
    )
    assert "GOMP_SPINCOUNT = '0'" in done.stderr
