"""What an English rater gains from a refit on subtask 3's validation splits, measured on subtask 1's.

    python benchmarks/rater_refit.py [--runs runs/boards]

The rater is the `base` member of `boards.py english_ratings`, before its refit: it has seen neither split.
"""

import argparse
from pathlib import Path

from dimasqp.evaluation.scoring import score
from dimasqp.loading import quieten_transformers
from dimasqp.recipes.definition import shipped_recipes
from dimasqp.recipes.stages import plan
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.rating_task import RatingTask
from dimasqp.training.refit import read_quad_validation, refit
from dimasqp.training.run import read_splits

RECIPE = shipped_recipes()["english_ratings"]
QUIET = ["--disable_tqdm", "--logging_strategy=no"]
REFITS = {
    "no refit": [],
    "on those texts alone": ["--train_on_validation", "--refit_epochs=2", "--rehearse=false"],
    "with training texts": ["--train_on_validation", "--refit_epochs=2", "--rehearse=true"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=Path, default=Path("runs/boards"))
    members = {member.name: member for member in plan(RECIPE, 42, parser.parse_args().runs / "_members")}
    trained = members["base"].stages[0]
    paths = [f"--model_name_or_path={trained.folder}", f"--output_dir={trained.folder}"]
    quieten_transformers()
    for name, flags in REFITS.items():
        model_args, data_args, args = parse_arguments([*trained.flags, *QUIET, *paths, *flags])
        splits = read_splits(data_args, with_test=False)
        task = RatingTask(model_args, splits["train"])
        if args.train_on_validation:
            refit(task, args, splits["train"], read_quad_validation(data_args), shift_va=False)
        for corpus in RECIPE.corpora:
            own = [record for record in splits["validation"] if record.corpus == corpus]
            scores = score(task.predict(own), [record.quads or [] for record in own], 1)
            print(f"{corpus}, {name}: RMSE {scores['rmse_va']:.3f}", flush=True)


if __name__ == "__main__":
    main()
