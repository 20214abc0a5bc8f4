"""Settings from a preset, a config file and flags, each overriding the one before."""

import json
import re
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

import yaml
from transformers import HfArgumentParser
from transformers.integrations import get_available_reporting_integrations

from ..errors import InputError
from ..loading import load_config
from .arguments import DataArguments, ModelArguments, RunArguments

PRESET_FILES = {path.stem: path for path in sorted((Path(__file__).parent / "presets").glob("*.yaml"))}
PRESETS = [name for name in PRESET_FILES if "." not in name]  # `PRESET.EXTRACTOR` adds to a preset
GROUPS = (ModelArguments, DataArguments, RunArguments)


class SettingsParser(HfArgumentParser):
    def __init__(self) -> None:
        usage = "dimasqp train [CONFIG.yaml|.json] (--dataset_name NAME | --train_file FILE) --output_dir DIR [flags]"
        super().__init__(GROUPS, usage=usage, allow_abbrev=False)
        self.add_argument("--preset", choices=PRESETS, help="Settings to start from. Default: fast.")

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
            flags = [flag for name, value in settings.items() for flag in _as_flags(name, value)]
            self.read(flags)
        except (ValueError, RecursionError, yaml.YAMLError) as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}") from None
        return flags


def _as_flags(name: str, value: Any) -> list[str]:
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


def _rates_of_checkpoint(name: str) -> list[str]:
    """A trained model goes on at its own rates, since the default preset's may be far too high for its encoder."""
    settings = getattr(load_config(name), "provenance", {}).get("settings", {})
    rates = ("learning_rate", "head_learning_rate", "layer_decay")
    return [f"--{rate}={settings[rate]}" for rate in rates if rate in settings]


def parse_arguments(argv: list[str]) -> tuple[ModelArguments, DataArguments, RunArguments]:
    parser = SettingsParser()
    if argv and not argv[0].startswith("-"):
        argv = parser.flags_in(Path(argv[0])) + argv[1:]
    asked = parser.read(argv)
    preset = asked.preset or "fast"
    files = [PRESET_FILES[name] for name in (preset, f"{preset}.{asked.extractor}") if name in PRESET_FILES]
    defaults = [flag for path in files for flag in parser.flags_in(path)]
    if asked.model_name_or_path and not asked.preset:
        defaults += _rates_of_checkpoint(asked.model_name_or_path)
    given = parser.read(defaults + argv)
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
