"""The flags and checks of every command that reads a file of reviews."""

import os
import stat
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any

from ..data.files import ReadOptions
from ..data.formats import FORMATS
from ..data.record import SUBTASKS, Subtask
from ..system.errors import InputError
from . import Parser


def add_input_flags(parser: Parser) -> None:
    particular: dict[str, dict[str, Any]] = {
        "text_column": {"action": "append"},
        "complaint_column": {"action": "append"},
        "praise_column": {"action": "append"},
        "sheet": {"action": "append"},
        "format": {"choices": FORMATS},
        "header_row": {"type": int},
        "quotes": {"choices": ("yes", "no")},
    }
    for option in fields(ReadOptions):
        flag = {**option.metadata, **particular.get(option.name, {})}
        if flag.get("action") == "append":
            flag["help"] += " May be repeated."
        parser.add_argument("--" + option.name.replace("_", "-"), **flag)


def add_subtask_flag(parser: Parser, description: str, default: Subtask | None = None) -> None:
    by_name = {str(subtask): subtask for subtask in SUBTASKS}
    parser.add_argument(
        "--subtask", type=lambda name: by_name.get(name, name), choices=SUBTASKS, default=default, help=description
    )


def refuse_overwriting(source: str, output: str | Path | None) -> None:
    """Refuse an output that is the input, under any name or through the shell's redirection."""
    if str(output).lower().endswith(".parquet") and Path(source).resolve() in Path(output or "").resolve().parents:
        raise InputError(f"{output}: the output would become a part of the input")
    try:
        read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        written = os.fstat(sys.stdout.fileno()) if output in (None, "-") else Path(output or "").stat()
    except (OSError, ValueError):  # one of them is no file, or not yet
        return
    if stat.S_ISREG(read.st_mode) and os.path.samestat(read, written):
        raise InputError(f"{output or 'standard output'}: the output would overwrite the input")
