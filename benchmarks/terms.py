"""BiDTree on SemEval-2014 Laptop: the preset, word vectors, and the trees' ablation. Stop and restart it at any time.

    python benchmarks/terms.py [preset] [small] [words] [ablation] [--runs runs/terms] [--jobs 2] [--seeds N...]

$LAPTOP14_DIR holds the BIO files of github.com/ArrowLuo/BiDTree. The trial split is the validation split. Its 54
aspects are too few to pick an epoch by, so the preset's runs keep their last. The pipeline gets each test sentence as
plain text, and finds its words and its tree. For comparison, it is then given the file's own words.
"""

import argparse
import os
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import train_once
from dimasqp.evaluation.continuous_f1.scoring import score

from dimasqp import load_pipeline
from dimasqp.data import read_records
from dimasqp.data.record import given_tree
from dimasqp.model.configuration_bidtree import DIRECTIONS

FILES = {"train": "train", "validation": "trial"}
SMALL = [
    *("--model_name_or_path", "sentence-transformers/all-MiniLM-L6-v2"),
    *("--learning_rate", "2e-4", "--num_train_epochs", "2", "--fgm_epsilon", "0"),
]
# Each part's configurations, and its seeds.
PARTS: dict[str, tuple[dict[str, list[str]], list[int]]] = {
    "preset": ({"preset": ["--load_best_model_at_end", "false"]}, [7, 42, 66]),
    "small": ({"small": [*SMALL, "--load_best_model_at_end", "false"]}, [42]),
    "words": ({"words": ["--word_vectors", "learnt"]}, [42]),
    "ablation": ({name: [*SMALL, "--tree_directions", name] for name in DIRECTIONS}, [7, 42, 66]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--runs", type=Path, default=Path("runs/terms"))
    parser.add_argument("--jobs", type=int, default=2, help="runs at a time, each on one thread")
    parser.add_argument("--seeds", type=int, nargs="+", help="in the place of each part's own")
    args = parser.parse_args()
    data = [f"--{split}_file={os.environ['LAPTOP14_DIR']}/laptops_2014_{name}.txt" for split, name in FILES.items()]
    test = list(read_records(f"{os.environ['LAPTOP14_DIR']}/laptops_2014_test.gold.txt"))

    def test_f1(name: str, flags: list[str], seed: int) -> tuple[float, float]:
        folder = args.runs / f"{name}-seed{seed}"
        train_once(folder, "--preset", "bidtree", *data, *flags, "--seed", seed, threads=1)
        tag = load_pipeline(folder, precision="fp32")
        texts, gold = [record.text for record in test], [record.quads or [] for record in test]
        from_text, from_words = tag(texts), tag(texts, trees=list(map(given_tree, test)))
        return score(from_text, gold, "terms")["f1"], score(from_words, gold, "terms")["f1"]

    with ThreadPoolExecutor(args.jobs) as pool:
        runs = {
            name: [pool.submit(test_f1, name, flags, seed) for seed in args.seeds or PARTS[part][1]]
            for part in args.parts
            for name, flags in PARTS[part][0].items()
        }
    for name, seeds in runs.items():
        scores, on_words = zip(*(run.result() for run in seeds), strict=True)
        spread = f" ± {statistics.stdev(scores):.4f}" if len(scores) > 1 else ""
        each = ", ".join(f"{score:.4f}" for score in scores)
        given = f"on given words {statistics.fmean(on_words):.4f}"
        print(f"{name}: test F1 {statistics.fmean(scores):.4f}{spread} ({each}); {given}")


if __name__ == "__main__":
    main()
