"""The CPU time of the commands that need no model, start-up included. Not for Windows.

    python benchmarks/command_speed.py [--against c63dd2e] [--reviews 20000] [--rounds 3] [--only help]

`--against` names a commit, whose code runs in turn with today's. The predictions are those of `report_scale.py`. The
gold file has four in five of their quads, with other ratings, in DimABSA's layout.
"""

import argparse
import os
import random
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import DIMASQP
from report_scale import children_time, predictions

from dimasqp.cli import COMMANDS
from dimasqp.data import Quad, Record, write_records

ROOT = Path(__file__).parents[1]
JOBS = [
    "score gold.jsonl opinions.jsonl",
    "convert opinions.jsonl -o out.jsonl",
    "convert opinions.jsonl -o out.csv",
    "convert opinions.jsonl -o out.parquet",
    "convert opinions.jsonl -o out.xlsx",
    "convert opinions.csv -o out.jsonl",
    *(f"{command} --help" for command in COMMANDS),
]


def gold(records: Iterable[Record]) -> Iterator[Record]:
    chance = random.Random(0)

    def label(quad: Quad) -> Quad:
        rating: Quad = {"valence": chance.uniform(1, 9), "arousal": chance.uniform(1, 9)}
        return {"aspect": quad["aspect"], "category": quad["category"], "opinion": quad["opinion"], **rating}

    for record in records:
        yield replace(record, quads=[label(quad) for quad in record.quads or [] if chance.random() < 0.8], fields={})


def write_inputs(folder: Path, reviews: int) -> None:
    records = list(predictions(reviews, length=5))
    write_records(records, folder / "opinions.jsonl")
    write_records(records, folder / "opinions.csv")
    write_records(gold(records), folder / "gold.jsonl")


def unpack(commit: str, folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit, "dimasqp", "metrics"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def seconds(job: str, code: Path, folder: Path) -> float:
    environment = os.environ | {"PYTHONPATH": str(code)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled already
    before = children_time()
    subprocess.run([*DIMASQP, *job.split()], cwd=folder, env=environment, capture_output=True, check=True)
    return children_time() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--reviews", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="the jobs that hold this word, such as score or help")
    args = parser.parse_args()
    jobs = [job for job in JOBS if args.only in job]
    with TemporaryDirectory() as name:
        folder = Path(name)
        if not all(job.endswith("--help") for job in jobs):
            write_inputs(folder, args.reviews)
        versions = [ROOT, unpack(args.against, folder / "earlier")] if args.against else [ROOT]
        for code in versions:
            seconds("score --help", code, folder)  # compiles most of it
        for job in jobs:
            compared = versions[:1] if job.endswith("--help") else versions
            rounds = [[seconds(job, code, folder) for code in compared] for _ in range(args.rounds)]
            line = f"{job:<40}{median(times[0] for times in rounds):6.2f} s"
            if ratios := [times[1] / times[0] for times in rounds if len(times) > 1]:
                line += f"  {median(ratios):.1f} times as fast ({min(ratios):.1f} to {max(ratios):.1f})"
            print(line, flush=True)


if __name__ == "__main__":
    main()
