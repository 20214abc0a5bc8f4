"""Train each preset, then predict and score the official test files as a user would. Stop and restart it at any time.

python benchmarks/scores.py [NAME...] [--runs runs/scores] [--validation-only]
"""

import argparse
import json
from pathlib import Path

from common import dimasqp, official_file, train_once

FIGURES = {3: ["cf1", "f1", "va_error"], 2: ["cf1"], 1: ["rmse_va", "pcc_v", "pcc_a"]}
ENGLISH = ["eng_restaurant", "eng_laptop"]
PRESETS = {
    "accurate": ENGLISH,
    "multilingual": ["jpn_hotel", "rus_restaurant", "zho_restaurant"],
}
# Each run's flags, the corpus that it is tested on, and the subtasks.
RUNS = {
    **{corpus: (f"--dataset_name {corpus}", corpus, [3, 2, 1]) for corpus in ENGLISH},
    "one_asqp": ("--dataset_name eng_restaurant --extractor one_asqp", "eng_restaurant", [3]),
    "starter": ("--dataset_name starter", "eng_restaurant", [3]),
    **{
        f"{preset}-{corpus}": (f"--preset {preset} --dataset_name {corpus}", corpus, [3])
        for preset, corpora in PRESETS.items()
        for corpus in corpora
    },
}
# Starting from the finished run gives the same weights as adding the last flag to its command.
REFIT = ["--num_train_epochs", 0, "--train_on_validation"]


def print_scores(model: Path, corpus: str, subtask: int) -> None:
    gold, predictions = official_file(corpus, subtask), model / f"_predictions/subtask_{subtask}.jsonl"
    dimasqp("predict", model, gold, "-o", predictions, "--submission", "--subtask", subtask)
    scores = json.loads(dimasqp("score", gold, predictions, "--subtask", subtask, "--json")[0])
    figures = ", ".join(f"{name} {scores[name]:.4f}" for name in FIGURES[subtask])
    print(f"{model.name} on {corpus}, subtask {subtask}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, default=Path("runs/scores"))
    parser.add_argument("--validation-only", action="store_true", help="train, and leave the test files unread")
    parser.add_argument("names", nargs="*", default=list(RUNS), help=", ".join(RUNS))
    args = parser.parse_args()
    for run in args.names:
        settings, corpus, subtasks = RUNS[run]
        model, flags = args.runs / run, [*settings.split(), "--do_predict", "false"]
        train_once(model, *flags, threads=1)
        print(f"{run}: {json.loads((model / 'eval_results.json').read_text())['train_runtime'] / 60:.0f} minutes")
        if args.validation_only:
            continue
        for subtask in subtasks:
            print_scores(model, corpus, subtask)
        if run.endswith(corpus) and corpus in ENGLISH:
            train_once(args.runs / f"{run}-refit", *flags, "--model_name_or_path", model, *REFIT, threads=1)
            print_scores(args.runs / f"{run}-refit", corpus, 3)


if __name__ == "__main__":
    main()
