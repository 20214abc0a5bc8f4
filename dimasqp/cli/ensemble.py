"""`dimasqp ensemble`: join trained models into one that averages their candidates."""

from pathlib import Path

from . import Parser
from .summary import print_summary


def main(argv: list[str]) -> None:
    parser = Parser(prog="dimasqp ensemble", description="Join trained models into one, and calibrate the whole.")
    add = parser.add_argument
    add("runs", metavar="RUN", nargs="+", help="the members: trained models, on any encoders")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER")
    add("--dataset-name", metavar="D", help="the corpora to calibrate on (default: those that the members share)")
    add("--data-dir", metavar="DIR", help="a checkout of DimABSA (default: $DIMABSA_DIR, or else a download)")
    add("--validation-file", metavar="F", help="your own labelled file to calibrate on")
    add("--overwrite-output-dir", action="store_true", help="replace the model in FOLDER")
    add("--va-head-file", metavar="FILE", help="a Python file to run first, which registers a head")
    args = parser.parse_intermixed_args(argv)

    # These take seconds to import, which neither --help nor a mistake should wait for.
    from ..loading.head_code import run_head_file
    from ..loading.opening import quieten_transformers
    from ..training.ensemble import build_ensemble
    from ..training.options import DataArguments

    quieten_transformers()
    run_head_file(args.va_head_file)
    data = DataArguments(args.dataset_name, args.data_dir, validation_file=args.validation_file)
    print_summary(build_ensemble(args.runs, args.output, data, args.overwrite_output_dir), args.output)
