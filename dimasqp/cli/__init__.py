"""The `dimasqp` command. Each subcommand is a module with a `main(argv)`, imported only when it runs."""

import argparse
import importlib
import io
import logging
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from ..system.errors import InputError

COMMANDS = {
    "analyse": "go from a file of reviews to an HTML report",
    "train": "train a model",
    "ensemble": "join trained models into one",
    "recipe": "train the model for one of DimABSA's leaderboards",
    "submit": "write the zip for DimABSA's competition",
    "predict": "find the opinions in a text or a file",
    "serve": "answer HTTP requests with a model",
    "score": "score predictions against gold labels",
    "compare": "compare training runs over seeds",
    "report": "turn predictions into an HTML report",
    "sample": "pick predictions at random, to correct",
    "convert": "convert a file to another format",
    "export": "write a model's ONNX graphs, for faster prediction",
    "build": "train a shipped model again, from the general corpus",
}
# Some libraries report a full disk with exceptions of their own: first safetensors, tokenizers and XlsxWriter, then
# PyTorch, then SQLite.
FAILED_WRITE = re.compile(
    r"(os error|Errno) (27|28|69|112|122)\b|PytorchStreamWriter failed|unexpected pos \d+|disk is full|disk I/O error"
)
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # the last ones reorder text


class Parser(argparse.ArgumentParser):
    """Takes `--a_b` for `--a-b`, and reports a mistake in one line."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(allow_abbrev=False, **kwargs)

    def add_argument(self, *names: str, **kwargs: Any) -> argparse.Action:
        twins = ["--" + name[2:].replace("-", "_") for name in names if name.startswith("--")]
        return super().add_argument(*dict.fromkeys([*names, *twins]), **kwargs)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return as_text(super().format(record))


def as_text(message: str) -> str:
    """Spell out the characters with which a cell or a file's name could steer the terminal."""
    return CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), message)


def run(command: Callable[[list[str]], int | None], argv: Sequence[str] | None = None) -> int:
    """Run a command with its log on standard error, and return its exit status. Mistakes get no traceback."""
    # OpenMP reads this when torch is imported. By default a waiting thread spins, and on a busy machine it then takes
    # the core from the thread that it waits for.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    logger = logging.getLogger("dimasqp")
    handler = logging.StreamHandler()
    handler.addFilter(said_once())
    handler.setFormatter(PlainFormatter())
    logger.addHandler(handler)
    logger.setLevel(logging.INFO if int(os.environ.get("RANK", 0)) == 0 else logging.ERROR)
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would write a redirected output in a local code page
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        status = command(list(sys.argv[1:] if argv is None else argv)) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 141
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if (message := explain(error)) is None:
            raise
        print(f"error: {as_text(message)}", file=sys.stderr)
        return 2
    finally:
        logger.removeHandler(handler)
        try:
            sys.stdout.flush()
        except OSError:  # Python would try again on its way out, and complain
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def said_once() -> Callable[[logging.LogRecord], bool]:
    """A filter for the readers' remarks, since a command may read its input twice."""
    said = set()

    def is_new(record: logging.LogRecord) -> bool:
        if not record.name.startswith("dimasqp.data."):
            return True
        new = record.getMessage() not in said
        said.add(record.getMessage())
        return new

    return is_new


def explain(error: Exception) -> str | None:
    """The message for a user's mistake or a failed read or write. `None` for a fault of ours."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, InputError | OSError):
        return str(error)
    if FAILED_WRITE.search(str(error)):
        return f"could not write a file; is the disk full? ({str(error).splitlines()[0]})"
    return None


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
