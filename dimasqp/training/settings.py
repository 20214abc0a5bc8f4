"""From settings, as a file, a recipe or flags give them, to the arguments of a run. A preset supplies the rest."""

import copy
import json
import re
from argparse import Action, ArgumentTypeError, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

import yaml
from transformers import HfArgumentParser, TrainingArguments
from transformers.hf_argparser import string_to_bool
from transformers.integrations import get_available_reporting_integrations

from ..data import Subtask
from ..loading.opening import find_model, load_config
from ..model.configuration_base import ReviewConfig
from ..system.errors import InputError, located
from .arguments import RunArguments
from .options import PRESET_FILES, PRESET_HELP, PRESETS, USAGE, DataArguments, ModelArguments

GROUPS = (ModelArguments, DataArguments, RunArguments)
RUN_SETTINGS = {field.name for field in fields(RunArguments)}
RATES = ("learning_rate", "head_learning_rate", "layer_decay", "frozen_share")
RATER = "dimasqp-rater"
OWN_FLAGS = {
    "dimasqp": (
        "va_head",
        "va_head_file",
        "prior_weight",
        "extractor",
        "category_head",
        "categories",
        "match_validation",
        "subtask",
    ),
    RATER: ("match_validation", "subtask"),
    "bidtree": ("word_vectors", "tree_directions", "shared_matrices", "tree_size", "parser"),
}
EMPTY: tuple[Any, ...] = (None, "", "null", "~", [])
EXPONENT = re.compile(r"-?[\d.]+e[-+]?\d+", re.IGNORECASE)

Settings = dict[str, Any]  # `preset` and fields of the `GROUPS`: only those that were given


class SettingsParser(HfArgumentParser):
    """Knows each setting's type, so that flags and files are converted and checked alike."""

    def __init__(self) -> None:
        super().__init__(GROUPS, usage=USAGE, allow_abbrev=False)
        self.add_argument("--preset", type=str, choices=PRESETS, help=PRESET_HELP)
        self.add_argument("--help-all", "--help_all", action="help", help="Show this list of every flag.")
        self.options = {action.dest: action for action in self._actions if action.type}
        for option in self.options.values():
            if option.type is string_to_bool:  # one that defaults to None would demand a value
                option.nargs, option.const = "?", True

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def read_flags(self, flags: Sequence[str]) -> Settings:
        given, unknown = self.parse_known_args(flags, Namespace(**dict.fromkeys(self.options)))
        if unknown:
            raise InputError(f"there is no setting {unknown[0]} (see dimasqp train --help-all)")
        return {name: value for name, value in vars(given).items() if value is not None}

    def read_file(self, path: Path) -> Settings:
        try:
            text = path.read_text(encoding="utf-8-sig")
            # YAML's own types would misread `2e-5` as text and `no` as false.
            written = json.loads(text) if path.suffix.lower() == ".json" else yaml.load(text, Loader=yaml.BaseLoader)
            if not isinstance(written, dict):
                raise InputError("expected lines of `name: value`")
            return self.convert(written)
        except (ValueError, RecursionError, yaml.YAMLError) as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}") from None

    def convert(self, written: Mapping[str, Any]) -> Settings:
        """Give each value its setting's type. An empty one counts as not given."""
        settings = {}
        for name, value in written.items():
            if value in EMPTY:
                continue
            option = self.options.get(name.replace("-", "_"))
            if option is None:
                raise InputError(f"there is no setting --{name} (see dimasqp train --help-all)")
            with located(name):
                values = [_convert(option, each) for each in (value if isinstance(value, list) else [value])]
                if len(values) > 1 and option.nargs != "+":
                    raise InputError("expected one value")
            settings[option.dest] = values if option.nargs == "+" else values[0]
        return settings


def _convert(option: Action, value: Any) -> Any:
    if isinstance(value, dict):  # transformers takes it as JSON, and converts `0.5` in it but not `1e-5`
        value = json.dumps({key: float(each) if EXPONENT.fullmatch(str(each)) else each for key, each in value.items()})
    kind: Any = option.type
    try:
        converted = kind(str(value))
    except (ValueError, TypeError, ArgumentTypeError):
        raise InputError(f"invalid {kind.__name__.removeprefix('string_to_')} value: {value!r}") from None
    if option.choices and converted not in option.choices:
        raise InputError(f"invalid choice: {value!r} (choose from {', '.join(map(str, option.choices))})")
    return converted


def make_arguments(given: Settings) -> tuple[ModelArguments, DataArguments, RunArguments]:
    """What `train` takes."""
    start = _trained_start(given)
    settings = _defaults(given, start) | given
    _check_model_type(given, settings, start)
    settings |= _best_metric(settings)
    if not settings.get("output_dir"):
        raise InputError("--output_dir is required")
    if not settings.get("dataset_name") and not settings.get("train_file"):
        raise InputError("give --dataset_name, such as starter, or --train_file")

    def build(group: type) -> Any:
        return group(**{field.name: settings[field.name] for field in fields(group) if field.name in settings})

    try:
        model_args, data_args, args = map(build, GROUPS)
    except ValueError as error:
        raise InputError(str(error)) from None
    if absent := set(args.report_to) - set(get_available_reporting_integrations()):
        raise InputError(f"--report_to: {', '.join(sorted(absent))} is not installed")
    return model_args, data_args, args


def training_arguments(model: Any, output_dir: str | Path = "trainer_output", **settings: Any) -> RunArguments:
    """The `TrainingArguments` with which the script would train this model.

    Args:
        settings: `preset`, and any of the script's flags that concern neither the model nor the data.
    """
    if unknown := settings.keys() - {"preset", "subtask", *RUN_SETTINGS}:
        raise InputError(f"there is no training argument {min(unknown)} (see dimasqp train --help)")
    if settings.get("preset", PRESETS[0]) not in PRESETS:
        raise InputError(f"there is no preset {settings['preset']!r}; choose from {', '.join(PRESETS)}")
    return RunArguments(**_run_settings(model.config, settings | {"output_dir": str(output_dir)}))


def completed_arguments(args: TrainingArguments | None, model: Any, subtask: Subtask | None) -> RunArguments:
    """A copy, which has the script's defaults for the settings that plain `TrainingArguments` lack."""
    given: Settings = {"subtask": subtask} if subtask else {}
    if args is None:
        return training_arguments(model, **given)
    if isinstance(args, RunArguments):
        return copy.copy(args)
    completed: Any = object.__new__(RunArguments)  # the constructor would set up the devices and processes again
    defaults = {field.name: field.default for field in fields(RunArguments)} | _run_settings(model.config, given)
    vars(completed).update({name: value for name, value in defaults.items() if not hasattr(args, name)} | vars(args))
    completed.remove_unused_columns = False
    return completed


def _run_settings(config: ReviewConfig, given: Settings) -> Settings:
    tagger = {"model_type": "bidtree", "word_vectors": not config.encoder_config}
    kinds: dict[str, Settings] = {RATER: {"subtask": 1}, "bidtree": tagger}
    given = (kinds.get(config.model_type) or {"extractor": config.extractor}) | given
    settings = _defaults(given, config) | given
    settings |= _best_metric(settings)
    return {name: value for name, value in settings.items() if name in RUN_SETTINGS}


def _trained_start(given: Settings) -> ReviewConfig | None:
    """The config of the model to train further, unless the run starts from an encoder."""
    if not given.get("model_name_or_path"):
        return None
    config = load_config(find_model(given["model_name_or_path"]))
    return config if config and config.model_type in OWN_FLAGS else None


def _defaults(given: Settings, start: ReviewConfig | None) -> Settings:
    """The preset's settings. Unless one is named, a trained model goes on at its own rates, which may be far lower."""
    inherited: Settings = {}
    if start and (subtask := start.provenance.get("subtask")):
        inherited["subtask"] = subtask
    if start and start.model_type == "bidtree":
        inherited["tree_size"] = start.tree_size  # the preset's is for a new model
    if start and "preset" not in given:
        earlier = start.provenance.get("settings", {})
        inherited |= {rate: earlier[rate] for rate in RATES if rate in earlier}

    is_tagger = "bidtree" in (given.get("model_type"), start and start.model_type)
    preset = given.get("preset", "bidtree" if is_tagger else "fast")
    if given.get("word_vectors"):
        addition = "word_vectors"
    elif (inherited | given).get("subtask") == 1:
        addition = "subtask1"
    else:
        addition = given.get("extractor", "")
    parser = SettingsParser()
    settings = parser.read_file(PRESET_FILES[preset])
    if path := PRESET_FILES.get(f"{preset}.{addition}"):
        settings |= parser.read_file(path)
    return settings | inherited


def _check_model_type(given: Settings, settings: Settings, start: ReviewConfig | None) -> None:
    kind = settings.get("model_type", "dimasqp")
    if kind == "dimasqp" and settings.get("subtask") == 1:
        kind = RATER
    lends_encoder = start and (start.model_type, kind) == ("dimasqp", RATER)
    if start and start.model_type != kind and not lends_encoder:
        name = given["model_name_or_path"]
        raise InputError(f"{name} is a {start.model_type} model, but these settings train a {kind} model")
    for other, names in OWN_FLAGS.items():
        if stray := [name for name in names if name in given and name not in OWN_FLAGS[kind]]:
            raise InputError(f"--{stray[0]} is a setting of the {other} model, but these settings train a {kind} model")
    if given.get("word_vectors") and given.get("model_name_or_path"):
        raise InputError("give either --word_vectors or --model_name_or_path, not both")


def _best_metric(settings: Settings) -> Settings:
    """Make the figure that picks the best checkpoint one that this kind of model has."""
    metric = settings.get("metric_for_best_model", "cf1").removeprefix("eval_")
    if settings.get("subtask") == 1:
        return {"metric_for_best_model": metric if metric == "loss" else "rmse_va", "greater_is_better": False}
    if metric == "rmse_va":
        raise InputError("--metric_for_best_model rmse_va needs --subtask 1")
    if settings.get("model_type") == "bidtree":  # terms have no VA, so these figures are their plain ones
        return {"metric_for_best_model": metric.removeprefix("c")}
    return {}
