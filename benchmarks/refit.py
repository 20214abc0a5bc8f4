"""Which texts a refit should train on, measured on the English validation splits. Finished training is not repeated.

    python benchmarks/refit.py [--run runs/refit]

Each refit gets one half of the validation splits and is scored on the other, both ways round.
"""

import argparse
from pathlib import Path

from common import train_once

from dimasqp.evaluation.scoring import score
from dimasqp.loading.opening import quieten_transformers
from dimasqp.model.profiles import Profile
from dimasqp.training.calibration import decode_triplets
from dimasqp.training.parsing import parse_arguments
from dimasqp.training.proposing import Proposed, decode_all, propose
from dimasqp.training.refit import refit
from dimasqp.training.run import read_splits
from dimasqp.training.tasks.quads import QuadTask

CORPORA = ["eng_restaurant", "eng_laptop"]
FLAGS = [f"--dataset_name={','.join(CORPORA)}", "--num_train_epochs=4", "--eval_strategy=no", "--do_predict=false"]
QUIET = ["--disable_tqdm", "--logging_strategy=no"]
REFITS = {
    "no refit": [],
    "with training texts": ["--train_on_validation"],
    "with tagged training texts": ["--train_on_validation", "--tag_splits"],
    "on validation texts alone": ["--train_on_validation", "--rehearse=false"],
}


def held_out(folder: Path, flags: list[str]) -> tuple[list[Proposed], dict[str, Profile]]:
    """Each validation text's candidates, from the model that was not refitted on it, and the corpora's profiles."""
    paths = [f"--model_name_or_path={folder}", f"--output_dir={folder}"]
    model_args, data_args, args = parse_arguments([*FLAGS, *QUIET, *paths, *flags])
    splits = read_splits(data_args, with_test=False)
    halves = [splits["validation"][::2], splits["validation"][1::2]]
    proposed = []
    for held, seen in (halves, halves[::-1]):
        task = QuadTask(model_args, splits["train"])
        if args.train_on_validation:
            refit(task, args, splits["train"], seen, shift_va=False)
        profiles = {corpus: task.model.config.profile(corpus) for corpus in CORPORA}
        floor = min(min(profile.floor, profile.for_triplets().floor) for profile in profiles.values())
        proposed += propose(task.proposer(), held, floor)
    return proposed, profiles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--run", type=Path, default=Path("runs/refit"))
    folder = parser.parse_args().run
    quieten_transformers()
    train_once(folder, *FLAGS, threads=1)
    for name, flags in REFITS.items():
        proposed, profiles = held_out(folder, flags)
        for corpus, profile in profiles.items():
            own = [(record, candidates) for record, candidates in proposed if record.corpus == corpus]
            gold = [record.quads or [] for record, _ in own]
            quads, triplets = score(decode_all(own, profile), gold), score(decode_triplets(own, profile), gold, 2)
            print(f"{corpus}, {name}: cF1 {quads['cf1']:.3f} in subtask 3, {triplets['cf1']:.3f} in 2", flush=True)


if __name__ == "__main__":
    main()
