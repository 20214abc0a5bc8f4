"""The file formats. A new one is a module in this folder and an entry in `FORMATS`, for reading and writing alike."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, NamedTuple


class Format(NamedTuple):
    """Functions are named as "module:function", and imported on use, since some need a large library."""

    reader: str  # takes the lines and the `Input`, and yields records
    writer: str | None = None  # takes the records, a path and a subtask, and returns their number
    endings: tuple[str, ...] = ()  # those that leave no doubt when reading. An output ends in the format's name.
    opening: str | None = None  # a pattern for a file's first two lines; the first format that has it is taken
    is_binary: bool = False  # whether the reader takes a stream of bytes in place of lines


FORMATS = {
    "json": Format(
        "json:read_document", endings=("json",), opening=r'\A\[\s*(\{\s*"|"[^"]*"\s*[,\]]|\{$)|\A\{\n|\A\{\s*".*\Z'
    ),
    "jsonl": Format("json:read_lines", "json:write_lines", opening=r'(?m)^\{\s*"'),
    "csv": Format("delimited:read", "delimited:write_csv", endings=("csv",)),
    "tsv": Format("delimited:read_tsv", "delimited:write_tsv"),  # ACOS has this ending too
    "xlsx": Format(
        "workbook:read", "workbook_writing:write", endings=("xlsx", "xlsm", "xlsb", "xls", "ods"), is_binary=True
    ),
    "parquet": Format("parquet:read", "parquet:write", endings=("parquet",), is_binary=True),
    "text": Format("lines:read_text"),
    "xml": Format("semeval:read", endings=("xml",), opening=r"\A<(\?xml|!DOCTYPE|sentences|Reviews)\b", is_binary=True),
    "aste": Format("lines:read_aste", opening=r"####\[\s*[(\[]\s*\["),
    "asqp": Format("lines:read_asqp", opening=r"####\["),
    "acos": Format("lines:read_acos", opening=r"\t-?\d+,-?\d+ +\S+ +\d +-?\d+,-?\d+"),
    "bio": Format("conll:read_bio", endings=("bio",)),
    "conllu": Format("conll:read_conllu", endings=("conllu",), opening=r"\A1(-\d+)?(\t[^\t\n]*){9}(\n|\Z)"),
}


def imported(function: str) -> Callable[..., Any]:
    return resolve_name(f"{__name__}.{function}")
