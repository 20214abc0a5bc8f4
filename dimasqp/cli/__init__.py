"""The `dimasqp` command. Each subcommand is a module with a `main(argv)`, imported only when it runs."""

import argparse
import importlib
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from ..errors import InputError

COMMANDS = {
    "train": "train a model",
    "predict": "find the opinions in a text or a file",
    "score": "score predictions against gold labels",
    "compare": "compare training runs over seeds",
    "report": "turn predictions into an HTML report",
    "convert": "convert a file to another format",
    "export": "write a model's ONNX graphs, for faster prediction",
}


class Parser(argparse.ArgumentParser):
    """Takes `--a_b` for `--a-b`, and reports a mistake in one line."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(allow_abbrev=False, **kwargs)

    def add_argument(self, *names: str, **kwargs: Any) -> argparse.Action:
        twins = ["--" + name[2:].replace("-", "_") for name in names if name.startswith("--")]
        return super().add_argument(*dict.fromkeys([*names, *twins]), **kwargs)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def run(command: Callable[[list[str]], int | None], argv: Sequence[str] | None = None) -> int:
    """Run a command with its log on standard error, and return its exit status. Mistakes get no traceback."""
    logger = logging.getLogger("dimasqp")
    handler = logging.StreamHandler()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO if int(os.environ.get("RANK", 0)) == 0 else logging.ERROR)
    try:
        return command(list(sys.argv[1:] if argv is None else argv)) or 0
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print(f"error: {cause}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        logger.removeHandler(handler)


def dispatch(argv: list[str]) -> int | None:
    parser = Parser(
        prog="dimasqp",
        description="\n".join(f"  {name:<9}{summary}" for name, summary in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="each takes --help")
    parser.add_argument("--version", action="version", version=version("dimasqp"))
    command = parser.parse_args(argv[:1]).command
    return importlib.import_module(f"{__name__}.{command}").main(argv[1:])


def main(argv: Sequence[str] | None = None) -> int:
    return run(dispatch, argv)
