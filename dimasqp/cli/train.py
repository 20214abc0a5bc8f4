"""`dimasqp train`, which is also `run_dimasqp.py`."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from ..system.hardware import reuse_freed_memory
from ..training.options import PRESET_HELP, PRESETS, USAGE, DataArguments, ModelArguments, RunOptions
from .summary import print_summary

if TYPE_CHECKING:
    from ..training.arguments import RunArguments

GROUPS = {"the model": ModelArguments, "the data": DataArguments, "the run": RunOptions}
OTHER_FLAGS = (
    "Every field of transformers' TrainingArguments is a flag too, such as --learning_rate, --num_train_epochs and "
    "--seed. --help-all lists them, which takes a few seconds. A preset may change any default."
)


def short_help() -> str:
    """The package's own flags. To list transformers' too, it and PyTorch would have to be imported."""
    parser = argparse.ArgumentParser(usage=USAGE, epilog=OTHER_FLAGS)
    parser.add_argument("--preset", choices=PRESETS, help=PRESET_HELP)
    for title, settings in GROUPS.items():
        group = parser.add_argument_group(title)
        for field in fields(settings):
            default = "" if field.default is None else f" Default: {field.default}."
            group.add_argument(f"--{field.name}", metavar="X", help=field.metadata["help"] + default)
    return parser.format_help()


def parse_arguments(argv: list[str]) -> tuple[ModelArguments, DataArguments, "RunArguments"]:
    """Flags override the file that may stand before them, which overrides the preset."""
    from ..training.settings import SettingsParser, make_arguments

    parser = SettingsParser()
    if argv and not argv[0].startswith("-"):
        return make_arguments(parser.read_file(Path(argv[0])) | parser.read_flags(argv[1:]))
    return make_arguments(parser.read_flags(argv))


def main(argv: list[str]) -> None:
    if "--help" in argv or "-h" in argv:
        print(short_help(), end="")
        return
    from ..loading.opening import quieten_transformers

    quieten_transformers()
    reuse_freed_memory()
    model_args, data_args, args = parse_arguments(argv)
    from ..training.run import train

    scores = train(model_args, data_args, args)
    if args.should_save:
        print_summary(scores, args.output_dir)
