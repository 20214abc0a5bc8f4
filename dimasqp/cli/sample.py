"""`dimasqp sample`: pick reviews at random, for a person to correct."""

import heapq
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..data import Record, read_records, write_records
from ..data.codes import MAX_REVIEWS, review_key
from ..data.files import read_options
from ..data.writing import output_format
from ..system.checksums import checksum
from ..system.errors import InputError
from . import Parser
from .inputs import add_input_flags, refuse_overwriting

logger = logging.getLogger(__name__)


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp sample", description="Pick reviews at random, to correct.")
    parser.add_argument("input", metavar="PREDICTIONS", help="what dimasqp predict or dimasqp analyse wrote")
    parser.add_argument("-n", type=int, default=100, metavar="N", help="how many reviews (default: 100)")
    parser.add_argument("-o", "--output", required=True, help=".xlsx, .csv, .tsv or .jsonl")
    parser.add_argument("--overwrite", action="store_true", help="replace the output, and any corrections in it")
    add_input_flags(parser)
    return parser


def predicted(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.quads is None and not record.error:
            raise InputError(f"{record.source}: no predictions; run dimasqp predict first, and give its output")
        yield record


def choose(records: Iterable[Record], count: int) -> list[Record]:
    """Reviews with distinct texts, in the order of those texts' checksums. So a larger sample begins with a smaller."""
    seen = set()

    def distinct() -> Iterator[tuple[str, Record]]:
        for record in records:
            key = checksum(review_key(record.text.casefold()))
            if key not in seen and not (record.error or record.unread_language) and any(map(str.isalnum, record.text)):
                seen.add(key)
                yield key, record

    return [record for _, record in heapq.nsmallest(count, distinct())]


def with_distinct_ids(records: Iterable[Record]) -> Iterator[Record]:
    """An export may repeat its IDs, and a file to train on may not."""
    seen: set[str] = set()
    for record in records:
        name, repeat = record.id, 1
        while record.id in seen:
            repeat += 1
            record.id = f"{name} ({repeat})"
        seen.add(record.id)
        yield record


def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    if not 1 <= args.n <= MAX_REVIEWS:
        raise InputError(f"-n must be from 1 to {MAX_REVIEWS:,}")
    output_format(args.output)
    refuse_overwriting(args.input, args.output)
    if Path(args.output).exists() and not args.overwrite:
        raise InputError(f"{args.output} exists and may hold corrections; choose another name, or add --overwrite")
    chosen = choose(predicted(read_records(args.input, unique_ids=False, **read_options(args))), args.n)
    if not chosen:
        raise InputError(f"{args.input}: there is no review with any words")
    write_records(with_distinct_ids(chosen), args.output)
    shortfall = ", which is all the distinct ones" if len(chosen) < args.n else ""
    logger.info("Wrote %s reviews to %s%s.", f"{len(chosen):,}", args.output, shortfall)
