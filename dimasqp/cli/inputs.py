"""The flags and checks of every command that reads a file of reviews."""

import argparse
from pathlib import Path
from typing import Any

from ..data.formats import FORMATS
from ..errors import InputError
from . import Parser


def add_input_flags(parser: Parser) -> None:
    parser.add_argument("--text-column", metavar="C", help="the column that holds the text, if it is not obvious")
    parser.add_argument("--id-column", metavar="C", help="the column that holds the ID (default: id)")
    parser.add_argument("--encoding", help="the input's encoding (default: utf-8)")
    parser.add_argument("--format", choices=FORMATS, help="the input's format (default: from its ending and content)")


def input_options(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in ("text_column", "id_column", "encoding", "format")}


def refuse_overwriting(source: str, output: str | None) -> None:
    if output and Path(source).exists() and Path(output).exists() and Path(output).samefile(source):
        raise InputError(f"{output}: the output would overwrite the input")
