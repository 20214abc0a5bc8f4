"""`dimasqp report`: predictions to an HTML page, and its table to CSV."""

import argparse
import logging
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

from ..data import read_records
from ..data.formats.delimited import write_delimited
from ..errors import InputError
from ..outputs import replacing
from ..report.cutoffs import Cutoffs
from ..report.page import render_page
from ..report.summary import Summary
from ..report.table import table_rows
from ..report.views import MAX_TOP
from . import Parser

logger = logging.getLogger(__name__)


def parse(argv: list[str]) -> argparse.Namespace:
    parser = Parser(
        prog="dimasqp report", description="Rank complaints and praise in one HTML page that works offline."
    )
    add, default = parser.add_argument, " (default %(default)s)"
    add("predictions", metavar="PREDICTIONS", help="what `dimasqp predict` wrote, or a labelled file")
    add("-o", "--output", type=Path, required=True, metavar="REPORT.html")
    add("--by", metavar="COLUMN", help="a carried column to filter the page by")
    add("--csv", type=Path, metavar="TABLE.csv", help="also write every row of the ranked lists")
    add("--complaint-below", type=float, default=Cutoffs.complaint_below, metavar="VALENCE", help="1 to 9" + default)
    add("--praise-above", type=float, default=Cutoffs.praise_above, metavar="VALENCE", help="1 to 9" + default)
    add(
        "--min-score", type=float, default=Cutoffs.min_score, metavar="SCORE", help="leave out opinions that score less"
    )
    add("--top", type=int, default=20, metavar="N", help="rows in each list of the page" + default)
    add("--encoding", help="of the predictions, if not UTF-8")
    args = parser.parse_args(argv)
    if not 1 <= args.complaint_below <= args.praise_above <= 9:
        parser.error(
            f"--complaint-below ({args.complaint_below:g}) and --praise-above ({args.praise_above:g}) "
            "must be valences from 1 to 9, in that order"
        )
    if not 0 <= args.min_score <= 1:
        parser.error("--min-score must be from 0 to 1")
    if not 1 <= args.top <= MAX_TOP:
        parser.error(f"--top must be from 1 to {MAX_TOP:,}")
    return args


def check_output(path: Path, predictions: Path, endings: tuple[str, ...]) -> None:
    if path.exists() and predictions.exists() and path.samefile(predictions):
        raise InputError(f"{path}: writing here would overwrite the predictions")
    if path.suffix.lower() not in endings:
        raise InputError(f"{path}: the name must end in {endings[0]} (-o is the page, and --csv the table)")


def main(argv: list[str]) -> None:
    args = parse(argv)
    check_output(args.output, Path(args.predictions), (".html", ".htm"))
    if args.csv:
        check_output(args.csv, Path(args.predictions), (".csv",))
    records = read_records(args.predictions, encoding=args.encoding, require_text=False, unique_ids=False)
    with ExitStack() as stack:  # neither output is replaced until both are written
        page = stack.enter_context(replacing(args.output))
        table = args.csv and stack.enter_context(replacing(args.csv))
        summary = stack.enter_context(
            Summary(Cutoffs(args.complaint_below, args.praise_above, args.min_score), args.by)
        )
        summary.read(tqdm(records, unit=" reviews", disable=None, leave=False))
        counts = summary.groups.everything.counts
        if not counts["reviews"] and not counts["failed"]:
            raise InputError(
                f"{args.predictions}: no predictions or labels; run `dimasqp predict` on the reviews first"
            )
        source = "standard input" if args.predictions == "-" else Path(args.predictions).name
        page.write_text(render_page(summary, source, args.top), encoding="utf-8", newline="\n")
        if table:
            write_delimited(table_rows(summary), table, ",")
    logger.info("Wrote %s. Reviews: %d; with a complaint: %d.", args.output, counts["reviews"], counts["complaint"])
    for key, reason in (("failed", "could not be processed"), ("unlabelled", "have no labels or predictions")):
        if counts[key]:
            logger.warning("rows left out because they %s: %d", reason, counts[key])
