"""One module for each format, and the rules that tell which format a file has."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import IO

from ...system.errors import InputError
from ..files import Input
from ..header import HEAD
from ..record import Record
from . import text
from .bio import is_bio
from .delimited import is_table

logger = logging.getLogger(__name__)

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "text", "acos", "asqp", "aste", "xml", "bio", "conllu")
MODULES = {"jsonl": "json_lines", "csv": "delimited", "tsv": "delimited", "xlsx": "workbook", "xml": "semeval"}
ENDINGS = {name: name for name in ("json", "csv", "parquet", "xml", "conllu", "bio")}
ENDINGS |= dict.fromkeys(("xlsx", "xlsm", "xlsb", "xls", "ods"), "xlsx")
UNREADABLE = ("numbers", "pdf", "docx", "zip", "bz2", "xz", "zst")
# How each format begins. The first that is found in a file's first two lines is taken.
OPENINGS = {
    "json": re.compile(r'\A\[\s*(\{\s*"|"[^"]*"\s*[,\]]|\{$)|\A\{\n|\A\{\s*".*\Z'),
    "jsonl": re.compile(r'^\{\s*"', re.MULTILINE),
    "xml": re.compile(r"\A<(\?xml|!DOCTYPE|sentences|Reviews)\b"),
    "aste": re.compile(r"####\[\s*[(\[]\s*\["),
    "asqp": re.compile(r"####\["),
    "acos": re.compile(r"\t-?\d+,-?\d+ +\S+ +\d +-?\d+,-?\d+"),
    "conllu": re.compile(r"\A1(-\d+)?(\t[^\t\n]*){9}(\n|\Z)"),
}


def read_file(stream: IO[bytes], file: Input) -> Iterator[Record]:
    ending = Path(file.path.lower().removesuffix(".gz").removesuffix(".gold")).suffix[1:]
    format, lines = file.format or ENDINGS.get(ending), file.lines(stream)
    if format not in (None, *FORMATS):
        raise InputError(f"no format {format!r}; choose from {', '.join(FORMATS)}")
    if not format and ending in UNREADABLE:
        raise InputError(f"{file.name}: .{ending} files cannot be read; unpack it, or save it as .xlsx or .csv")
    if not format:
        head = list(islice(lines, HEAD))
        format, lines = format_of_lines(head, ending, file), chain(head, lines)
        if format != ending:
            logger.info("%s: read as --format %s", file.name, format)
        if format == "xml":
            stream, file = BytesIO("".join(lines).encode()), replace(file, encoding="utf-8")
    module = import_module(f".{MODULES.get(format, format)}", __name__)  # on use, since some need a large library
    if format in ("xlsx", "parquet", "xml"):
        return module.read(stream if stream.seekable() else BytesIO(stream.read()), file)
    if format in ("acos", "asqp", "aste"):
        return text.read(lines, file, module.parse_line)
    return module.read(lines, file, "\t") if format == "tsv" else module.read(lines, file)


def format_of_lines(head: list[str], ending: str, file: Input) -> str:
    lines = [line.strip()[:100_000] for line in head if line.strip()]
    lines = [line for line in lines if not re.match(r"# |-DOCSTART-|.*####\[\]$", line)] or lines
    opening = "\n".join(lines[:2])
    found = next((name for name, pattern in OPENINGS.items() if pattern.search(opening)), None)
    if ending in ("jsonl", "ndjson"):
        return "json" if found == "json" and opening.startswith(("[", "{\n")) else "jsonl"
    if found or ending == "conll" or is_bio(lines):
        return found or "bio"
    if ending == "tsv":
        return "tsv"
    return "csv" if file.text_columns or file.id_column or file.header_row or is_table(head, file) else "text"
