"""`dimasqp analyse`: from files of reviews to the report. It is `dimasqp.analyse`, with its files beside the page."""

import argparse
from contextlib import ExitStack
from pathlib import Path

from ..system.outputs import claim_file
from . import Parser
from .inputs import add_input_flags, refuse_overwriting
from .predict import add_model_flags, model_files
from .report import add_report_flags, check_outputs, outputs, write_outputs


def build_parser() -> Parser:
    parser = Parser(prog="dimasqp analyse", description="Go from reviews to their themes and a report, in one step.")
    parser.add_argument("input", metavar="INPUT", nargs="+", help="a file of reviews; several are one table")
    add_report_flags(parser)
    parser.add_argument("--corrections", metavar="FILE", help="reviews that a person has coded or corrected")
    parser.add_argument("--model", help="a name or folder (default: general or general-multilingual)")
    add_input_flags(parser)
    add_model_flags(parser)
    parser.add_argument("--resume", action="store_true", help="stop, not start afresh, if a killed run was another job")
    return parser


def refuse_losing_inputs(args: argparse.Namespace) -> None:
    from ..analysis.keeping import Kept

    kept = Kept(args.output)
    for name in args.input:
        check_outputs(args, Path(name), "input")
    for name in (*args.input, *model_files(args), *filter(None, [args.corrections])):
        for path in (*outputs(args).values(), kept.store, kept.predictions):
            refuse_overwriting(name, path)


def main(argv: list[str]) -> int:
    args = build_parser().parse_intermixed_args(argv)
    refuse_losing_inputs(args)
    from ..analysis.api import READ_OPTIONS, REPORT_OPTIONS, analyse
    from ..inference.predictor import MODEL_OPTIONS

    names = (*READ_OPTIONS, *REPORT_OPTIONS, *MODEL_OPTIONS, "categories", "corrections", "model", "resume")
    with ExitStack() as stack:
        for path in outputs(args).values():
            stack.enter_context(claim_file(path))
        analysis = analyse(args.input, beside=args.output, **{name: getattr(args, name) for name in names})
        write_outputs(analysis, args)
    return 1 if analysis.figures["left_out"]["failed"] else 0
