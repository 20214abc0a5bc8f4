"""`dimasqp analyse`: from a file of reviews to the report, by way of predictions that are kept beside the page."""

import argparse
import hashlib
import json
import logging
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path

from ..data import Record, read_records
from ..data.files import read_options
from ..inference.job import Job
from ..inference.languages import ENGLISH, MULTILINGUAL, choose_model
from ..inference.text_columns import split
from ..loading.identity import local_version, pinned_revision
from ..system.checksums import file_checksum
from ..system.errors import InputError
from ..system.outputs import claim_file
from . import Parser
from .inputs import add_input_flags, refuse_overwriting
from .predict import add_model_flags, load_predictor, model_files
from .report import add_report_flags, check_report_flags, columns_of, outputs, write_report

logger = logging.getLogger(__name__)


def add_prediction_flags(parser: Parser) -> None:
    """All that the predictions depend on, besides the input."""
    parser.add_argument("--model", help="a model's name or folder (default: general or general-multilingual)")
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
    return read_records(args.input, labels=False, unique_ids=False, **read_options(args))


def job_checksum(args: argparse.Namespace) -> str:
    """Changes with the input, the model and the flags of prediction, but not with the report's flags."""
    parser = Parser()
    add_prediction_flags(parser)
    flags = {flag: getattr(args, flag) for flag in vars(parser.parse_args([]))}
    files = [(Path(name).suffix, file_checksum(name)) for name in (args.input, *model_files(args))]
    models = [local_version(name) for name in ([args.model] if args.model else [ENGLISH, MULTILINGUAL])]
    job = json.dumps([version("dimasqp"), flags, files, models])
    return hashlib.sha256(job.encode()).hexdigest()


def is_reusable(predictions: Path, receipt: Path, job: str) -> bool:
    """The receipt has two checksums: of the job that made the predictions, and of the file as that job left it."""
    if not (predictions.is_file() and receipt.is_file()):
        return False
    made_by, _, content = receipt.read_bytes().partition(b"\n")
    if content and content.strip() != file_checksum(predictions).encode():
        logger.warning(
            "%s has been changed, and is made again. For a page of edited predictions, use dimasqp report.", predictions
        )
        return False
    return made_by == job.encode()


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


def predict(args: argparse.Namespace, predictions: Path) -> None:
    rows = check_columns(args)
    args.model = args.model or choose_model(part.text for record in read(args) for part in split(record))
    logger.info("Reading %s reviews with the model %s.", f"{rows:,}", args.model)
    job = Job(load_predictor(args, read=partial(read, args)), partial(read, args))
    job.to_file(predictions, args.resume)
    logger.info("%s They are kept in %s.", job.summary(), predictions)


def main(argv: list[str]) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    source = Path(args.input)
    if not source.is_file():
        raise InputError(f"{source}: " + ("not a file" if source.exists() else "No such file or directory"))
    check_report_flags(parser, args, source, "input")
    predictions = args.output.with_suffix(".predictions.jsonl")
    receipt = args.output.with_suffix(".predictions.sha256")
    written = (*outputs(args).values(), predictions, receipt)
    for name in (args.input, *model_files(args)):
        for path in written:
            refuse_overwriting(name, path)

    with ExitStack() as stack:
        for path in written:
            stack.enter_context(claim_file(path))
        if args.model:
            args.revision = pinned_revision(args.model, args.revision)
        job = job_checksum(args)
        if is_reusable(predictions, receipt, job):
            logger.info("Using the predictions in %s. Delete that file to predict again.", predictions)
        else:
            predict(args, predictions)
            receipt.write_bytes(f"{job}\n{file_checksum(predictions)}\n".encode())
        failed = write_report(args, str(predictions), source.name)
    return 1 if failed else 0
