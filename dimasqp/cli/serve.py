"""`dimasqp serve`: answer HTTP requests with a model."""

import argparse
import os
import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from ..serving.limits import Limits
from ..system.errors import InputError
from . import Parser
from .predict import add_model_flags, model_options

# asyncio's own loop accepts a burst of connections at once, and runs out of files before any idle one is closed.
LIBRARIES = ("fastapi", "uvicorn", "prometheus_client", *(["uvloop"] if os.name == "posix" else []))


def build_parser() -> Parser:
    parser = Parser(
        prog="dimasqp serve",
        description="Answer HTTP requests with a model. If DIMASQP_TOKEN is set, requests must bear it.",
    )
    add, default = parser.add_argument, " (default %(default)s)"
    add("model", metavar="MODEL", help="general, a trained model's folder, or its name on the Hub")
    add("--host", default="127.0.0.1", help="the address to listen on (default %(default)s: this machine only)")
    add("--port", type=port, default=8000, help="0 takes any free one" + default)
    add(
        "--allow-host",
        type=host_name,
        action="append",
        default=[],
        metavar="NAME",
        help="a name to answer to besides localhost, such as a reverse proxy's; may be repeated",
    )
    add("--max-body-bytes", type=positive, default=Limits.body_bytes, metavar="N", help="of a request" + default)
    add("--max-texts", type=positive, default=Limits.texts, metavar="N", help="in a request" + default)
    add("--max-categories", type=positive, default=Limits.categories, metavar="N", help="in a request" + default)
    add("--max-queue", type=positive, default=Limits.queue, metavar="N", help="unanswered requests" + default)
    add_model_flags(parser)
    return parser


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def host_name(text: str) -> str:
    """Of a name, perhaps with a port, or of a whole URL."""
    if not (name := urlsplit(text if "//" in text else f"//{text}").hostname) or re.search(r"[,;\s]", name):
        raise argparse.ArgumentTypeError("must be one name, such as reviews.example.org")
    return name.encode("idna").decode()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    if missing := [name for name in LIBRARIES if not find_spec(name)]:
        raise InputError(f"serving needs the serve extra. Run: pip install {' '.join(missing)}")
    from ..inference.predictor import Predictor
    from ..serving.server import allowed_hosts, bind, read_token, serve, warn_if_open

    token = read_token()
    with bind(args.host, args.port) as listener:
        predictor = Predictor(model_options(args))
        from ..serving.app import create_app

        try:  # the first call is slow, and shows whether the model can work on plain text
            predictor.analyser(["The server is ready."], **predictor.settings)
        except ValueError as error:
            raise InputError(f"{args.model}: {error}") from None
        name = Path(args.model).resolve().name  # the page is open to all, so it shows no path
        limits = Limits(args.max_body_bytes, args.max_texts, args.max_categories, args.max_queue)
        address = listener.getsockname()[0]
        hosts = allowed_hosts(args.host, address, args.allow_host)
        app = create_app(predictor.analyser, name, predictor.settings, limits, hosts, token)
        warn_if_open(address, token)
        serve(app, listener, f"{name} {predictor.describe()}")
