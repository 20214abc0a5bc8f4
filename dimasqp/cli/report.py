"""`dimasqp report`: predictions to an HTML page, a workbook, and their figures as CSV and JSON."""

import argparse
import logging
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from ..data import read_records
from ..data.sides import Cutoffs
from ..report.dates import ORDERS
from ..report.options import ReportOptions
from ..system.errors import InputError
from ..system.outputs import claim_file
from . import Parser
from .inputs import refuse_overwriting

if TYPE_CHECKING:
    from ..report.analysis import Analysis

logger = logging.getLogger(__name__)

ENDINGS = {"output": (".html", ".htm"), "workbook": (".xlsx",), "csv": (".csv",), "json": (".json",)}


def add_report_flags(parser: Parser) -> None:
    add, default = parser.add_argument, " (default %(default)s)"
    add("-o", "--output", type=Path, required=True, metavar="REPORT.html")
    add("--date", metavar="COLUMN", help="the reviews' dates, to show what is new and what is getting worse")
    add("--date-order", choices=ORDERS, help="how to read 03/04/26, where the other dates do not settle it")
    add("--period", metavar="SPAN", help="such as 2021-07, 2021-Q3 or 2021-07-01..2021-07-14 (default: the latest)")
    add("--against", metavar="SPAN", help="what to compare --period with (default: the time before it)")
    add("--by", action="append", default=[], metavar="COLUMN", help="groups to compare, such as shops; may be repeated")
    add("--rating", metavar="COLUMN", help="the reviews' stars, to show what costs the most")
    add("--rating-scale", metavar="LOW-HIGH", help="such as 1-5, where codes for no answer could pass for ratings")
    add("--nps", action="store_true", help="the ratings are from 0 to 10: give the Net Promoter Score, and costs in it")
    add("--ignore", action="append", default=[], metavar="TEXT", help="a text that is no opinion; may be repeated")
    add("--show-contacts", action="store_true", help="do not mask e-mail addresses, phone numbers and card numbers")
    add("--title", default=ReportOptions.title, help="the page's heading")
    add("--workbook", type=Path, metavar="CODED.xlsx", help="also write the themes and the coded reviews, for Excel")
    add("--csv", type=Path, metavar="TABLE.csv", help="also write every ranked category and aspect")
    add("--json", type=Path, metavar="FIGURES.json", help="also write every figure of the page")
    add("--complaint-below", type=float, default=Cutoffs.complaint_below, metavar="VALENCE", help="1 to 9" + default)
    add("--praise-above", type=float, default=Cutoffs.praise_above, metavar="VALENCE", help="1 to 9" + default)
    add("--min-score", type=float, default=Cutoffs.min_score, metavar="S", help="leave out opinions that score less")
    add("--top", type=int, default=ReportOptions.top, metavar="N", help="rows in each list of the page" + default)


def outputs(args: argparse.Namespace) -> dict[str, Path]:
    return {flag: getattr(args, flag) for flag in ENDINGS if getattr(args, flag)}


def report_options(args: argparse.Namespace) -> ReportOptions:
    return ReportOptions(**{option.name: getattr(args, option.name) for option in fields(ReportOptions)})


def check_outputs(args: argparse.Namespace, source: Path, noun: str) -> None:
    """`source` is an input of the command, and `noun` what messages call it."""
    for flag, path in outputs(args).items():
        if path.exists() and source.exists() and path.samefile(source):
            raise InputError(f"{path}: writing here would overwrite the {noun}")
        refuse_overwriting(str(source), path)  # standard input, too, may come from a file
        if path.suffix.lower() not in ENDINGS[flag]:
            raise InputError(
                f"{path}: the name must end in {ENDINGS[flag][0]} "
                "(-o is the page, --workbook the workbook, --csv the table, --json the figures)"
            )


def write_outputs(analysis: "Analysis", args: argparse.Namespace) -> None:
    """Write all that the flags ask for, and log the warnings and the chief answers."""
    analysis.save(*outputs(args).values())
    for warning in analysis.warnings:
        logger.warning("%s", warning)
    complaints, _, _, _, _, *others = analysis.figures["answers"]
    logger.info("%s", complaints["text"])
    for answer in others:  # what is new, and what the user's list lacks
        logger.info("%s\n%s", answer["question"], answer["text"])
    logger.info("Wrote %s. Open it in a browser: %s", args.output, args.output.resolve().as_uri())


def main(argv: list[str]) -> None:
    parser = Parser(
        prog="dimasqp report",
        description="Say what people complain about, what is getting worse, where, and at what cost, in one HTML page.",
    )
    parser.add_argument("predictions", metavar="PREDICTIONS", help="what `dimasqp predict` wrote, or a labelled file")
    add_report_flags(parser)
    parser.add_argument("--encoding", help="of the predictions, if not UTF-8")
    parser.add_argument("--text-column", metavar="C", help="in a table of your own, the column that was analysed")
    args = parser.parse_args(argv)
    options = report_options(args)
    check_outputs(args, Path(args.predictions), "predictions")
    from ..analysis.api import report_on  # which --help should not wait for

    source = "standard input" if args.predictions == "-" else Path(args.predictions).name
    reading = {"encoding": args.encoding, "text_column": args.text_column}
    records = read_records(args.predictions, require_text=False, unique_ids=False, **reading)
    with ExitStack() as stack:
        for path in outputs(args).values():
            stack.enter_context(claim_file(path))
        write_outputs(report_on(records, options, source), args)
