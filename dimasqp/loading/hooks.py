"""Registration waits for transformers, so that a command such as `dimasqp score` never loads it or torch."""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

import wrapt


def register_with_transformers() -> None:
    """Import `registration` once transformers is loaded and none of the modules that it needs is half imported."""
    own = iter_modules([str(Path(__file__).parents[1] / "model")], prefix="dimasqp.model.")
    unfinished = {"transformers", *(module.name for module in own)}

    def on_import(module: ModuleType) -> None:
        unfinished.discard(module.__name__)
        if "transformers" not in unfinished and unfinished.isdisjoint(sys.modules):
            import_module(".registration", __package__)

    for name in sorted(unfinished):
        wrapt.register_post_import_hook(on_import, name)
