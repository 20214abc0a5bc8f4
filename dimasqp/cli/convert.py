"""`dimasqp convert`: rewrite a file in another format."""

import logging
from collections.abc import Iterable, Iterator

from ..data import Record, read_records, write_records
from ..data.files import read_options
from ..data.writing import output_format
from ..system.hardware import seldom_collecting
from . import Parser
from .inputs import add_input_flags, add_subtask_flag, refuse_overwriting

logger = logging.getLogger(__name__)


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp convert", description="Convert reviews, labels or predictions to another format.")
    parser.add_argument("input", metavar="INPUT", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", help=".jsonl, .csv, .tsv, .xlsx or .parquet (default: standard output)")
    add_input_flags(parser)
    add_subtask_flag(parser, "what to keep of each quad", default=3)
    parser.add_argument("--submission", action="store_true", help="write the official fields only")
    return parser


def warn_of_losses(records: Iterable[Record], output: str | None) -> Iterator[Record]:
    is_table = output_format(output) in ("csv", "tsv", "xlsx")
    has_trees = has_columns = loses_vectors = False
    for record in records:
        has_trees |= record.heads is not None
        has_columns |= bool(record.columns)
        loses_vectors |= is_table and any("vector" in quad for quad in record.quads or [])
        yield record
    if loses_vectors:
        logger.warning("A table has no place for the opinions' vectors; to keep them, write .jsonl or .parquet.")
    if has_trees:
        logger.warning("The output has no place for dependency trees; to use them, give the CoNLL-U file itself.")
    if has_columns:
        logger.warning("The text columns are joined; for quads that name their column, predict from the input itself.")


@seldom_collecting()
def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    refuse_overwriting(args.input, args.output)
    # Predictions keep the IDs of their export, repeated or not.
    records = read_records(args.input, unique_ids=args.submission, **read_options(args))
    records = warn_of_losses(records, args.output)
    count = write_records(records, args.output, subtask=args.subtask, submission=args.submission)
    logger.info("Wrote %s records to %s", f"{count:,}", args.output or "standard output")
