"""Settings from a preset, a config file and flags, each overriding the one before."""

import json
import re
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

import yaml
from transformers import HfArgumentParser
from transformers.hf_argparser import string_to_bool
from transformers.integrations import get_available_reporting_integrations

from ..loading.opening import find_model, load_config
from ..system.errors import InputError
from .arguments import DataArguments, ModelArguments, RunArguments

PRESET_FILES = {path.stem: path for path in sorted((Path(__file__).parent / "presets").glob("*.yaml"))}
PRESETS = [name for name in PRESET_FILES if "." not in name]  # `PRESET.CHOICE` adds to a preset
GROUPS = (ModelArguments, DataArguments, RunArguments)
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
        "tag_splits",
        "subtask",
    ),
    RATER: ("match_validation", "subtask"),
    "bidtree": ("word_vectors", "tree_directions", "shared_matrices", "tree_size", "parser"),
}


class SettingsParser(HfArgumentParser):
    def __init__(self) -> None:
        usage = "dimasqp train [CONFIG.yaml|.json] (--dataset_name NAME | --train_file FILE) --output_dir DIR [flags]"
        super().__init__(GROUPS, usage=usage, allow_abbrev=False)
        self.add_argument("--preset", choices=PRESETS, help="Settings to start from. Default: fast.")
        for action in self._actions:
            if action.type is string_to_bool:  # one that defaults to None would demand a value
                action.nargs, action.const = "?", True

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def read(self, flags: list[str]) -> Any:
        namespace, unknown = self.parse_known_args(flags)
        if unknown:
            raise InputError(f"there is no setting {unknown[0]} (see dimasqp train --help)")
        return namespace

    def flags_in(self, path: Path) -> list[str]:
        """A file's settings as flags, so that they are converted and checked alike."""
        try:
            text = path.read_text(encoding="utf-8-sig")
            # YAML's own types would misread `2e-5` as text and `no` as false.
            settings = json.loads(text) if path.suffix.lower() == ".json" else yaml.load(text, Loader=yaml.BaseLoader)
            if not isinstance(settings, dict):
                raise InputError("expected lines of `name: value`")
            flags = [flag for name, value in settings.items() for flag in as_flags(name, value)]
            self.read(flags)
        except (ValueError, RecursionError, yaml.YAMLError) as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}") from None
        return flags


def as_flags(name: str, value: Any) -> list[str]:
    if value in (None, "", "null", "~", []):
        return []
    if isinstance(value, list):
        return [f"--{name}", *map(str, value)]
    if isinstance(value, dict):
        value = json.dumps({key: _as_number(entry) for key, entry in value.items()})
    return [f"--{name}={value}"]


def _as_number(value: Any) -> Any:
    """Inside a mapping, transformers converts `0.5` but would leave `1e-5` as text."""
    return (
        float(value) if isinstance(value, str) and re.fullmatch(r"-?[\d.]+e[-+]?\d+", value, re.IGNORECASE) else value
    )


def _default_flags(parser: SettingsParser, asked: Any) -> list[str]:
    """The preset's flags. Unless one is named, a trained model goes on at its own rates, which may be far lower."""
    start = load_config(find_model(asked.model_name_or_path)) if asked.model_name_or_path else None
    trained = start.model_type if start and start.model_type in OWN_FLAGS else None
    preset = asked.preset or ("bidtree" if "bidtree" in (asked.model_type, trained) else "fast")
    subtask = asked.subtask or (start.provenance.get("subtask") if start and trained else None)
    addition = "word_vectors" if asked.word_vectors else "subtask1" if subtask == 1 else asked.extractor
    files = [PRESET_FILES[name] for name in (preset, f"{preset}.{addition}") if name in PRESET_FILES]
    flags = [flag for path in files for flag in parser.flags_in(path)]
    if subtask:
        flags.append(f"--subtask={subtask}")
    if start and trained == "bidtree":
        flags.append(f"--tree_size={start.tree_size}")  # the preset's is for a new model
    if start and trained and not asked.preset:
        settings = start.provenance.get("settings", {})
        flags += [f"--{rate}={settings[rate]}" for rate in RATES if rate in settings]
    kind = asked.model_type or parser.read(flags).model_type or "dimasqp"
    _check_model_type(asked, RATER if (kind, subtask) == ("dimasqp", 1) else kind, trained)
    return flags


def _check_model_type(asked: Any, kind: str, trained: str | None) -> None:
    lends_encoder = (trained, kind) == ("dimasqp", RATER)
    if trained not in (None, kind) and not lends_encoder:
        raise InputError(f"{asked.model_name_or_path} is a {trained} model, but these settings train a {kind} model")
    for other, names in OWN_FLAGS.items():
        if stray := [name for name in names if name not in OWN_FLAGS[kind] and getattr(asked, name) is not None]:
            raise InputError(f"--{stray[0]} is a setting of the {other} model, but these settings train a {kind} model")
    if asked.word_vectors and asked.model_name_or_path:
        raise InputError("give either --word_vectors or --model_name_or_path, not both")


def _settle_metric(given: Any) -> None:
    """Make the figure that picks the best checkpoint one that this kind of model has."""
    metric = given.metric_for_best_model.removeprefix("eval_")
    if given.model_type == "bidtree":  # terms have no VA, so these figures are their plain ones
        given.metric_for_best_model = metric.removeprefix("c")
    if given.subtask == 1:
        given.metric_for_best_model, given.greater_is_better = metric if metric == "loss" else "rmse_va", False
    elif metric == "rmse_va":
        raise InputError("--metric_for_best_model rmse_va needs --subtask 1")


def parse_arguments(argv: list[str]) -> tuple[ModelArguments, DataArguments, RunArguments]:
    parser = SettingsParser()
    if argv and not argv[0].startswith("-"):
        argv = parser.flags_in(Path(argv[0])) + argv[1:]
    defaults = _default_flags(parser, parser.read(argv))
    given = parser.read(defaults + argv)
    _settle_metric(given)
    if not given.output_dir:
        raise InputError("--output_dir is required")
    if not given.dataset_name and not given.train_file:
        raise InputError("give --dataset_name, such as starter, or --train_file")

    def build(group: type) -> Any:
        return group(**{field.name: getattr(given, field.name) for field in fields(group) if field.init})

    try:
        model_args, data_args, args = map(build, GROUPS)
    except ValueError as error:
        raise InputError(str(error)) from None
    if absent := set(args.report_to) - set(get_available_reporting_integrations()):
        raise InputError(f"--report_to: {', '.join(sorted(absent))} is not installed")
    return model_args, data_args, args
