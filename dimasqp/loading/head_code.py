"""The code of a user's own heads. It is in no checkpoint, so a model can change while its files stay the same."""

import inspect
import linecache
import runpy
import sys
import sysconfig
from collections.abc import Mapping
from typing import Any

from ..system.checksums import checksum

REGISTRIES = {"va_head": ("heads_va", "VA_HEADS"), "category_head": ("heads_category", "CATEGORY_HEADS")}
OURS = ("dimasqp", "modeling_dimasqp", "configuration_dimasqp", "torch")
INSTALLED = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))


def run_head_file(path: str | None) -> None:
    """Run the Python file, named by the user, that registers their VA head."""
    if path is not None:
        runpy.run_path(path)


def head_checksum(config: Mapping[str, Any]) -> str | None:
    """For a model's config.json, wherever the files lie. `None` if no head of the user's is registered for it."""
    linecache.checkcache()
    sources = sorted("".join(linecache.getlines(file)) for file in _head_files(config))
    return checksum(sources) if sources else None


def _head_files(config: Mapping[str, Any]) -> set[str]:
    """Those that define the heads, and the modules that they import, but for installed libraries."""
    pending = [source for head in _heads(config) for source in _sources(head)]
    files: set[str] = set()
    while pending:
        file, names = pending.pop()
        if file not in files:
            files.add(file)
            imported = [source for value in list(names.values()) for source in _sources(value)]
            pending += [source for source in imported if not source[0].startswith(INSTALLED)]
    return files


def _heads(config: Mapping[str, Any]) -> list[type]:
    """Looked up without an import: a process that has not loaded the heads has registered none of its own."""
    members = config.get("members") or [config]
    heads = []
    for setting, (module, name) in REGISTRIES.items():
        registry = getattr(sys.modules.get(f"dimasqp.model.{module}"), name, {})
        heads += [registry.get(member.get(setting)) for member in members]
    return list(filter(None, heads))


def _sources(value: Any) -> list[tuple[str, dict[str, Any]]]:
    """The files in which a module, function or class is written, each with its global names."""
    if inspect.isclass(value):
        bases = [base for base in value.__mro__ if not _is_ours(base.__module__)]
        methods = [member for base in bases for member in vars(base).values() if inspect.isfunction(member)]
        return [source for method in methods for source in _sources(method)]
    if inspect.isfunction(value):
        function = inspect.unwrap(value)
        file, names = function.__code__.co_filename, function.__globals__
    elif inspect.ismodule(value):
        file, names = vars(value).get("__file__"), vars(value)
    else:
        return []
    return [(file, names)] if file and not _is_ours(names.get("__name__", "")) else []


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in OURS
