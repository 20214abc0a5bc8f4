"""The CPU time and peak memory of reading a workbook of reviews, without a model. Not for Windows.

    python benchmarks/reading_speed.py [--rows 200000]

Each review is a sentence of the starter corpus, made distinct by a number at its end.
"""

import argparse
import os
import random
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from dimasqp.data import load_splits

REPEATS = 3
BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of `ru_maxrss`
READ = "import sys, dimasqp.data as data; assert sum(1 for _ in data.read_records(sys.argv[1])) == int(sys.argv[2])"


def write_workbook(path: Path, rows: int) -> None:
    sentences = [record.text for split in load_splits("starter").values() for record in split]
    chance = random.Random(0)
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.append(["ID", "Shop", "Comment"])
    for number in range(rows):
        sheet.append([f"{number:06}", f"Shop {chance.randrange(12)}", f"{chance.choice(sentences)} ({number})"])
    workbook.save(path)


def measure(workbook: Path, rows: int) -> tuple[float, float]:
    """The seconds and megabytes of a fresh process."""
    with subprocess.Popen([sys.executable, "-c", READ, workbook, str(rows)]) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The workbook could not be read.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_PER_UNIT / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=200_000)
    rows = parser.parse_args().rows
    with TemporaryDirectory() as folder:
        workbook = Path(folder, "reviews.xlsx")
        # In a process of its own, since a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as writer:
            writer.submit(write_workbook, workbook, rows).result()
        print(f"{rows:,} rows, {workbook.stat().st_size / 1e6:.1f} MB")
        for _ in range(REPEATS):
            seconds, megabytes = measure(workbook, rows)
            print(f"{seconds:.1f} s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
