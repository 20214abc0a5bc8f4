"""Run the recipes, and print a row for each leaderboard of those that have finished. Stop and restart it at any time.

    python benchmarks/boards.py [RECIPE...] [--runs runs/boards] [--seed 42] [--jobs 2] [--validation-only]

A test split is predicted and scored once. The scores are kept in the recipe's folder, and its weights are then deleted.
"""

import argparse
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from common import delete_weights, dimasqp

from dimasqp.competition.definition import Recipe, shipped_recipes
from dimasqp.competition.results import Results, read_results
from dimasqp.data.corpora import corpus_files

# The best official systems of Track A, by subtask, from participants' copies of the leaderboards.
BEST_OFFICIAL = {
    "eng_restaurant": {1: 1.1035, 2: 0.7021, 3: 0.6514},
    "eng_laptop": {1: 1.2408, 2: 0.6366, 3: 0.4227},
    "jpn_hotel": {1: 0.5561, 2: 0.5837, 3: 0.4252},
    "rus_restaurant": {1: 1.2190, 2: 0.5793, 3: 0.5599},
    "tat_restaurant": {1: 1.5294, 2: 0.5119, 3: 0.4736},
    "ukr_restaurant": {1: 1.1888, 2: 0.5787, 3: 0.5437},
    "zho_restaurant": {1: 0.9256, 2: 0.5638, 3: 0.5521},
    "zho_laptop": {1: 0.6103, 2: 0.5308, 3: 0.4824},
    "jpn_finance": {1: 0.6581},
    "zho_finance": {1: 0.4841},
}
COLUMNS = [
    *("Subtask", "Corpus", "Split", "Ours", "Best official, on test"),
    *("Recipe", "Members", "CPU hours", "Trained on validation"),
]


def test_file(corpus: str, subtask: int) -> Path | None:
    return corpus_files(corpus, ["test"], None, subtask).get("test")


def score_on_test(model: Path, corpus: str, subtask: int, gold: Path) -> float:
    """By way of the competition's zip, as a participant would."""
    kept = model / f"_predictions/subtask_{subtask}_{corpus}.json"
    if not kept.exists():
        archive = kept.with_suffix(".zip")
        dimasqp("submit", model, "--dataset_name", corpus, "--subtask", subtask, "-o", archive, threads=1)
        with ZipFile(archive) as files, TemporaryDirectory() as scratch:
            predictions = files.extract(files.namelist()[0], scratch)
            kept.write_text(dimasqp("score", gold, predictions, "--subtask", subtask, "--json")[0])
    return json.loads(kept.read_text())["rmse_va" if subtask == 1 else "cf1"]


def board_row(
    recipe: Recipe, folder: Path, results: Results, corpus: str, subtask: int, gold: Path | None
) -> list[str]:
    ours = score_on_test(folder, corpus, subtask, gold) if gold else results.model.score(corpus, subtask)
    return [
        *(str(subtask), f"`{corpus}`", "test" if gold else "validation", f"{ours:.4f}"),
        f"{BEST_OFFICIAL[corpus][subtask]:.4f}",
        *(f"`{recipe.name}`", str(len(results.members)), f"{results.model.cpu_seconds / 3600:.1f}"),
        validation_use(recipe, is_test=bool(gold)),
    ]


def validation_use(recipe: Recipe, is_test: bool) -> str:
    if recipe.refit is not None:
        return "yes" if is_test else "yes, after this score"
    return "only subtask 3's" if recipe.start and recipe.start.refit is not None else "no"


def recipe_rows(recipe: Recipe, args: argparse.Namespace) -> list[list[str]]:
    folder = args.runs / recipe.name
    if not args.no_training:
        board = [recipe.corpora[0], "--subtask", recipe.subtasks[-1], "--seed", args.seed, "--jobs", args.members]
        print(dimasqp("recipe", *board, "-o", folder, "--work", args.runs / "_members", threads=1)[0], flush=True)
    if not (results := read_results(folder)):
        print(f"{recipe.name} has not finished.", flush=True)
        return []
    golds = {board: None if args.validation_only else test_file(*board) for board in recipe.boards}
    rows = [board_row(recipe, folder, results, *board, gold) for board, gold in golds.items()]
    if all(golds.values()):
        delete_weights(folder)
        delete_members(recipe, args)
    return rows


def delete_members(recipe: Recipe, args: argparse.Namespace) -> None:
    """Its own, unless a chosen recipe is yet to start from them, and those that it started from."""
    recipes, members = shipped_recipes(), args.runs / "_members"
    is_awaited = any(recipes[name].start == recipe for name in args.names)
    if not is_awaited:
        shutil.rmtree(members / recipe.name, ignore_errors=True)
    if recipe.start:
        shutil.rmtree(members / recipe.start.name, ignore_errors=True)


def main() -> None:
    recipes = shipped_recipes()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="RECIPE", default=list(recipes), help=", ".join(recipes))
    parser.add_argument("--runs", type=Path, default=Path("runs/boards"))
    parser.add_argument("--seed", type=int, default=42, help="for another seed, give other --runs too")
    parser.add_argument("--jobs", type=int, default=1, help="the recipes to run at once, on one thread each")
    parser.add_argument("--members", type=int, default=1, help="each recipe's members to train at once, likewise")
    parser.add_argument("--validation-only", action="store_true", help="leave the test files unread")
    parser.add_argument("--no-training", action="store_true", help="only score the recipes that have finished")
    args = parser.parse_args()
    if unknown := set(args.names) - recipes.keys():
        parser.error(f"there is no recipe {min(unknown)}")
    chosen = [recipes[name] for name in dict.fromkeys(args.names)]
    running = []
    for has_start in (False, True):  # a recipe waits for the one that it starts from
        with ThreadPoolExecutor(args.jobs) as pool:
            running += [pool.submit(recipe_rows, each, args) for each in chosen if bool(each.start) == has_start]
    rows = sorted(row for job in running if not job.exception() for row in job.result())
    for cells in (COLUMNS, ["---"] * len(COLUMNS), *rows):
        print(f"| {' | '.join(cells)} |")
    for job in running:
        job.result()  # a recipe that failed has stopped no other, and raises here


if __name__ == "__main__":
    main()
