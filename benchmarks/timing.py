"""Commands timed in turn on today's code and on an earlier commit's. For Linux."""

import compileall
import os
import re
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from common import DIMASQP

ROOT = Path(__file__).parents[1]


class Timing(NamedTuple):
    seconds: float
    cpu_seconds: float
    memory: float  # at the peak, in GB


def describe_machine() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{name[1] if name else 'CPU'}; cores: {len(os.sched_getaffinity(0))}; load: {os.getloadavg()[0]:.1f}"


def checkouts(commit: str | None, folder: Path) -> list[Path]:
    """Today's code, and then the commit's. Both are compiled, as an installed package is."""
    found = [ROOT]
    if commit:
        found.append(earlier := folder / "earlier")
        earlier.mkdir()
        archive = subprocess.check_output(["git", "archive", commit, "dimasqp", "metrics"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=earlier, check=True)
    for code in found:
        compileall.compile_dir(code / "dimasqp", quiet=1)
    return found


def time_once(job: str, code: Path, folder: Path) -> Timing:
    command, environment = [*DIMASQP, *job.split()], os.environ | {"PYTHONPATH": str(code)}
    log, start = folder / "log.txt", time.perf_counter()
    with log.open("w") as stream:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=stream, stderr=stream)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{job} failed in {code}:\n{log.read_text()}")
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9)


def time_job(job: str, versions: list[Path], folder: Path, rounds: int) -> str:
    """The medians, start-up included. A ratio is taken within a round, in which today's code runs last."""
    runs = [[time_once(job, code, folder) for code in reversed(versions)] for _ in range(rounds)]
    seconds, cpu_seconds, memory = map(median, zip(*(run[-1] for run in runs), strict=True))
    line = f"{seconds:5.2f} s, {cpu_seconds:5.2f} s of CPU, {memory:.2f} GB"
    if len(versions) == 1:
        return line
    ratios = [earlier.seconds / today.seconds for earlier, today in runs]
    cpu_ratio = median(earlier.cpu_seconds / today.cpu_seconds for earlier, today in runs)
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    return f"{line}; {median(ratios):.1f} times as fast ({spread}), {cpu_ratio:.1f} in CPU time"
