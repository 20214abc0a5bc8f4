"""`dimasqp predict`: find the opinions in a text or a file."""

import argparse
import logging
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ..data import Record, read_records
from ..data.writing import output_format
from ..errors import InputError
from . import Parser
from .inputs import add_input_flags, input_options, refuse_overwriting

logger = logging.getLogger(__name__)


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp predict", description="Find the opinions in a text or a file.")
    parser.add_argument("model", metavar="MODEL", help="a trained model's folder, or its name on the Hub")
    parser.add_argument("input", metavar="INPUT", nargs="?", help="a file of reviews (default: standard input)")
    parser.add_argument("--text", action="append", help="a text to analyse in place of a file; may be repeated")
    parser.add_argument("--aspect", action="append", help="with --text and --subtask 1, an aspect to rate; likewise")
    parser.add_argument("-o", "--output", help=".jsonl, .csv, .tsv or .xlsx (default: JSON Lines on standard output)")
    parser.add_argument("--table", action="store_true", help="print a table to read in place of JSON Lines")
    add_input_flags(parser)
    parser.add_argument("--subtask", choices=("1", "2", "3", "terms"), help="1: rate given aspects; 2: triplets")
    parser.add_argument("--submission", action="store_true", help="write the official fields only")
    parser.add_argument("--resume", action="store_true", help="go on where a killed run with this output stopped")
    parser.add_argument("--threshold", type=float, help="the score that a quad must reach (default: the model's)")
    parser.add_argument("--backend", choices=("auto", "torch", "onnx"), default="auto", help="auto: the fastest")
    parser.add_argument(
        "--precision", choices=("auto", "fp32", "bf16", "fp16", "int8"), default="auto", help="likewise"
    )
    parser.add_argument("--va-head-file", metavar="FILE", help="a Python file to run first, which registers a VA head")
    return parser


def check(args: argparse.Namespace) -> None:
    mistakes = {
        "give either INPUT or --text, not both": args.text is not None and args.input,
        "give an INPUT file or --text": args.text is None and not args.input and sys.stdin.isatty(),
        "--aspect needs --text and --subtask 1": args.aspect and (not args.text or args.subtask != "1"),
        "--subtask 1 with --text needs --aspect": args.text and args.subtask == "1" and not args.aspect,
        "--table goes with neither -o nor --submission": args.table and (args.output or args.submission),
        "--resume needs -o": args.resume and args.output in (None, "-"),
        "--threshold must be between 0 and 1": args.threshold is not None and not 0 <= args.threshold <= 1,
        f"{args.input}: No such file or directory": args.input not in (None, "-") and not Path(args.input).exists(),
        f"{args.output}: the output is a folder": args.output and Path(args.output).is_dir(),
    }
    for message, made in mistakes.items():
        if made:
            raise InputError(message)
    output_format(args.output, args.submission)
    refuse_overwriting(args.input or "-", args.output)


def read(args: argparse.Namespace) -> Iterable[Record]:
    if args.text is None:
        return read_records(args.input or "-", labels=args.subtask == "1", unique_ids=False, **input_options(args))
    aspects = args.aspect and [{"aspect": aspect} for aspect in args.aspect]
    return [Record(str(number), text, aspects, source="--text") for number, text in enumerate(args.text, 1)]


def main(argv: list[str]) -> int:
    args = build_parser().parse_intermixed_args(argv)
    check(args)
    # These take seconds to import, which neither --help nor a mistake should wait for.
    from ..hardware import reuse_freed_memory
    from ..inference.job import Job
    from ..inference.predictor import Predictor
    from ..loading import quieten_transformers, run_head_file

    quieten_transformers()
    reuse_freed_memory()
    run_head_file(args.va_head_file)
    predictor = Predictor(args.model, args.subtask, args.threshold, backend=args.backend, precision=args.precision)
    job = Job(
        predictor, partial(read, args), args.text is None and not Path(args.input or "-").is_file(), args.submission
    )
    if args.output in (None, "-"):
        job.to_stdout(args.table)
    else:
        job.to_file(Path(args.output), args.resume)
    refused = f"; {job.refused:,} refused, each with its Error" if job.refused else ""
    logger.info("Predicted %s %s%s.", f"{job.done:,} row{'s' * (job.done != 1)}", predictor.describe(), refused)
    return 1 if job.refused and job.writes else 0  # a launcher would stop the writer if another process failed
