"""Compare training runs: group them by their settings, and test each group against the first."""

import json

from ..evaluation.tables import format_comparison
from . import Parser


def main(argv: list[str]) -> None:
    parser = Parser(prog="dimasqp compare", description=__doc__)
    parser.add_argument("gold", metavar="GOLD", help="the labelled test file")
    parser.add_argument("runs", metavar="RUN_DIR", nargs="+", help="output folders of training, the baseline's first")
    parser.add_argument("--json", action="store_true", help="print JSON, with every pair, instead of Markdown")
    args = parser.parse_intermixed_args(argv)

    from ..evaluation.comparison import compare_runs  # SciPy is slow to import, and --help does not need it

    comparison = compare_runs(args.gold, args.runs)
    print(json.dumps(comparison, indent=2) if args.json else format_comparison(comparison))
