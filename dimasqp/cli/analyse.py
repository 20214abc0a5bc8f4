"""`dimasqp analyse`: from a file of reviews to the report, by way of predictions that are kept beside the page."""

import argparse
import hashlib
import json
import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..data import Record, read_records
from ..errors import InputError
from ..inference.job import Job
from ..inference.journal import journal_files
from ..outputs import claim_file
from . import Parser
from .inputs import add_input_flags, input_options, refuse_overwriting
from .predict import add_model_flags, load_predictor
from .report import add_report_flags, check_report_flags, columns_of, outputs, write_report

logger = logging.getLogger(__name__)

PATH_FLAGS = ("input", "model", "categories", "va_head_file")  # their values may name a file or a folder


def add_prediction_flags(parser: Parser) -> None:
    """All that the predictions depend on, besides the input."""
    parser.add_argument("--model", default="general", help="a model's name or folder (default %(default)s)")
    add_input_flags(parser)
    add_model_flags(parser)


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp analyse", description="Go from a file of reviews to a report, in one step.")
    parser.add_argument("input", metavar="INPUT", help="a file of reviews")
    add_report_flags(parser)
    add_prediction_flags(parser)
    parser.add_argument("--resume", action="store_true", help="stop, not start afresh, if a killed run was another job")
    return parser


def read(args: argparse.Namespace) -> Iterator[Record]:
    return read_records(args.input, labels=False, unique_ids=False, **input_options(args))


def contents(name: str) -> Any:
    """What tells a file or a folder from its later self. Any other name stands for itself."""
    path = Path(name)
    if os.path.isfile(name):  # noqa: PTH113 (`Path` raises an error for a list of categories too long to be a name)
        with path.open("rb") as stream:
            return [path.suffix, hashlib.file_digest(stream, "sha256").hexdigest()]
    if os.path.isdir(name):  # noqa: PTH112
        files = sorted(file for file in path.rglob("*") if file.is_file())
        return [[str(file.relative_to(path)), file.stat().st_size, file.stat().st_mtime_ns] for file in files]
    return name


def job_checksum(args: argparse.Namespace) -> str:
    """Changes with the input, the model and the flags of prediction, but not with the report's flags."""
    parser = Parser()
    add_prediction_flags(parser)
    job = {flag: getattr(args, flag) for flag in ("input", *vars(parser.parse_args([])))}
    job |= {flag: contents(job[flag]) for flag in PATH_FLAGS if isinstance(job.get(flag), str)}
    return hashlib.sha256(json.dumps([version("dimasqp"), job], default=str).encode()).hexdigest()


def check_columns(args: argparse.Namespace) -> int:
    """Find a mistyped column or an ambiguous date before the model has read every review. Returns their number."""
    columns, rows = columns_of(args), 0
    for record in read(args):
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
    check_report_flags(parser, args, source, "input")
    predictions = args.output.with_suffix(".predictions.jsonl")
    receipt = args.output.with_suffix(".predictions.sha256")  # names the job that made the predictions
    for path in (predictions, receipt, *journal_files(predictions)):
        refuse_overwriting(args.input, path)

    with ExitStack() as stack:
        for path in (*outputs(args).values(), predictions):
            stack.enter_context(claim_file(path))
        checksum = job_checksum(args).encode()
        if predictions.is_file() and receipt.is_file() and receipt.read_bytes() == checksum:
            logger.info("Using the predictions in %s. Delete that file to predict again.", predictions)
        else:
            rows = check_columns(args)
            logger.info("Reading %s reviews with the model %s.", f"{rows:,}", args.model)
            job = Job(load_predictor(args, read=partial(read, args)), partial(read, args))
            receipt.unlink(missing_ok=True)
            job.to_file(predictions, args.resume)
            receipt.write_bytes(checksum)
            logger.info("%s They are kept in %s.", job.summary(), predictions)
        failed = write_report(args, str(predictions), source.name)
    return 1 if failed else 0
