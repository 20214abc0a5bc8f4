"""Settings from a preset, a config file and flags, each overriding the one before."""

import json
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

import yaml
from transformers import HfArgumentParser

from ..errors import InputError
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
    return [f"--{name}={json.dumps(value) if isinstance(value, dict) else value}"]


def parse_arguments(argv: list[str]) -> tuple[ModelArguments, DataArguments, RunArguments]:
    parser = SettingsParser()
    if argv and not argv[0].startswith("-"):
        argv = parser.flags_in(Path(argv[0])) + argv[1:]
    asked = parser.read(argv)
    preset = asked.preset or "fast"
    files = [PRESET_FILES[name] for name in (preset, f"{preset}.{asked.extractor}") if name in PRESET_FILES]
    given = parser.read([*(flag for path in files for flag in parser.flags_in(path)), *argv])
    if not given.output_dir:
        raise InputError("--output_dir is required")
    if not given.dataset_name and not given.train_file:
        raise InputError("give --dataset_name, such as starter, or --train_file")

    def build(group: type) -> Any:
        return group(**{field.name: getattr(given, field.name) for field in fields(group) if field.init})

    try:
        return build(ModelArguments), build(DataArguments), build(RunArguments)
    except ValueError as error:
        raise InputError(str(error)) from None
