"""What the installed package can do, and the code in a checkpoint cannot. Importing `dimasqp` fills these in."""

from collections.abc import Callable
from dataclasses import dataclass


def _no_shipped_models(name: str, **download_options: object) -> str:
    return name


def _no_reader(value: str) -> dict[str, str]:
    raise ValueError(
        f"Reading categories from {value!r:.60} needs the dimasqp package: install and import it. Without it, give "
        'a list, such as ["food", "service"], or a dict of names and descriptions.'
    )


@dataclass
class Hooks:
    find_model: Callable[..., str] = _no_shipped_models  # a shipped model's folder; any other name as it is
    read_categories: Callable[[str], dict[str, str]] = _no_reader  # a file, or names with commas between them


HOOKS = Hooks()
