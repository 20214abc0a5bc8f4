"""Which texts an English rater's refit should train on, measured on subtask 1's validation splits.

    python benchmarks/rater_refit.py [--runs runs/boards]

The rater is the `base` member of `boards.py english_ratings`, before its refit. Its lines and its refit get one half
of those splits, and it is scored on the other, both ways round.
"""

import argparse
from pathlib import Path

from dimasqp.competition.definition import shipped_recipes
from dimasqp.competition.stages import Stage, plan
from dimasqp.data import Quad, Record
from dimasqp.evaluation.scoring import score
from dimasqp.loading.opening import quieten_transformers
from dimasqp.training.calibration import Calibration
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.refit import read_quad_validation, refit
from dimasqp.training.run import read_splits
from dimasqp.training.tasks.ratings import RatingTask

RECIPE = shipped_recipes()["english_ratings"]
QUIET = ["--disable_tqdm", "--logging_strategy=no"]
REFITS = {
    "no refit": ["--train_on_validation=false", "--refit_on_quads=false"],
    "on subtask 1's texts": ["--refit_on_quads=false"],
    "on subtask 3's too": [],
}


def held_out(stage: Stage, flags: list[str]) -> list[tuple[Record, list[Quad]]]:
    """Each validation text's ratings, from the rater that was not refitted on it."""
    paths = [f"--model_name_or_path={stage.start}", f"--output_dir={stage.folder}"]
    model_args, data_args, args = parse_arguments([*stage.flags, *QUIET, *paths, *flags])
    splits = read_splits(data_args, with_test=False)
    halves = [splits["validation"][::2], splits["validation"][1::2]]
    with_quads = read_quad_validation(data_args) if args.refit_on_quads else []
    rated: list[tuple[Record, list[Quad]]] = []
    for held, seen in (halves, halves[::-1]):
        task = RatingTask(model_args, splits["train"])
        task.calibrate(seen, Calibration(shift_va=True))
        if args.train_on_validation:
            refit(task, args, splits["train"], [*seen, *with_quads], shift_va=False)
        rated += zip(held, task.predict(held), strict=True)
    return rated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=Path, default=Path("runs/boards"))
    members = {member.name: member for member in plan(RECIPE, 42, parser.parse_args().runs / "_members")}
    quieten_transformers()
    for name, flags in REFITS.items():
        rated = held_out(members["base"].stages[-1], flags)
        for corpus in RECIPE.corpora:
            own = [(record, ratings) for record, ratings in rated if record.corpus == corpus]
            scores = score([ratings for _, ratings in own], [record.quads or [] for record, _ in own], 1)
            print(f"{corpus}, {name}: RMSE {scores['rmse_va']:.3f}", flush=True)


if __name__ == "__main__":
    main()
