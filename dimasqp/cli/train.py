"""`dimasqp train`, which is also `run_dimasqp.py`."""

from ..loading.opening import quieten_transformers
from ..system.hardware import reuse_freed_memory
from ..training.parsing import parse_arguments
from ..training.run import train
from .summary import print_summary


def main(argv: list[str]) -> None:
    quieten_transformers()
    reuse_freed_memory()
    model_args, data_args, args = parse_arguments(argv)
    scores = train(model_args, data_args, args)
    if args.should_save:
        print_summary(scores, args.output_dir)
