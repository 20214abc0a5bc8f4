"""`dimasqp export`: write a model's ONNX graphs, which `dimasqp predict` then uses."""

import logging
from itertools import islice
from pathlib import Path

from ..data import read_records
from ..data.files import read_options
from ..loading.head_code import run_head_file
from ..loading.shipped import is_shipped
from ..system.errors import InputError
from . import Parser
from .inputs import add_input_flags

logger = logging.getLogger(__name__)


def main(argv: list[str]) -> None:
    parser = Parser(prog="dimasqp export", description="Write a model's ONNX graphs, in fp32 and int8, to its folder.")
    parser.add_argument("model", metavar="MODEL", help="a trained model's folder; general is only prepared and checked")
    parser.add_argument("--sample", metavar="FILE", help="reviews to calibrate and check on (default: bundled ones)")
    add_input_flags(parser)
    parser.add_argument("--va-head-file", metavar="FILE", help="a Python file to run first, which registers a VA head")
    args = parser.parse_args(argv)
    from ..inference.export import CHECKED_TEXTS, export_quietly
    from ..onnx.folder import FOLDER

    sample = []
    if args.sample:
        records = read_records(args.sample, labels=False, unique_ids=False, **read_options(args))
        sample = list(islice((record.text for record in records if record.text.strip()), CHECKED_TEXTS))
        if not sample:
            raise InputError(f"{args.sample}: the file holds no text")
    run_head_file(args.va_head_file)
    shipped = is_shipped(args.model)
    place = args.model if shipped else Path(args.model, FOLDER)
    for precision, agreement in export_quietly(args.model, sample).items():
        print(
            f"{place}, {precision}. Agreement with PyTorch on {agreement['quads']} quads: "
            f"F1 {agreement['f1']:.4f}, mean VA distance {agreement['va_distance']:.3f}"
        )
        if not agreement["passed"] and not shipped:
            logger.warning(
                "int8 is not known to agree well enough to be the default. To use it, give --precision int8."
            )
