"""What `dimasqp analyse` costs once the reviews have been read. $DOMAINS_DIR holds the hotel reviews.

    python benchmarks/themes_speed.py [--model general] [--size 3000] [--large 200000]

The large file is the small one over and over, with a number after each text. Its readings are copied in the store.
"""

import argparse
import os
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from common import dimasqp

from dimasqp.data import Record, read_records, write_records
from dimasqp.inference.predictor import ModelOptions
from dimasqp.inference.reader import Reader
from dimasqp.inference.store import open_store

COLUMNS = ["review_text_positive", "review_text_negative"]
FIELDS = {"--date": "review_date", "--rating": "review_score_badge", "--by": "hotel_name"}
CATEGORIES = "room,bathroom,staff,location,breakfast,price,parking,noise"


def reviews(count: int) -> list[Record]:
    rows = read_records(Path(os.environ["DOMAINS_DIR"], "booking_boston.csv"), labels=False, text_column=COLUMNS)
    drawn = Random(0).sample([row for row in rows if row.text], count)
    return [Record(row.id, row.text, fields={name: row.fields[name] for name in FIELDS.values()}) for row in drawn]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="general")
    parser.add_argument("--size", type=int, default=3000)
    parser.add_argument("--large", type=int, default=200_000)
    args = parser.parse_args()
    rows = reviews(round(1.05 * args.size))
    with TemporaryDirectory() as folder:
        source, page = Path(folder, "reviews.jsonl"), Path(folder, "report.html")

        def timed(name: str, records: list[Record], *flags: str) -> float:
            write_records(records, source)
            columns = [part for pair in FIELDS.items() for part in pair]
            start = time.perf_counter()
            _, memory = dimasqp("analyse", source, "-o", page, "--model", args.model, *columns, *flags)
            seconds = time.perf_counter() - start
            print(f"{name}: {seconds:.1f} s, {memory:.2f} GB", flush=True)
            return seconds

        first = timed(f"{args.size:,} reviews", rows[: args.size])
        shares = {
            "the same again": timed("the same again", rows[: args.size]),
            "other categories": timed("other categories", rows[: args.size], "--categories", CATEGORIES),
            "5% more rows": timed("5% more rows", rows),
        }
        print("As a share of the first run:", ", ".join(f"{name} {own / first:.2f}" for name, own in shares.items()))

        originals = Random(0).choices(rows, k=args.large)
        copies = [replace(row, id=str(number), text=f"{row.text} {number}") for number, row in enumerate(originals)]
        with open_store(page.with_suffix(".readings.sqlite")) as store:
            model = Reader(ModelOptions(args.model), store).identity
            pairs = zip(copies, originals, strict=True)
            store.put(model, ((copy.text, store.get(model, row.text)) for copy, row in pairs))
        if copies:
            timed(f"{args.large:,} reviews that have been read", copies)


if __name__ == "__main__":
    main()
