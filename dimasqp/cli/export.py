"""`dimasqp export`: write a model's ONNX graphs, which `dimasqp predict` then uses."""

import json
import logging
from itertools import islice
from pathlib import Path
from random import Random

from ..data import load_splits, read_records
from ..data.files import read_options
from ..data.general_corpus import load_domains
from ..loading.shipped import CONFIG, SHIPPED, is_shipped
from ..system.errors import InputError
from . import Parser
from .inputs import add_input_flags

logger = logging.getLogger(__name__)

CHECKED_TEXTS = 240


def bundled_texts(model: str) -> list[str]:
    """Reviews like those that a shipped model was trained on, or else the starter corpus's."""
    if not is_shipped(model):
        return [record.text for record in load_splits("starter", splits=["train"])["train"][:CHECKED_TEXTS]]
    languages = json.loads((SHIPPED[model] / CONFIG).read_bytes())["provenance"]["language"].split(",")
    corpus = [record.text for domain in load_domains(languages) for own in domain.records.values() for record in own]
    return Random(0).sample(corpus, CHECKED_TEXTS // 2)  # each has several sentences


def main(argv: list[str]) -> None:
    parser = Parser(prog="dimasqp export", description="Write a model's ONNX graphs, in fp32 and int8, to its folder.")
    parser.add_argument("model", metavar="MODEL", help="general, or a trained model's folder")
    parser.add_argument("--sample", metavar="FILE", help="reviews to calibrate and check on (default: bundled ones)")
    add_input_flags(parser)
    parser.add_argument("--va-head-file", metavar="FILE", help="a Python file to run first, which registers a VA head")
    args = parser.parse_args(argv)
    texts = own_texts = bundled_texts(args.model)
    if args.sample:
        records = read_records(args.sample, labels=False, unique_ids=False, **read_options(args))
        texts = list(islice((record.text for record in records if record.text.strip()), CHECKED_TEXTS))
    if not texts:
        raise InputError(f"{args.sample}: the file holds no text")

    # These take seconds to import, which neither --help nor a mistake should wait for.
    from ..inference.export import export
    from ..loading.opening import find_model, quieten_transformers, run_head_file
    from ..onnx.folder import FOLDER

    quieten_transformers()
    # The exporter's and the quantiser's warnings are for those who work on them.
    for library in ("torch.onnx", "onnx_ir"):
        logging.getLogger(library).setLevel(logging.ERROR)
    logging.basicConfig(handlers=[logging.NullHandler()])
    run_head_file(args.va_head_file)
    folder = Path(find_model(args.model))
    calibration = list(dict.fromkeys(texts[::2] + own_texts[::2]))  # so that half of the checked texts are new
    for precision, agreement in export(folder, texts, calibration).items():
        print(
            f"{folder / FOLDER}, {precision}. Agreement with PyTorch on {agreement['quads']} quads: "
            f"F1 {agreement['f1']:.4f}, mean VA distance {agreement['va_distance']:.3f}"
        )
        if not agreement["passed"]:
            logger.warning(
                "int8 is not known to agree well enough to be the default. To use it, give --precision int8."
            )
