"""Telling a file's format from its ending or, where several formats share one, from its first lines."""

import re
from pathlib import Path

from ..errors import InputError
from .columns import USUAL_TEXT_NAMES, normal
from .delimited import find_delimiter
from .files import Input
from .header import filled
from .line_formats import ACOS_QUAD

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "parquet", "text", "acos", "asqp", "aste", "xml", "bio", "conllu")
ENDINGS = {
    ".json": "json",
    ".csv": "csv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".parquet": "parquet",
    ".xml": "xml",
    ".conllu": "conllu",
    ".bio": "bio",
}
UNREADABLE = (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".docx", ".zip", ".gz", ".bz2", ".xz", ".zst")
# What most lines of each format look like. Most, not all, so that a damaged line is reported as one.
LINE_SHAPES = {
    "jsonl": re.compile(r'^\{\s*"'),
    "aste": re.compile(r"####\[\s*[(\[]\s*\["),
    "asqp": re.compile(r"####\["),
    "acos": re.compile(r"\t" + ACOS_QUAD.pattern),
    "conllu": re.compile(r"^\d+([-.]\d+)?(\t[^\t]*){9}$"),
    "bio": re.compile(r"^\S+(\s+\S+){0,4}\s+(O|[BIES]([-_]\S+)?)$"),
}


def format_of_ending(file: Input) -> str | None:
    ending = Path(file.path.lower().removesuffix(".gold")).suffix
    if ending in UNREADABLE:
        raise InputError(f"{file.name}: {ending} files cannot be read; unpack it, or save it as .xlsx or .csv")
    return ENDINGS.get(ending)


def format_of_lines(head: list[str], file: Input) -> str:
    ending = Path(file.path.lower()).suffix
    lines = [line.strip()[:100_000] for line in head if line.strip()]
    start = "".join(lines[:2])
    if re.match(r'\[\s*(\{\s*"|"[^"]*"\s*[,\]]|\{$)', start) or lines[:1] == ["{"]:
        return "json"
    if ending in (".jsonl", ".ndjson"):
        return "jsonl"
    if re.match(r"<(\?xml|!DOCTYPE|sentences|Reviews)\b", start):
        return "xml"
    if ending != ".tsv" and is_table(head, file):
        return "csv"
    lines = [
        line for line in lines if not line.startswith(("# ", "-DOCSTART-")) and not line.endswith("####[]")
    ] or lines
    for name, shape in LINE_SHAPES.items():
        share = sum(bool(shape.search(line)) for line in lines) / (len(lines) or 1)
        if share > 0.5 or (share == 0.5 and name != "bio"):  # a review, too, may end in "a B"
            return name
    if ending in (".conll", ".tsv"):
        return "bio" if ending == ".conll" else "tsv"
    return "csv" if file.text_column or file.id_column else "text"


def is_table(head: list[str], file: Input) -> bool:
    """Whether there is a header that no sentence would be mistaken for."""
    names = filled(find_delimiter([line[:1000] for line in head[:5]], file, ",")[1])
    is_named = file.text_column or any(normal(name) in USUAL_TEXT_NAMES for name in names)
    return bool(is_named) and len(names) > 1 and all(re.fullmatch(r"\w[\w ()/#-]{0,39}", name) for name in names)
