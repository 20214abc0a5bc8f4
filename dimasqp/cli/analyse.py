"""`dimasqp analyse`: from a file of reviews to the report, by way of predictions that are kept beside the page."""

import argparse
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from ..data import read_records
from ..data.files import read_options
from ..inference.job import predict_once
from ..inference.journal import Receipt, Source
from ..system.errors import InputError
from ..system.outputs import claim_file
from . import Parser
from .inputs import add_input_flags, refuse_overwriting
from .predict import add_model_flags, model_files, model_options
from .report import add_report_flags, check_outputs, outputs, report_options, write_outputs


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp analyse", description="Go from a file of reviews to a report, in one step.")
    parser.add_argument("input", metavar="INPUT", help="a file of reviews")
    add_report_flags(parser)
    parser.add_argument("--model", default="", help="a name or folder (default: general or general-multilingual)")
    add_input_flags(parser)
    add_model_flags(parser)
    parser.add_argument("--resume", action="store_true", help="stop, not start afresh, if a killed run was another job")
    return parser


def check_columns(args: argparse.Namespace, reviews: Source) -> int:
    """Find a mistyped column or an ambiguous date before the model has read every review. Returns their number."""
    columns, rows = report_options(args).columns(), 0
    for record in reviews.read():
        columns.add(record)
        rows += 1
    if not rows:
        raise InputError(f"{args.input}: the file has no reviews")
    columns.finish()
    return rows


def main(argv: list[str]) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    source = Path(args.input)
    if not source.is_file():
        raise InputError(f"{source}: " + ("not a file" if source.exists() else "No such file or directory"))
    options = report_options(args)
    check_outputs(args, source, "input")
    predictions = args.output.with_suffix(".predictions.jsonl")
    written = (*outputs(args).values(), predictions, Receipt.path_for(predictions))
    for name in (args.input, *model_files(args)):
        for path in written:
            refuse_overwriting(name, path)

    with ExitStack() as stack:
        for path in written:
            stack.enter_context(claim_file(path))
        reviews = Source(args.input, read_options(args))
        predict_once(model_options(args), reviews, predictions, args.resume, partial(check_columns, args, reviews))
        from ..report.analysis import build_analysis

        records = read_records(predictions, require_text=False, unique_ids=False)
        analysis = build_analysis(records, options, source.name)
        write_outputs(analysis, args)
    return 1 if analysis.figures["left_out"]["failed"] else 0
