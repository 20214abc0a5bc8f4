"""The CPU time and peak memory of reading a workbook of 200,000 reviews, without a model. Not for Windows.

python benchmarks/reading_speed.py [CHECKOUT...]    # other versions of the project, to take turns with this one
"""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from scale import write_export

ROWS, REPEATS = 200_000, 3
BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of `ru_maxrss`
READ = f"import sys, dimasqp.data as data; assert sum(1 for _ in data.read_records(sys.argv[1])) == {ROWS}"


def measure(checkout: Path, export: Path) -> tuple[float, float]:
    """The seconds and megabytes of a fresh process, which imports the package from its working folder."""
    with subprocess.Popen([sys.executable, "-c", READ, export], cwd=checkout) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{checkout} could not read the workbook")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_UNIT / 1e6


def main() -> None:
    with TemporaryDirectory() as folder:
        export = Path(folder, "reviews.xlsx")
        # In a process of its own, since a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as writer:
            writer.submit(write_export, export, ROWS).result()
        print(f"{ROWS:,} rows, {export.stat().st_size / 1e6:.1f} MB")
        for checkout in [Path(__file__).resolve().parents[1], *map(Path, sys.argv[1:])] * REPEATS:
            seconds, megabytes = measure(checkout, export)
            print(f"{checkout}: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
