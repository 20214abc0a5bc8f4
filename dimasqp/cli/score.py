"""Score predictions against gold labels, by the rules of SemEval-2026 Task 3."""

import json

from ..evaluation.files import score_files
from ..evaluation.tables import format_breakdown, format_scores
from . import Parser
from .inputs import add_subtask_flag


def main(argv: list[str]) -> None:
    parser = Parser(prog="dimasqp score", description=__doc__)
    parser.add_argument("gold", metavar="GOLD", help="a file of labels")
    parser.add_argument("predictions", metavar="PREDICTIONS", help="a file of predictions with the same IDs")
    add_subtask_flag(
        parser, "1: VA of given aspects; 2: triplets; 3: quadruplets; terms: aspect terms (default: 3 or 1, by GOLD)"
    )
    parser.add_argument("--details", action="store_true", help="show where the points go (subtasks 2 and 3)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    args = parser.parse_args(argv)
    scores = score_files(args.gold, args.predictions, args.subtask, args.details)
    if args.json:
        print(json.dumps(scores, indent=2))
        return
    print(format_scores(scores))
    if args.details:
        print("\n" + format_breakdown(scores["details"]))
