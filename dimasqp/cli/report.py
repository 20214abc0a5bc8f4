"""`dimasqp report`: predictions to an HTML page, and its figures to CSV and JSON."""

import argparse
import json
import logging
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..data import read_records
from ..data.formats.delimited import write_delimited
from ..data.sides import Cutoffs
from ..report.columns import Columns
from ..report.dates import ORDERS
from ..report.ratings import parse_scale
from ..report.reviews import Reviews
from ..report.tallies import MAX_TOP, table_rows
from ..system.errors import InputError
from ..system.outputs import replacing
from . import Parser
from .inputs import refuse_overwriting

logger = logging.getLogger(__name__)

ENDINGS = {"output": (".html", ".htm"), "csv": (".csv",), "json": (".json",)}


def add_report_flags(parser: Parser) -> None:
    add, default = parser.add_argument, " (default %(default)s)"
    add("-o", "--output", type=Path, required=True, metavar="REPORT.html")
    add("--date", metavar="COLUMN", help="the reviews' dates, to show what is getting worse")
    add("--date-order", choices=ORDERS, help="how to read 03/04/26, where the other dates do not settle it")
    add("--by", action="append", default=[], metavar="COLUMN", help="groups to compare, such as shops; may be repeated")
    add("--rating", metavar="COLUMN", help="the reviews' stars, to show what costs the most")
    add("--rating-scale", metavar="LOW-HIGH", help="such as 1-5, where codes for no answer could pass for ratings")
    add("--ignore", action="append", default=[], metavar="TEXT", help="a text that is no opinion; may be repeated")
    add("--show-contacts", action="store_true", help="do not mask e-mail addresses, phone numbers and card numbers")
    add("--title", default="What the reviews say", help="the page's heading")
    add("--csv", type=Path, metavar="TABLE.csv", help="also write every ranked category and aspect")
    add("--json", type=Path, metavar="FIGURES.json", help="also write every figure of the page")
    add("--complaint-below", type=float, default=Cutoffs.complaint_below, metavar="VALENCE", help="1 to 9" + default)
    add("--praise-above", type=float, default=Cutoffs.praise_above, metavar="VALENCE", help="1 to 9" + default)
    add("--min-score", type=float, default=Cutoffs.min_score, metavar="S", help="leave out opinions that score less")
    add("--top", type=int, default=20, metavar="N", help="rows in each list of the page" + default)


def outputs(args: argparse.Namespace) -> dict[str, Path]:
    return {flag: getattr(args, flag) for flag in ENDINGS if getattr(args, flag)}


def check_report_flags(parser: Parser, args: argparse.Namespace, source: Path, noun: str) -> None:
    """`source` is the command's input, and `noun` what messages call it."""
    if not 1 <= args.complaint_below <= args.praise_above <= 9:
        parser.error(
            f"--complaint-below ({args.complaint_below:g}) and --praise-above ({args.praise_above:g}) "
            "must be valences from 1 to 9, in that order"
        )
    if not 0 <= args.min_score <= 1:
        parser.error("--min-score must be from 0 to 1")
    if not 1 <= args.top <= MAX_TOP:
        parser.error(f"--top must be from 1 to {MAX_TOP:,}")
    if args.date_order and args.date is None:
        parser.error("--date-order needs --date")
    if args.rating_scale is not None and args.rating is None:
        parser.error("--rating-scale needs --rating")
    for flag, path in outputs(args).items():
        if path.exists() and source.exists() and path.samefile(source):
            raise InputError(f"{path}: writing here would overwrite the {noun}")
        refuse_overwriting(str(source), path)  # standard input, too, may come from a file
        if path.suffix.lower() not in ENDINGS[flag]:
            raise InputError(
                f"{path}: the name must end in {ENDINGS[flag][0]} (-o is the page, --csv the table, --json the figures)"
            )


def columns_of(args: argparse.Namespace) -> Columns:
    scale = None if args.rating_scale is None else parse_scale(args.rating_scale)
    return Columns(args.by, args.date, args.rating, args.date_order, scale)


def unread_languages(reviews: Reviews) -> str:
    return ", ".join(f"{count:,} in {name}" for name, count in reviews.unread_languages.most_common())


def refuse_empty(reviews: Reviews, source: str) -> None:
    if len(reviews):
        return
    if reviews.left_out["language"]:
        raise InputError(
            f"{source}: nothing to report, since the model does not read the reviews' language "
            f"({unread_languages(reviews)}). Translate them, or name a model that reads them with --model."
        )
    if not reviews.left_out["failed"]:
        raise InputError(
            f"{source}: no predictions or labels; run `dimasqp predict` on the reviews first, "
            "or `dimasqp analyse` for both steps"
        )


def warn(reviews: Reviews) -> None:
    for warning in reviews.columns.warnings + reviews.placeholders.warnings(len(reviews)):
        logger.warning("%s", warning)
    reasons = {
        "failed": "could not be processed",
        "duplicates": "repeat an earlier review",
        "unlabelled": "have no labels or predictions",
        "language": f"are in a language that the model does not read ({unread_languages(reviews)})",
        "no_text": "have no text, and would skew the shares beside the unread ones",
    }
    for key, reason in reasons.items():
        if reviews.left_out[key]:
            logger.warning("rows left out because they %s: %d", reason, reviews.left_out[key])


def write_report(args: argparse.Namespace, predictions: str, source: str, **options: Any) -> int:
    """`source` is the name that the page gives for its reviews. Returns the number of rows that had failed."""
    # The statistics take seconds to import, which neither --help nor a mistake should wait for.
    from ..report.figures import build_figures
    from ..report.page import write_page

    records = read_records(predictions, require_text=False, unique_ids=False, **options)
    cutoffs = Cutoffs(args.complaint_below, args.praise_above, args.min_score)
    with ExitStack() as stack:  # no output is replaced until all are written
        scratch = {flag: stack.enter_context(replacing(path)) for flag, path in outputs(args).items()}
        reviews = stack.enter_context(Reviews(cutoffs, columns_of(args), args.ignore, args.show_contacts))
        reviews.read(tqdm(records, unit=" reviews", disable=None, leave=False))
        refuse_empty(reviews, source)
        figures = build_figures(reviews, args.title, source, args.top)
        write_page(figures, reviews, scratch["output"])
        if args.csv:
            write_delimited(table_rows(reviews), scratch["csv"], ",")
        if args.json:
            with scratch["json"].open("w", encoding="utf-8", errors="replace") as stream:
                json.dump(figures, stream, ensure_ascii=False, indent=1)
    warn(reviews)
    logger.info("%s", figures["answers"][0]["text"])
    logger.info("Wrote %s. Open it in a browser: %s", args.output, args.output.resolve().as_uri())
    return reviews.left_out["failed"]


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
    check_report_flags(parser, args, Path(args.predictions), "predictions")
    source = "standard input" if args.predictions == "-" else Path(args.predictions).name
    write_report(args, args.predictions, source, encoding=args.encoding, text_column=args.text_column)
