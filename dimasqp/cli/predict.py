"""`dimasqp predict`: find the opinions in a text or a file."""

import argparse
import logging
import os
import runpy
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..data import Record, Subtask, read_records
from ..data.categories import read_categories
from ..data.files import read_options
from ..data.writing import output_format
from ..inference.job import Job
from ..system.errors import InputError
from ..system.outputs import claim_file
from ..system.processes import is_first_process
from . import Parser
from .inputs import add_input_flags, add_subtask_flag, refuse_overwriting

if TYPE_CHECKING:
    from ..inference.predictor import Predictor

logger = logging.getLogger(__name__)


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
    parser.add_argument("--resume", action="store_true", help="stop, not start afresh, if a killed run was another job")
    add_input_flags(parser)
    add_model_flags(parser)
    return parser


def add_model_flags(parser: Parser) -> None:
    """The flags that `load_predictor` reads, besides `model`."""
    add = parser.add_argument
    add("--categories", metavar="A,B,C|FILE", help="your own categories, for a model that reads names, such as general")
    add("--profile", metavar="CORPUS", help="the corpus whose settings to use, in a model of several")
    add("--revision", metavar="R", help="the branch, tag or commit of a model on the Hub (default: main)")
    add("--threshold", type=probability, help="the score that a quad must reach (default: the model's)")
    add("--backend", choices=("auto", "torch", "onnx"), default="auto", help="auto: by the hardware and the export")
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


def load_predictor(
    args: argparse.Namespace, subtask: Subtask | None = None, read: Callable[[], Iterable[Record]] | None = None
) -> "Predictor":
    """`read` gives the records of a job whose input can be read twice."""
    categories = read_categories(args.categories) if args.categories is not None else None
    # Neither --help nor a mistake should wait for these.
    from ..inference.auto_export import export_if_worthwhile
    from ..inference.predictor import Predictor
    from ..system.hardware import reuse_freed_memory

    reuse_freed_memory()
    if args.va_head_file:
        runpy.run_path(args.va_head_file)
    if read and args.backend != "torch" and args.precision in ("auto", "int8"):
        export_if_worthwhile(args.model, read, args.device)
    settings = {"threshold": args.threshold, "profile": args.profile, "categories": categories}
    options = {"backend": args.backend, "precision": args.precision, "revision": args.revision, "device": args.device}
    return Predictor(args.model, subtask, settings, **options)


def check(args: argparse.Namespace) -> None:
    mistakes = {
        "give either INPUT or --text, not both": args.text is not None and args.input,
        "give an INPUT file or --text": args.text is None and not args.input and sys.stdin.isatty(),
        "--aspect needs --text and --subtask 1": args.aspect and (not args.text or args.subtask != 1),
        "--subtask 1 with --text needs --aspect": args.text and args.subtask == 1 and not args.aspect,
        "--table goes with neither -o nor --submission": args.table and (args.output or args.submission),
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


def read(args: argparse.Namespace) -> Iterable[Record]:
    if args.text is None:
        return read_records(args.input or "-", labels=args.subtask == 1, unique_ids=False, **read_options(args))
    aspects = args.aspect and [{"aspect": aspect} for aspect in args.aspect]
    return [Record(str(number), text, aspects, source="--text") for number, text in enumerate(args.text, 1)]


def main(argv: list[str]) -> int:
    args = build_parser().parse_intermixed_args(argv)
    check(args)
    to_file = args.output not in (None, "-")
    source = Path(args.input or "-")
    is_stream = args.text is None and not (source.is_file() or source.is_dir())
    # The output is claimed before the model is loaded, so that a second command is refused at once.
    with claim_file(args.output) if to_file and is_first_process() else nullcontext():
        predictor = load_predictor(args, args.subtask, None if is_stream else partial(read, args))
        args.subtask = predictor.subtask
        job = Job(predictor, partial(read, args), is_stream, args.submission)
        if to_file:
            job.to_file(Path(args.output), args.resume)
        else:
            job.to_stdout(args.table)
    logger.info("%s", job.summary())
    return 1 if job.refused and job.writes else 0  # a launcher would stop the writer if another process failed
