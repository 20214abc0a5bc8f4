"""The paper's comparison of VA heads, with One-ASQP on the `fast` preset's encoder. Stop and restart it at any time.

    python benchmarks/paper_experiment.py [CORPUS...] [--runs DIR] [--epochs N] [--seeds N...] [--jobs 2] [--plot FILE]

It prints our tables, with the paper's figures in brackets. A run's weights are deleted once it has predicted.
"""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from common import delete_weights, dimasqp, official_file, train_once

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
ABLATIONS = [
    ["Span-Pair", "SP + prior"],  # the prior's loss, in either form
    ["OG, no prior loss", "OG"],
    ["Span-Pair", "OG, no prior loss"],  # the form of prior plus residual, without and with that loss
    ["SP + prior", "OG"],
]
SEEDS = [7, 42, 66, 123, 2045]
FIGURES = {"cf1": "cF1", "va_error": "VA error, own matches", "common_va_error": "VA error, common set"}
PAPER: dict[str, dict[str, tuple[float, ...]]] = {  # its configurations on each corpus, with their `FIGURES`
    "eng_restaurant": {
        "Position": (0.558, 0.884, 0.872),
        "Span-Pair": (0.565, 0.877, 0.865),
        "SP + prior": (0.564, 0.851),
        "OG, no prior loss": (0.558, 0.856),
        "OG": (0.567, 0.852, 0.842),
    },
    "eng_laptop": {"Position": (0.248, 0.839, 0.804), "Span-Pair": (0.257, 0.807, 0.746), "OG": (0.251, 0.772, 0.744)},
}
PAPER_TESTS = {
    ("eng_restaurant", "OG against Position"): ("-0.030 [-0.050, -0.011]", "0.070"),
    ("eng_laptop", "OG against Position"): ("-0.061 [-0.098, -0.027]", "< 0.001"),
    ("eng_laptop", "OG against Span-Pair"): ("-0.002", "0.40"),
}

Comparison = dict[str, Any]  # as `dimasqp compare --json` prints it


def folder(args: argparse.Namespace, corpus: str, name: str, seed: int) -> Path:
    return args.runs / f"{corpus}-{args.epochs:g}-epochs" / "-".join([*CONFIGURATIONS[name][1::2], f"seed{seed}"])


def train_all(args: argparse.Namespace) -> None:
    def train(run: tuple[str, str, int]) -> None:
        corpus, name, seed = run
        flags = ["--dataset_name", corpus, "--num_train_epochs", args.epochs, "--seed", seed]
        train_once(folder(args, *run), *flags, *RECIPE, *CONFIGURATIONS[name], threads=1)
        delete_weights(folder(args, *run))

    runs = [(corpus, name, seed) for corpus in args.corpora for seed in args.seeds for name in PAPER[corpus]]
    with ThreadPoolExecutor(args.jobs) as pool:
        list(pool.map(train, runs))


def compare(args: argparse.Namespace, corpus: str, names: list[str]) -> Comparison:
    """Its groups and pairs are labelled by `names`."""
    runs = [folder(args, corpus, name, seed) for name in names for seed in args.seeds]
    comparison = json.loads(dimasqp("compare", official_file(corpus), *runs, "--json")[0])
    named = {group["label"]: name for group, name in zip(comparison["groups"], names, strict=True)}
    return {
        "groups": {named[group["label"]]: group for group in comparison["groups"]},
        "pairs": {f"{named[pair['label']]} against {named[pair['baseline']]}": pair for pair in comparison["pairs"]},
    }


def print_table(header: list[str], rows: list[list[str]]) -> None:
    print(*(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows)), sep="\n", end="\n\n")


def print_scores(corpus: str, groups: dict[str, Any]) -> None:
    rows = []
    for name, theirs in PAPER[corpus].items():
        ours = [groups[name][figure] for figure in FIGURES]
        cells = [f"{own['mean']:.3f} ± {own['std']:.3f} ({paper})" for own, paper in zip(ours, theirs, strict=False)]
        rows.append([name, *cells, *[""] * (len(FIGURES) - len(cells))])
    print_table([f"`{corpus}`", *FIGURES.values()], rows)


def change(test: dict[str, Any]) -> str:
    low, high = test["interval"]
    return f"{test['difference']:+.3f} [{low:+.3f}, {high:+.3f}]"


def print_tests(corpus: str, pairs: dict[str, Any]) -> None:
    rows = []
    for name, pair in pairs.items():
        va_test = pair["common_va_error"]
        p_value = "< 0.001" if va_test["p_value"] < 0.001 else f"{va_test['p_value']:.3f}"
        rows.append([name, change(va_test), p_value, change(pair["cf1"])])
        if theirs := PAPER_TESTS.get((corpus, name)):
            rows.append(["The same, in the paper", *theirs, ""])
    print_table([f"`{corpus}`", "Change in VA error on shared matches", "p", "Change in cF1"], rows)


def plot(results: dict[str, dict[str, Any]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.6), layout="constrained")
    panels = figure.subplots(1, len(results), width_ratios=list(map(len, results.values())), squeeze=False)[0]
    for axes, (corpus, groups) in zip(panels, results.items(), strict=True):
        names = list(PAPER[corpus])
        errors = [groups[name]["va_error"] for name in names]
        for index, seed in enumerate(zip(*(error["per_seed"] for error in errors), strict=True)):
            axes.plot(names, seed, ".-", color="tab:blue", alpha=0.25, label=None if index else "Ours, one seed")
        axes.plot(names, [error["mean"] for error in errors], "o", color="tab:blue", label="Ours, mean")
        axes.plot(names, [theirs[1] for theirs in PAPER[corpus].values()], "D", color="tab:orange", label="Paper, mean")
        axes.set(title=corpus, ylabel="VA error on own matches (lower is better)", xmargin=0.1)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", nargs="*", default=list(PAPER), help=", ".join(PAPER))
    parser.add_argument("--runs", type=Path, default=Path("runs/paper"))
    parser.add_argument("--epochs", type=float, default=7)
    parser.add_argument("--seeds", type=int, nargs="+", default=SEEDS, help="at least two")
    parser.add_argument("--jobs", type=int, default=2, help="runs at a time, each on one thread")
    parser.add_argument("--plot", type=Path, default=Path("docs/heads.png"))
    args = parser.parse_args()
    if unknown := set(args.corpora) - PAPER.keys():
        parser.error(f"the paper has no corpus {min(unknown)}")
    if len(args.seeds) < 2:
        parser.error("the tests need at least two seeds")
    for corpus in args.corpora:
        official_file(corpus)  # before hours of training
    train_all(args)

    results = {}
    for corpus in args.corpora:
        heads = compare(args, corpus, HEADS)
        groups, pairs = heads["groups"], heads["pairs"]
        for names in ABLATIONS:
            if set(names) <= PAPER[corpus].keys():
                ablation = compare(args, corpus, names)
                groups = ablation["groups"] | groups  # the common set stays that of the three heads
                pairs |= ablation["pairs"]
        print_scores(corpus, groups)
        print_tests(corpus, pairs)
        results[corpus] = groups
    plot(results, args.plot)


if __name__ == "__main__":
    main()
