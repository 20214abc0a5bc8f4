"""`dimasqp submit`: predict DimABSA's test files, and write the competition's zip."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from ..competition.submission import write_submission
from ..data import Record, read_records
from ..data.corpora import corpus_files, corpus_names
from ..system.errors import InputError
from ..system.outputs import claim_file
from . import Parser
from .predict import add_model_flags, model_options


def build_parser() -> Parser:
    description = "Write the competition's zip. In a model of several corpora, each is predicted under its profile."
    parser = Parser(prog="dimasqp submit", description=description)
    add = parser.add_argument
    add("model", metavar="MODEL", help="a trained model's folder, or its name on the Hub")
    add("--dataset-name", required=True, metavar="A,B", help="the corpora, such as eng_restaurant,eng_laptop")
    add("--subtask", type=int, choices=(1, 2, 3), help="default: the one that the model was trained for")
    add("-o", "--output", type=Path, required=True, metavar="FILE.zip")
    add("--data-dir", metavar="DIR", help="a checkout of DimABSA (default: $DIMABSA_DIR, or else a download)")
    add("--split", choices=("test", "validation"), default="test", help="the texts to predict (default: test)")
    add_model_flags(parser)
    return parser


def read_inputs(corpus: str, subtask: int, args: argparse.Namespace) -> list[Record]:
    """Only subtask 1 needs anything of the labels: the aspects."""
    files = corpus_files(corpus, [args.split], args.data_dir, subtask)
    if not files:
        raise InputError(f"{corpus} has no test file for subtask {subtask} here")
    if not (records := list(read_records(files[args.split], labels=subtask == 1))):
        raise InputError(f"{files[args.split]}: the file holds no text")
    return records


def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    corpora = corpus_names(args.dataset_name)
    if "starter" in corpora:
        raise InputError("starter is no corpus of the competition")
    if args.output.suffix.lower() != ".zip" or args.output.is_dir():
        raise InputError(f"{args.output}: the output must be a file that ends in .zip")
    from ..inference.job import Job
    from ..inference.journal import Source
    from ..inference.predictor import Predictor

    with claim_file(args.output):
        predictor = Predictor(model_options(args, args.subtask))
        if predictor.subtask == "terms":
            raise InputError(f"{args.model} finds aspect terms only, which is no subtask of the competition")
        subtask = predictor.subtask
        inputs = {corpus: read_inputs(corpus, subtask, args) for corpus in corpora}

        def predict(corpus: str) -> Iterator[Record]:
            own = corpus if corpus in predictor.config.profiles else None
            predictor.settings["profile"] = args.profile or own
            return Job(predictor, Source(records=inputs[corpus]), submission=True).records()

        names = write_submission(inputs, predict, subtask, args.output)
    for name, records in zip(names, inputs.values(), strict=True):
        print(f"{name}: {len(records):,} rows, checked")
    print(f"Wrote {args.output}.")
