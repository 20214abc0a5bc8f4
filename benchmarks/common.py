"""What the benchmark scripts share."""

import os
import subprocess
import sys
from pathlib import Path

DIMASQP = [sys.executable, "-m", "dimasqp"]


def official_file(corpus: str, subtask: int = 3) -> Path:
    """A corpus's test file under `$DIMABSA_DIR`."""
    if "DIMABSA_DIR" not in os.environ:
        sys.exit("Set DIMABSA_DIR to a checkout of the DimABSA repository.")
    return next(Path(os.environ["DIMABSA_DIR"]).rglob(f"{corpus}_test_task{subtask}.jsonl"))


def dimasqp(*arguments: object, threads: int | None = None) -> tuple[str, float]:
    """Run a command. Returns what it printed and its peak memory in GB, as Linux reports it."""
    environment = os.environ | ({"OMP_NUM_THREADS": str(threads)} if threads else {})
    command = [*DIMASQP, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return printed, usage.ru_maxrss * 1024 / 1e9


def train_once(folder: Path, *flags: object, threads: int | None = None) -> None:
    """Train unless the folder holds a finished run. An unfinished one resumes by itself."""
    if not (folder / "config.json").exists():
        printed, memory = dimasqp("train", "--output_dir", folder, "--disable_tqdm", *flags, threads=threads)
        print(f"{printed}{'peak memory':<34}{memory:.2f} GB\n", flush=True)


def delete_weights(folder: Path) -> None:
    """Of every model under it. Their settings, scores and predictions stay."""
    for path in folder.rglob("*.safetensors"):
        path.unlink()
