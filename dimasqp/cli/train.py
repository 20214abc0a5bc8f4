"""`dimasqp train`, which is also `run_dimasqp.py`."""

from pathlib import Path

from ..loading.opening import quieten_transformers
from ..system.hardware import reuse_freed_memory
from ..training.arguments import DataArguments, ModelArguments, RunArguments
from ..training.settings import SettingsParser, make_arguments
from .summary import print_summary


def parse_arguments(argv: list[str]) -> tuple[ModelArguments, DataArguments, RunArguments]:
    """Flags override the file that may stand before them, which overrides the preset."""
    parser = SettingsParser()
    if argv and not argv[0].startswith("-"):
        return make_arguments(parser.read_file(Path(argv[0])) | parser.read_flags(argv[1:]))
    return make_arguments(parser.read_flags(argv))


def main(argv: list[str]) -> None:
    quieten_transformers()
    reuse_freed_memory()
    model_args, data_args, args = parse_arguments(argv)
    from ..training.run import train

    scores = train(model_args, data_args, args)
    if args.should_save:
        print_summary(scores, args.output_dir)
