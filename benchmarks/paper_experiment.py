"""The paper's comparison of VA heads, with One-ASQP on the `fast` preset's encoder. Stop and restart it at any time.

python benchmarks/paper_experiment.py [CORPUS...] [--runs runs/paper] [--epochs 3] [--jobs 2] [--plot docs/heads.png]
"""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from common import dimasqp, official_file, train_once

RECIPE = [
    *("--extractor", "one_asqp", "--eval_strategy", "no", "--save_strategy", "no"),
    *("--learning_rate", "2e-4", "--head_learning_rate", "3e-3", "--layer_decay", "1"),
]
CONFIGURATIONS = {
    "Position": ["--va_head", "position"],
    "Span-Pair": ["--va_head", "span_pair"],
    "SP + prior": ["--va_head", "span_pair_prior"],
    "OG, no prior loss": ["--va_head", "opinion_guided", "--prior_weight", "0"],
    "OG": ["--va_head", "opinion_guided"],
}
HEADS = ["Position", "Span-Pair", "OG"]  # whose common matches the paper compares on
PRIOR = [["Span-Pair", "SP + prior"], ["OG, no prior loss", "OG"], ["Span-Pair", "OG"]]  # without it, and with it
EXPERIMENTS = {"eng_restaurant": list(CONFIGURATIONS), "eng_laptop": HEADS}
SEEDS = [7, 42, 66]
PAPER_VA_ERROR = {"eng_restaurant": [0.884, 0.877, 0.851, 0.856, 0.852], "eng_laptop": [0.839, 0.807, 0.772]}


def folder(root: Path, corpus: str, name: str, seed: int) -> Path:
    return root / corpus / "-".join([*CONFIGURATIONS[name][1::2], f"seed{seed}"])


def train_all(root: Path, corpora: list[str], epochs: int, jobs: int) -> None:
    def train(run: tuple[str, str, int]) -> None:
        corpus, name, seed = run
        flags = ["--dataset_name", corpus, *RECIPE, "--num_train_epochs", epochs, "--seed", seed, *CONFIGURATIONS[name]]
        train_once(folder(root, *run), *flags, threads=1)

    runs = [(corpus, name, seed) for corpus in corpora for seed in SEEDS for name in EXPERIMENTS[corpus]]
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(train, runs))


def plot(results: dict[str, dict[str, Any]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.6), layout="constrained")
    widths = [len(result["groups"]) for result in results.values()]
    panels = figure.subplots(1, len(results), width_ratios=widths, squeeze=False)[0]
    for axes, (corpus, result) in zip(panels, results.items(), strict=True):
        names = EXPERIMENTS[corpus]
        errors = [group["va_error"] for group in result["groups"]]
        for index, seed in enumerate(zip(*(error["per_seed"] for error in errors), strict=True)):
            axes.plot(names, seed, ".-", color="tab:blue", alpha=0.25, label=None if index else "Ours, one seed")
        axes.plot(names, [error["mean"] for error in errors], "o", color="tab:blue", label="Ours, mean")
        axes.plot(names, PAPER_VA_ERROR[corpus], "D", color="tab:orange", label="Paper, mean")
        axes.set(title=corpus, ylabel="VA error on own matches (lower is better)", xmargin=0.1)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=list(EXPERIMENTS), help=", ".join(EXPERIMENTS))
    parser.add_argument("--runs", type=Path, default=Path("runs/paper"))
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=2, help="runs at a time, each on one thread")
    parser.add_argument("--plot", type=Path, default=Path("docs/heads.png"))
    args = parser.parse_args()
    gold = {corpus: official_file(corpus) for corpus in args.corpora}
    train_all(args.runs, args.corpora, args.epochs, args.jobs)

    results: dict[str, dict[str, Any]] = {}
    for corpus in args.corpora:
        names = EXPERIMENTS[corpus]
        for compared in dict.fromkeys(tuple(group) for group in [names, HEADS, *PRIOR] if set(group) <= set(names)):
            runs = [folder(args.runs, corpus, name, seed) for name in compared for seed in SEEDS]
            print(f"## {corpus}: {'; '.join(compared)}\n\n{dimasqp('compare', gold[corpus], *runs)[0]}")
            results.setdefault(corpus, json.loads(dimasqp("compare", gold[corpus], *runs, "--json")[0]))
    plot(results, args.plot)


if __name__ == "__main__":
    main()
