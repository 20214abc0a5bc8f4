"""Time `score`, `convert` and every `--help`.

    python benchmarks/command_speed.py [--against c63dd2e] [--reviews 20000] [--rounds 2] [--only help]

`--against` names a commit, whose code runs in turn with today's. The predictions are those of `report_scale.py`. The
gold file has four in five of their quads, with other ratings, in DimABSA's layout.
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from report_scale import predictions
from timing import checkouts, describe_machine, time_job

from dimasqp.cli import COMMANDS
from dimasqp.data import Quad, Record, read_records, write_records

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
    """One record at a time, since Linux counts this process's memory in a command's peak."""
    write_records(predictions(reviews, length=5), source := folder / "opinions.jsonl")
    write_records(read_records(source), folder / "opinions.csv")
    write_records(gold(read_records(source)), folder / "gold.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--reviews", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--only", default="", help="the jobs that hold this word, such as score or help")
    args = parser.parse_args()
    jobs = [job for job in JOBS if args.only in job]
    with TemporaryDirectory() as name:
        folder = Path(name)
        if not all(job.endswith("--help") for job in jobs):
            write_inputs(folder, args.reviews)
        versions = checkouts(args.against, folder)
        print(describe_machine())
        for job in jobs:
            compared = versions[:1] if job.endswith("--help") else versions
            print(f"{job:<40}{time_job(job, compared, folder, args.rounds)}", flush=True)


if __name__ == "__main__":
    main()
