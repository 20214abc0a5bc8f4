"""Whether a corpus of few validation texts should have thresholds of its own, or those of all corpora together.

    python benchmarks/small_corpora.py [--runs runs/boards]

The model is the ensemble of `boards.py translated`, before its refit. It is calibrated on one half of the validation
splits and scored on the other, both ways round. A text and its translations fall in the same half.
"""

import argparse
import copy
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

from dimasqp.competition.definition import shipped_recipes
from dimasqp.competition.stages import plan
from dimasqp.data import Record, load_splits
from dimasqp.evaluation.scoring import score
from dimasqp.loading.opening import quieten_transformers
from dimasqp.model.configuration_dimasqp import DimASQPConfig
from dimasqp.model.decoding import Candidate
from dimasqp.model.proposers import Proposer, Request
from dimasqp.training.calibration import THRESHOLDS, Calibration, decode_triplets
from dimasqp.training.ensemble import join
from dimasqp.training.proposing import decode_all, propose

RECIPE = shipped_recipes()["translated"]
HALVINGS = 20


def remembering(proposer: Proposer) -> Proposer:
    """Runs the model once on each text under each corpus tag, at the lowest threshold."""

    @cache
    def candidates(text: str, corpus: str | None) -> list[Candidate]:
        return proposer([text], Request(THRESHOLDS[0], corpus))[0]

    return lambda texts, request: [candidates(text, request.corpus) for text in texts]


def original_id(record: Record) -> str:
    """What a text shares with its translations."""
    return record.id.removeprefix(f"{record.corpus}/")


def halve(validation: Sequence[Record], seed: int) -> list[list[Record]]:
    ids = sorted({original_id(record) for record in validation})
    drawn = set(random.Random(seed).sample(ids, len(ids) // 2))
    return [[record for record in validation if (original_id(record) in drawn) == side] for side in (True, False)]


def held_out(proposer: Proposer, start: DimASQPConfig, halves: list[list[Record]], pools: bool) -> dict[str, float]:
    """Each board's cF1, with every text under the settings that the other half chose."""
    configs = [copy.deepcopy(start) for _ in halves]
    for config, seen in zip(configs, halves[::-1], strict=True):
        Calibration(for_triplets=True, pools_small_corpora=pools).apply(proposer, config, seen)
    scores = {}
    for corpus, subtask in RECIPE.boards:
        decode = decode_all if subtask == 3 else decode_triplets
        found, gold = [], []
        for config, held in zip(configs, halves, strict=True):
            own = [record for record in held if record.corpus == corpus]
            found += decode(propose(proposer, own, THRESHOLDS[0]), config.profile(corpus))
            gold += [record.quads or [] for record in own]
        scores[f"{corpus}, subtask {subtask}"] = score(found, gold, subtask)["cf1"]
    return scores | {"mean": fmean(scores.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=Path, default=Path("runs/boards"))
    members = plan(RECIPE, 42, parser.parse_args().runs / "_members")
    quieten_transformers()
    ensemble = join([str(member.stages[0].folder) for member in members])
    proposer = remembering(ensemble.proposer(ensemble.tokenizers[0]))
    validation = load_splits(",".join(RECIPE.corpora), splits=["validation"])["validation"]
    halvings = [halve(validation, seed) for seed in range(HALVINGS)]
    own, pooled = ([held_out(proposer, ensemble.config, each, pools) for each in halvings] for pools in (False, True))
    for board in own[0]:
        before, after = ([scores[board] for scores in runs] for runs in (own, pooled))
        wins = sum(new > old for old, new in zip(before, after, strict=True))
        print(f"{board}: cF1 {fmean(before):.3f} own, {fmean(after):.3f} pooled, ahead in {wins} of {HALVINGS}")


if __name__ == "__main__":
    main()
