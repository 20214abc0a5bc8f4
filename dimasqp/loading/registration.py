"""Registration with transformers. It waits for transformers, so that `dimasqp score`, say, never loads it or torch."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ..model.package_hooks import HOOKS


def register_with_transformers() -> None:
    """Now if transformers is loaded, or else as soon as it is."""
    HOOKS.find_model, HOOKS.read_categories = _find_model, _read_categories
    if "transformers" in sys.modules:
        _register()
    else:
        sys.meta_path.insert(0, ImportHook())


def _find_model(name: str, **download_options: Any) -> str:
    from .opening import find_model

    return find_model(name, **download_options)


def _read_categories(value: str) -> dict[str, str]:
    from ..data.categories import read_categories

    return read_categories(value)


class DefaultModel:
    """A task's (model, revision). `pipeline` unpacks it only when it is given no model, so nothing is made before."""

    def __init__(self, task: str) -> None:
        self.task = task

    def __iter__(self) -> Iterator[str | None]:
        if self.task != "dimasqp":
            raise ValueError(f'No model is shipped for this task. Name one: pipeline("{self.task}", model=...).')
        return iter([_find_model("general"), None])


class ImportHook:
    """Registers once transformers is imported, and none of our modules that import it is still half imported.

    A hook on transformers alone would fire in the middle of such a module, which registration needs whole.
    """

    def __init__(self) -> None:
        self.unfinished = 0

    def find_spec(self, name: str, path: Any = None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "transformers" and not name.startswith("dimasqp.model."):
            return None
        for finder in sys.meta_path:
            spec: Any = None if finder is self else finder.find_spec(name, path, target)
            if spec:
                spec.loader.exec_module = partial(self._execute, spec.loader.exec_module)
                return spec
        return None

    def _execute(self, execute: Callable[[ModuleType], None], module: ModuleType) -> None:
        self.unfinished += 1
        try:
            execute(module)
        finally:
            self.unfinished -= 1
        if not self.unfinished and "transformers" in sys.modules and self in sys.meta_path:
            sys.meta_path.remove(self)
            _register()


def _register() -> None:
    import transformers
    from transformers.pipelines import PIPELINE_REGISTRY

    from ..model.modeling_bidtree import BiDTreeForTokenClassification
    from ..model.modeling_dimasqp import DimASQPEnsemble, DimASQPModel
    from ..model.modeling_rater import Rater, RaterEnsemble
    from ..model.pipeline_dimasqp import DimASQPPipeline

    for model in (BiDTreeForTokenClassification, Rater, RaterEnsemble, DimASQPEnsemble, DimASQPModel):
        config, auto_class = model.config_class, getattr(transformers, model.auto_class)
        transformers.AutoConfig.register(config.model_type, config)
        auto_class.register(config, model)
        # Every save then copies the code beside the weights.
        config.register_for_auto_class()
        model.register_for_auto_class(model.auto_class)
        if model.task not in PIPELINE_REGISTRY.supported_tasks:
            default = {"model": DefaultModel(model.task)}
            PIPELINE_REGISTRY.register_pipeline(model.task, DimASQPPipeline, auto_class, default, type="text")
