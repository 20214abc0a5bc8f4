"""Predict and report 20,000 and 200,000 reviews from a spreadsheet. Run it on an idle machine.

    python benchmarks/scale.py MODEL [--sizes 20000 200000]

Each review is a sentence of the starter corpus, made distinct by a number at its end.
"""

import argparse
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from common import dimasqp
from openpyxl import Workbook

from dimasqp.data import load_splits


def write_export(path: Path, size: int) -> None:
    sentences = [record.text for split in load_splits("starter").values() for record in split]
    chance = random.Random(0)
    header = ["ID", "Shop", "Comment"]
    rows = ([f"{n:06}", f"Shop {chance.randrange(12)}", f"{chance.choice(sentences)} ({n})"] for n in range(size))
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.append(header)
    for row in rows:
        sheet.append(row)
    workbook.save(path)


def timed(*arguments: object) -> tuple[float, float]:
    start = time.perf_counter()
    _, memory = dimasqp(*arguments)
    return time.perf_counter() - start, memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--sizes", type=int, nargs="+", default=[20_000, 200_000])
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        export, opinions, page = (Path(folder, name) for name in ("reviews.xlsx", "opinions.jsonl", "report.html"))
        predict = ["predict", args.model, export, "--text-column", "Comment", "-o", opinions]
        write_export(export, 1)
        start_up, _ = min(timed(*predict) for _ in range(2))
        print(f"start-up, measured on one review and left out of the rates: {start_up:.1f} s")
        for size in args.sizes:
            write_export(export, size)
            seconds, memory = timed(*predict)
            print(f"predict {size}: {seconds:.0f} s, {size / (seconds - start_up):.0f} a second, {memory:.2f} GB")
            seconds, memory = timed("report", opinions, "--by", "Shop", "-o", page)
            print(
                f"report {size}: {seconds:.0f} s, {memory:.2f} GB, page {page.stat().st_size / 1e6:.1f} MB", flush=True
            )


if __name__ == "__main__":
    main()
