"""The value of `--categories`: names with commas between them, a file of them, or a whole codebook."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from ..system.errors import InputError
from .codebook import Codebook, MistakeError, Word, parse_codebook
from .values import shown, unfenced

MAX_BYTES = 2_000_000
FILE_ENDINGS = (".txt", ".yaml", ".yml", ".json", ".csv", ".tsv", ".md", ".xlsx")
HEADINGS = ("name", "category", "categories")
BULLET = re.compile(r"^([-*•]|\d+[.)])\s+")


def read_categories(value: str) -> dict[str, str]:
    """Each name with its description, which may be empty."""
    return read_codebook(value).described


def read_codebook(value: str) -> Codebook:
    is_file = value.lower().endswith(FILE_ENDINGS) or os.path.isfile(value)  # noqa: PTH113, `Path` fails on a long list
    try:
        return parse_codebook(_read_file(Path(value)) if is_file else _split(value))
    except UnicodeDecodeError:
        raise InputError(f"{value}: not UTF-8 text; save it as such, with one name a line") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{value}, line {error.lineno}: malformed JSON ({error.msg})") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{value}{line}: malformed YAML ({error.problem})") from None
    except (ValueError, yaml.YAMLError, csv.Error, RecursionError) as error:
        line = f", line {error.line}" if isinstance(error, MistakeError) and error.line else ""
        raise InputError(f"{value if is_file else '--categories'}{line}: {' '.join(str(error).split())}") from None


def _split(names: str) -> list[str]:
    return [name.strip() for name in re.split("[,;]", names) if name.strip()]


def _read_file(path: Path) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"the file is over the limit of {MAX_BYTES:,} bytes")
    text = path.read_text(encoding=json.detect_encoding(path.read_bytes()))  # by the byte-order mark
    text, ending = "".join(map(unfenced, io.StringIO(text))), path.suffix.lower()
    if ending == ".json":
        content = json.loads(text, object_pairs_hook=_without_repeats)
    elif ending in (".yaml", ".yml") or re.search(r":[ \t]*\n\s*(  |- )", text):  # a key with more below it
        content = yaml.load(text, Loader=_Loader)
    else:
        return _read_lines(text, ending)
    if isinstance(content, list):  # its items may be described, as in "- noise: thin walls"
        described = [{item: None} if isinstance(item, str) else item for item in content]
        if not all(isinstance(item, dict) for item in described):
            raise ValueError("each item of the list must be a name, or a name with its description")
        return _without_repeats(pair for item in described for pair in item.items())
    return content if isinstance(content, dict) else _read_lines(text, ending)


def _read_lines(text: str, ending: str) -> Any:
    """One name a line, perhaps with a description after a colon or in the next cell. One line may list them all."""
    lines = [BULLET.sub("", line.strip(" ")) for line in text.split("\n") if line.strip(" \t,;")]
    lines = [line for line in lines if not line.startswith(("# ", "sep="))]
    if ending in (".csv", ".tsv") and (table := _read_table(lines)) is not None:
        return table
    lines = [line.strip() for line in lines]
    if len(lines) == 1 and not re.search(": |\t", lines[0]):
        return _split(lines[0])
    if ending == ".csv" and lines:
        rows = _cells(lines, re.findall("[,;\t]", "".join(lines) + ",")[0])
    else:
        rows = [re.split(r":\s|:$|\t", line, maxsplit=1) for line in lines]
    if rows and rows[0][0].strip().lower() in HEADINGS:
        del rows[0]
    return _without_repeats((name.strip(" ,;"), ",".join(about).strip(" ,")) for name, *about in rows)


def _cells(lines: list[str], separator: str) -> list[list[str]]:
    return list(csv.reader((f"{line}\n" for line in lines), delimiter=separator))


def _read_table(lines: list[str]) -> dict[str, str] | None:
    """Read the rows below a header that has a name and a description, whatever stands above it or beside them."""
    for separator in ",;\t":
        rows = _cells(lines, separator)
        for index, row in enumerate(rows):
            header = [cell.strip().lower() for cell in row]
            names = [header.index(heading) for heading in HEADINGS if heading in header]
            if names and "description" in header:
                name, about = names[0], header.index("description")
                end = None if about == len(header) - 1 else about + 1  # the last cell may have unquoted commas
                named = [cells for cells in rows[index + 1 :] if "".join(cells[name : name + 1]).strip()]
                return _without_repeats(
                    (cells[name].strip(), ",".join(cells[about:end]).strip(" ,")) for cells in named
                )
    return None


def _without_repeats(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """A dict, in which no key has replaced another."""
    unique = {}
    for key, value in pairs:
        if not isinstance(key, str):
            raise ValueError(f"a name must be text, not {shown(key)}")
        if key in unique:
            raise MistakeError(key, f"{shown(key)} is given twice; to merge the two, put all under one")
        unique[key] = value
    return unique


class _Loader(yaml.BaseLoader):
    """Reads every value as text, so that `no` stays a name."""

    def construct_scalar(self, node: Any) -> Word:
        word = Word(super().construct_scalar(node))
        word.line = node.start_mark.line + 1
        return word

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        return _without_repeats((self.construct_object(key), self.construct_object(value)) for key, value in node.value)

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):  # nested ones make a small file stand for a huge one
            raise ValueError("YAML aliases (*name) are not read")
        return super().compose_node(parent, index)
