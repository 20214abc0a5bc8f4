"""The flags and checks of every command that reads a file of reviews."""

import argparse
import os
import stat
import sys
from pathlib import Path
from typing import Any

from ..data.formats import FORMATS
from ..system.errors import InputError
from . import Parser


def add_input_flags(parser: Parser) -> None:
    add = parser.add_argument
    add("--text-column", action="append", metavar="C", help="the column of texts, if not obvious; may be repeated")
    add("--id-column", metavar="C", help="the column that holds the ID (default: id)")
    add("--encoding", help="the input's encoding (default: UTF-8, or what its byte-order mark says)")
    add("--format", choices=FORMATS, help="the input's format (default: from its ending and content)")
    add("--sheet", action="append", metavar="NAME", help="the workbook's sheet, if not obvious; may be repeated")
    add("--header-row", type=int, metavar="N", help="the row that names the columns, counted from 1, if not obvious")
    add("--quotes", choices=("yes", "no"), help="whether double quotes enclose cells in CSV and TSV (default: yes)")


def input_options(args: argparse.Namespace) -> dict[str, Any]:
    names = ("text_column", "id_column", "encoding", "format", "sheet", "header_row", "quotes")
    return {name: getattr(args, name) for name in names}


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
