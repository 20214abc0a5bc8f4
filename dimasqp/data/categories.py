"""The value of `--categories`: names with commas between them, or a file of them."""

import re
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from ..model.category_names import describe_categories

MAX_BYTES = 2_000_000
FILE_ENDINGS = (".txt", ".yaml", ".yml", ".json", ".csv")


def read_categories(value: str) -> dict[str, str]:
    """Each name with its description, which may be empty."""
    is_file = value.lower().endswith(FILE_ENDINGS) or ("," not in value[:255] and Path(value[:255]).is_file())
    try:
        return describe_categories(_read_file(Path(value)) if is_file else _split(value, "[,;]"))
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{value if is_file else '--categories'}: {' '.join(str(error).split())}") from None


def _split(text: str, separator: str) -> list[str]:
    return [name.strip() for name in re.split(separator, text) if name.strip()]


def _read_file(path: Path) -> Any:
    """YAML, or else plain text with one name a line."""
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"the file is over the limit of {MAX_BYTES:,} bytes")
    text = path.read_text(encoding="utf-8-sig")
    is_yaml = path.suffix.lower() in (".yaml", ".yml", ".json") or re.match(r"\s*(?:- |[^\n]+:\s)", text)
    if not is_yaml:
        return _split(text, "\n")
    content = yaml.load(text, Loader=_Loader)
    return _split(text, "\n") if isinstance(content, str) else content or []


class _Loader(yaml.BaseLoader):
    """Reads every value as text, so that `no` stays a name, and refuses a key that would replace another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise ValueError(f"line {key.start_mark.line + 1}: {key.value!r} is given twice")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
