"""Three seeds of `fast` on `eng_restaurant`, and their ensemble. Stop and restart it at any time.

python benchmarks/ensemble.py [--runs runs/ensemble]
"""

import argparse
import json
import statistics
from pathlib import Path

from common import dimasqp, official_file, train_once

CORPUS, SEEDS = "eng_restaurant", [42, 7, 66]


def test_cf1(model: Path) -> float:
    gold, predictions = official_file(CORPUS), model / "_predictions/test.jsonl"
    dimasqp("predict", model, gold, "-o", predictions, "--submission", threads=1)
    cf1 = json.loads(dimasqp("score", gold, predictions, "--json")[0])["cf1"]
    print(f"{model.name}: test cF1 {cf1:.4f}", flush=True)
    return cf1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/ensemble"))
    runs = parser.parse_args().runs
    members = [runs / f"seed{seed}" for seed in SEEDS]
    for seed, folder in zip(SEEDS, members, strict=True):
        train_once(folder, "--dataset_name", CORPUS, "--seed", seed, "--do_predict", "false", threads=1)
    print(dimasqp("ensemble", *members, "-o", runs / "ensemble", "--overwrite-output-dir", threads=1)[0])
    scores = list(map(test_cf1, members))
    print(f"members: {statistics.fmean(scores):.4f} ± {statistics.stdev(scores):.4f}")
    test_cf1(runs / "ensemble")


if __name__ == "__main__":
    main()
