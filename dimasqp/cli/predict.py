"""`dimasqp predict`: find the opinions in a text or a file."""

import argparse
import logging
import os
import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..data import Record, Subtask, write_records
from ..data.files import read_options
from ..data.writing import output_format
from ..system.errors import InputError
from . import Parser
from .inputs import add_input_flags, add_subtask_flag, refuse_overwriting

if TYPE_CHECKING:  # what runs a model is imported on use, so that --help does not wait for it
    from ..inference.job import Job
    from ..inference.journal import Source
    from ..inference.predictor import ModelOptions

logger = logging.getLogger(__name__)

WORDS = ("column", "aspect", "category", "opinion")
NUMBERS = ("valence", "arousal", "score")


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp predict", description="Find the opinions in a text or a file.")
    parser.add_argument("model", metavar="MODEL", help="general, a trained model's folder, or its name on the Hub")
    parser.add_argument("input", metavar="INPUT", nargs="?", help="a file of reviews (default: standard input)")
    parser.add_argument("--text", action="append", help="a text to analyse in place of a file; may be repeated")
    parser.add_argument("--aspect", action="append", help="with --text and --subtask 1, an aspect to rate; likewise")
    parser.add_argument("-o", "--output", help=".jsonl, .csv, .tsv, .xlsx or .parquet (default: standard output)")
    parser.add_argument("--table", action="store_true", help="print a table to read in place of JSON Lines")
    add_subtask_flag(parser, "1: rate given aspects; 2: triplets")
    parser.add_argument("--submission", action="store_true", help="write the official fields only")
    parser.add_argument("--vectors", action="store_true", help="keep each opinion's vector, for report to find themes")
    parser.add_argument("--resume", action="store_true", help="stop, not start afresh, if a killed run was another job")
    add_input_flags(parser)
    add_model_flags(parser)
    return parser


def add_model_flags(parser: Parser) -> None:
    """The flags that `model_options` reads, besides `model`."""
    add = parser.add_argument
    add("--categories", metavar="A,B,C|FILE", help="your own categories, for a model that reads names, such as general")
    add("--profile", metavar="CORPUS", help="the corpus whose settings to use, in a model of several")
    add("--revision", metavar="R", help="the branch, tag or commit of a model on the Hub (default: main)")
    add("--threshold", type=probability, help="the score that a quad must reach (default: the model's)")
    add(
        "--backend",
        choices=("auto", "torch", "onnx"),
        default="auto",
        help="auto: torch on a GPU; on a CPU, onnx if it can",
    )
    add("--precision", choices=("auto", "fp32", "bf16", "fp16", "int8"), default="auto", help="likewise")
    add("--device", metavar="cpu|cuda|mps", help="where the model runs (default: a GPU if any, but a Mac's CPU)")
    add("--va-head-file", metavar="FILE", help="a Python file to run first, which registers a VA head")


def model_files(args: argparse.Namespace) -> list[str]:
    """The files that the model's flags name, which are inputs too."""
    named = (args.categories, args.va_head_file)
    return [name for name in named if name and os.path.isfile(name)]  # noqa: PTH113 (`Path` raises for a long list)


def probability(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError("must be between 0 and 1")
    return float(text)


def model_options(args: argparse.Namespace, subtask: Subtask | None = None) -> "ModelOptions":
    from ..data.categories import read_categories
    from ..inference.predictor import MODEL_OPTIONS, ModelOptions

    categories = None if args.categories is None else read_categories(args.categories)
    flags = {flag: getattr(args, flag) for flag in MODEL_OPTIONS}
    return ModelOptions(args.model, subtask, categories=categories, **flags)


def holds_vectors(output: str | None) -> bool:
    return output is not None and output_format(output) in ("parquet", "jsonl")


def check(args: argparse.Namespace) -> None:
    mistakes = {
        "give either INPUT or --text, not both": args.text is not None and args.input,
        "give an INPUT file or --text": args.text is None and not args.input and sys.stdin.isatty(),
        "--aspect needs --text and --subtask 1": args.aspect and (not args.text or args.subtask != 1),
        "--subtask 1 with --text needs --aspect": args.text and args.subtask == 1 and not args.aspect,
        "--table goes with neither -o nor --submission": args.table and (args.output or args.submission),
        "--vectors needs -o with a .parquet or .jsonl file": args.vectors and not holds_vectors(args.output),
        "--vectors goes with neither --submission nor --subtask": args.vectors and (args.submission or args.subtask),
        "--resume needs -o": args.resume and args.output in (None, "-"),
        f"{args.input}: No such file or directory": args.input not in (None, "-") and not Path(args.input).exists(),
        f"{args.output}: the output is a folder": args.output and Path(args.output).is_dir(),
    }
    for message, made in mistakes.items():
        if made:
            raise InputError(message)
    output_format(args.output, args.submission)
    if args.text is None:
        refuse_overwriting(args.input or "-", args.output)
    for source in model_files(args):
        refuse_overwriting(source, args.output)


def source_of(args: argparse.Namespace) -> "Source":
    from ..inference.journal import Source

    if args.text is None:
        return Source(args.input or "-", read_options(args))
    aspects = args.aspect and [{"aspect": aspect} for aspect in args.aspect]
    records = [Record(str(number), text, aspects, source="--text") for number, text in enumerate(args.text, 1)]
    return Source(records=records)


def show(job: "Job", as_table: bool) -> None:
    if not job.writes:
        deque(job.records(), maxlen=0)
    elif as_table:
        print_table(job.records())
    else:
        write_records(job.records(), None, subtask=job.predictor.subtask, submission=job.submission)


def print_table(records: Iterable[Record]) -> None:
    """Columns that the model never fills are left out."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    records = list(records)
    filled = {name for record in records for quad in record.quads or [] for name in quad} or {"aspect"}
    texts, numbers = ([name for name in names if name in filled] for names in (WORDS, NUMBERS))
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in ("text", *texts):
        table.add_column(name, overflow="fold")
    for name in numbers:
        table.add_column(name, justify="right", no_wrap=True)
    for record in records:
        for number, quad in enumerate(record.quads or [{}]):
            words = [record.text if number == 0 else "", *(quad.get(name, "") for name in texts)]
            cells = [Text("(implicit)" if word is None else _printable(str(word))) for word in words]
            table.add_row(*cells, *(f"{quad.get(name):.2f}" if name in quad else "" for name in numbers))
    console = Console()
    (console if console.is_terminal else Console(width=120, legacy_windows=False)).print(table)


def _printable(text: str) -> str:
    """A review must not send escape codes to the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def main(argv: list[str]) -> int:
    args = build_parser().parse_intermixed_args(argv)
    check(args)
    from ..inference.job import predict_file, start_job

    model = replace(model_options(args, args.subtask), vectors=args.vectors)
    source = source_of(args)
    if args.output in (None, "-"):
        job = start_job(model, source, args.submission)
        show(job, args.table)
    else:
        job = predict_file(model, source, Path(args.output), args.resume, args.submission)
    logger.info("%s", job.summary())
    return 1 if job.progress.refused and job.writes else 0  # a launcher would stop the writer if another process failed
