"""The CPU time of prediction in this checkout and in one of format version 1, in turns, on one thread.

    git worktree add ../v1 253058e
    python benchmarks/release_speed.py runs/starter ../v1

Both get the same weights and texts of the starter corpus, and each exports its own graphs. The model must be a
`span_ranker` with fixed categories, which version 1 can read once its config says so. Rounds are many and short, so
that a slow spell of the machine slows both sides.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dimasqp.data import load_splits

BACKENDS = [("torch", "fp32"), ("onnx", "int8")]
# For each line that it reads, it predicts all the texts, and prints the CPU seconds and the number of quads.
WORKER = """
import json, sys, time, dimasqp
from dimasqp.system.hardware import reuse_freed_memory
reuse_freed_memory()
model, backend, precision = sys.argv[1:]
analyse, texts = dimasqp.load_pipeline(model, backend=backend, precision=precision, device="cpu"), json.loads(input())
analyse(texts[:50])
for _ in sys.stdin:
    start = time.process_time()
    found = analyse(texts)
    print(time.process_time() - start, sum(map(len, found)), flush=True)
"""


def python_in(checkout: Path, *arguments: object) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(checkout), "OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=checkout, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def exported_copy(model: Path, folder: Path, checkout: Path, format_version: int) -> Path:
    shutil.copytree(model, folder, ignore=shutil.ignore_patterns("onnx"))
    config = json.loads((folder / "config.json").read_text()) | {"format_version": format_version}
    (folder / "config.json").write_text(json.dumps(config))
    sample = folder / "sample.txt"
    sample.write_text("The soup was cold.\nOur waiter was really kind.\n")
    export = python_in(checkout, "-m", "dimasqp", "export", folder, "--sample", sample)
    export.communicate()
    if export.returncode:
        sys.exit(f"{checkout} could not export the model.")
    return folder


def compare(models: dict[Path, Path], backend: str, precision: str, texts: list[str], rounds: int) -> None:
    """`models` has a folder for each checkout, the old one first."""
    old, new = (python_in(checkout, "-c", WORKER, model, backend, precision) for checkout, model in models.items())
    seconds: dict[subprocess.Popen, list[float]] = {old: [], new: []}
    quads = {}
    for worker in (old, new):
        print(json.dumps(texts), file=worker.stdin, flush=True)
    for number in range(rounds):
        for worker in (new, old) if number % 2 else (old, new):
            assert worker.stdout
            print(file=worker.stdin, flush=True)
            taken, quads[worker] = worker.stdout.readline().split()
            seconds[worker].append(float(taken))
    for worker in (old, new):
        worker.communicate()
    ratios = [now / before for before, now in zip(seconds[old], seconds[new], strict=True)]
    print(
        f"{backend} {precision}: {statistics.median(seconds[old]):.2f} s then, {statistics.median(seconds[new]):.2f} s "
        f"now; ratio {statistics.median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f}); "
        f"{quads[old]} and {quads[new]} quads in {len(texts)} texts",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("old_checkout", type=Path)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--texts", type=int, default=300)
    args = parser.parse_args()
    texts = [record.text for split in load_splits("starter").values() for record in split]
    checkouts = [args.old_checkout.resolve(), Path(__file__).resolve().parents[1]]
    with TemporaryDirectory() as scratch:
        models = {
            checkout: exported_copy(args.model, Path(scratch, f"v{version}"), checkout, version)
            for version, checkout in enumerate(checkouts, 1)
        }
        for backend, precision in BACKENDS:
            compare(models, backend, precision, texts[: args.texts], args.rounds)


if __name__ == "__main__":
    main()
