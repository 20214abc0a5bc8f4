"""`dimasqp train`, which is also `run_dimasqp.py`."""

from ..hardware import reuse_freed_memory
from ..loading import quieten_transformers
from ..training.parsing import parse_arguments
from ..training.run import train

SUMMARY = {
    "eval_cf1_before": "validation cF1 before",
    "eval_f1_before": "validation F1 before",
    "eval_cf1": "validation cF1",
    "eval_f1": "validation exact-match F1",
    "threshold": "threshold",
    "test_cf1_before": "test cF1 before",
    "test_f1_before": "test F1 before",
    "test_cf1": "test cF1",
    "test_f1": "test exact-match F1",
}


def main(argv: list[str]) -> None:
    quieten_transformers()
    reuse_freed_memory()
    model_args, data_args, args = parse_arguments(argv)
    scores = train(model_args, data_args, args)
    if args.should_save:
        for name, label in SUMMARY.items():
            if name in scores:
                print(f"{label:<27}{scores[name]:.4f}")
        print(f"{'model':<27}{args.output_dir}")
