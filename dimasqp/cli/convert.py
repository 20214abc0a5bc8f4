"""`dimasqp convert`: rewrite a file in another format."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..data import Record, read_records, write_records
from ..data.formats import FORMATS
from ..errors import InputError
from . import Parser

logger = logging.getLogger(__name__)


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp convert", description="Convert reviews, labels or predictions to another format.")
    parser.add_argument("input", metavar="INPUT", help="a file, or - for standard input")
    parser.add_argument("-o", "--output", help=".jsonl, .csv, .tsv or .xlsx (default: JSON Lines on standard output)")
    parser.add_argument("--text-column", metavar="C", help="the column that holds the text, if it is not obvious")
    parser.add_argument("--id-column", metavar="C", help="the column that holds the ID (default: id)")
    parser.add_argument("--encoding", help="the input's encoding (default: utf-8)")
    parser.add_argument("--format", choices=FORMATS, help="the input's format (default: from its ending and content)")
    parser.add_argument("--subtask", choices=("1", "2", "3", "terms"), default="3", help="what to keep of each quad")
    parser.add_argument("--submission", action="store_true", help="write the official fields only")
    return parser


def warn_of_trees(records: Iterable[Record]) -> Iterator[Record]:
    has_trees = False
    for record in records:
        has_trees |= record.heads is not None
        yield record
    if has_trees:
        logger.warning("The output has no place for dependency trees; to use them, give the CoNLL-U file itself.")


def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    if args.output and args.input != "-" and Path(args.output).exists() and Path(args.output).samefile(args.input):
        raise InputError(f"{args.output}: the output would overwrite the input")
    records = read_records(
        args.input,
        text_column=args.text_column,
        id_column=args.id_column,
        encoding=args.encoding,
        format=args.format,
    )
    count = write_records(warn_of_trees(records), args.output, subtask=args.subtask, submission=args.submission)
    logger.info("Wrote %s records to %s", f"{count:,}", args.output or "standard output")
