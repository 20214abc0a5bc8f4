"""`dimasqp recipe`: train the model for one of DimABSA's leaderboards."""

from pathlib import Path

from ..competition.definition import Recipe, find_recipe
from ..competition.results import Results
from ..system.errors import InputError
from . import Parser

LARGEST_SEED = 2**31


def build_parser() -> Parser:
    description = "Train the model for one of DimABSA's leaderboards. Repeat the command to resume it."
    parser = Parser(prog="dimasqp recipe", description=description)
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="such as eng_restaurant")
    add("--subtask", type=int, choices=(1, 2, 3), help="default: 3, or 1 for the finance corpora")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER")
    add("--data-dir", metavar="DIR", help="a checkout of DimABSA (default: $DIMABSA_DIR, or else a download)")
    add("--seed", type=int, default=42, metavar="N", help="the first member's; the others count on (default: 42)")
    add("--jobs", type=int, default=1, metavar="N", help="the members to train at once (default: 1)")
    add("--work", type=Path, metavar="DIR", help="where members go, for boards to share (default: FOLDER/_members)")
    add("--recipe", type=Path, metavar="FILE", help="a recipe of your own")
    return parser


def main(argv: list[str]) -> None:
    args = build_parser().parse_args(argv)
    if args.jobs < 1:
        raise InputError("--jobs must be at least 1")
    if not 0 <= args.seed <= LARGEST_SEED:
        raise InputError(f"--seed must be from 0 to {LARGEST_SEED}")
    recipe, subtask = find_recipe(args.corpus, args.subtask, args.recipe)

    # These take seconds to import, which neither --help nor a mistake should wait for.
    from ..competition.run import run_recipe
    from ..loading.opening import quieten_transformers
    from ..system.hardware import reuse_freed_memory

    quieten_transformers()
    reuse_freed_memory()
    work = args.work or args.output / "_members"
    results = run_recipe(recipe, args.corpus, args.output, work, args.data_dir, args.seed, args.jobs)
    print_results(results, recipe, args.corpus, subtask, args.output)


def print_results(results: Results, recipe: Recipe, corpus: str, subtask: int, output: Path) -> None:
    when = "" if recipe.refit is None else ", before the refit"
    print(f"{corpus}, subtask {subtask}: validation {'RMSE' if subtask == 1 else 'cF1'}{when}")
    best = results.best_member(corpus, subtask)
    profile = f", with --profile {corpus}" if len(recipe.corpora) > 1 else ""
    lines = {f"member {member.name}": f"{member.score(corpus, subtask):.4f}" for member in results.members}
    if len(results.members) > 1:
        lines["ensemble"] = f"{results.model.score(corpus, subtask):.4f}"
        lines["best single member"] = f"{output / best.folder}{profile}"
    lines |= {"CPU hours": f"{results.model.cpu_seconds / 3600:.2f}", "model": str(output)}
    for label, value in lines.items():
        print(f"{label:<34}{value}")
