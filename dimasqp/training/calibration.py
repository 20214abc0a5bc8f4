"""Choose a model's profiles on validation data. The model proposes once, and all the rest is decoding."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import fmean

from ..data import Quad, Record
from ..data.quads import TERMS, without_repeats
from ..evaluation.continuous_f1.scoring import score
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.profiles import Profile
from ..model.proposers import Proposer
from .matching import category_shifts, va_gap
from .proposing import Proposed, decode_all, propose

THRESHOLDS = [round(0.05 * step, 2) for step in range(1, 20)]
SWITCHES = ("threshold", "implicit_aspects", "implicit_opinions")
CHOSEN = (*SWITCHES, "triplet_threshold", "category_shifts", "va_shift")
SMALLEST_GAIN = 0.01  # of validation cF1; where both splits are labelled alike, a category shift only adds noise
FEWEST_TO_RETUNE = 50  # texts; on fewer, chance would replace a general model's settings, or the pooled thresholds
VA_THRESHOLD = 0.2  # low, so that many pairs show the typical error


@dataclass
class Calibration:
    """What to choose. `labelled` is the training data, given if category shifts are wanted."""

    labelled: Sequence[Record] = ()
    shift_va: bool = False
    choose_switches: bool = True
    for_triplets: bool = False  # whether to choose subtask 2's threshold too
    pools_small_corpora: bool = True  # whether a corpus of few texts takes the thresholds chosen on all corpora
    uses: list[str] = field(default_factory=list)  # the shifts that were made, for the model card
    triplet_scores: dict[str, float] = field(default_factory=dict)  # as `triplet_cf1` and `eng_laptop_triplet_cf1`

    def apply(self, proposer: Proposer, config: DimASQPConfig, validation: Sequence[Record]) -> list[list[Quad]]:
        """Set the default profile and each corpus's. Returns the validation split's quads, each under its own."""
        untagged = [replace(record, corpus=None) for record in validation]
        own = {name: config.profile(name) for name in config.profiles}
        default, predictions = self.choose(proposer, untagged, config.profile(), None)
        config.update({name: getattr(default, name) for name in CHOSEN})
        for corpus, start in own.items():
            if rows := [row for row, record in enumerate(validation) if record.corpus == corpus]:
                pooled = default if self.pools_small_corpora and len(rows) < FEWEST_TO_RETUNE else None
                profile, found = self.choose(proposer, [validation[row] for row in rows], start, corpus, pooled)
                config.profiles[corpus] |= {name: getattr(profile, name) for name in CHOSEN}
                for row, quads in zip(rows, found, strict=True):
                    predictions[row] = quads
        return predictions

    def choose(
        self,
        proposer: Proposer,
        records: Sequence[Record],
        profile: Profile,
        corpus: str | None,
        pooled: Profile | None = None,
    ) -> tuple[Profile, list[list[Quad]]]:
        """`pooled` gives the thresholds. The implicit switches stay the corpus's own, since they follow its labels."""
        proposed = propose(proposer, records, replace(profile, threshold=min(THRESHOLDS[0], profile.threshold)).floor)
        if train := [record for record in self.labelled if corpus in (None, record.corpus)]:
            profile = self._shift_categories(proposed, profile, train)
        if self.shift_va:
            profile = self._shift_va(proposed, profile)
        keeps_settings = profile.scoring == "opinion" and len(records) < FEWEST_TO_RETUNE
        if self.choose_switches and not keeps_settings:
            profile = choose_switches(proposed, profile)
            if pooled:
                profile = replace(profile, threshold=pooled.threshold, triplet_threshold=pooled.triplet_threshold)
        if self.for_triplets:
            profile = profile if keeps_settings or pooled else choose_triplet_threshold(proposed, profile)
            cf1 = score(decode_triplets(proposed, profile), [record.quads or [] for record in records], 2)["cf1"]
            self.triplet_scores[f"{corpus}_triplet_cf1" if corpus else "triplet_cf1"] = cf1
        return profile, decode_all(proposed, profile)

    def _shift_categories(self, proposed: Sequence[Proposed], profile: Profile, train: Sequence[Record]) -> Profile:
        names = sorted({name for _, found in proposed for candidate in found for name in candidate.categories})
        shifts = category_shifts(names, train, [record for record, _ in proposed])
        plain, shifted = (choose_switches(proposed, replace(profile, category_shifts=each)) for each in ({}, shifts))
        if _cf1(proposed, shifted) < _cf1(proposed, plain) + SMALLEST_GAIN:
            return replace(profile, category_shifts={})
        self.uses.append("categories")
        return replace(profile, category_shifts=shifts)

    def _shift_va(self, proposed: Sequence[Proposed], profile: Profile) -> Profile:
        """Measured under fixed settings, so that calibrating again changes nothing."""
        plain = replace(profile, threshold=VA_THRESHOLD, implicit_aspects=False, implicit_opinions=False, va_shift=None)
        found = decode_all(proposed, plain)
        if not (gap := va_gap(found, [record for record, _ in proposed])):
            return profile
        self.uses.append("va")
        return replace(profile, va_shift=[round(part, 2) for part in gap])


def choose_switches(proposed: Sequence[Proposed], start: Profile) -> Profile:
    """The threshold and the implicit switches with the best cF1.

    A threshold is judged together with its neighbours, since the curve of a small set is jagged. Ties go to the
    settings nearest to those of `start`.
    """
    trials = []
    for aspects, opinions in product([False, True], repeat=2):
        loosest = replace(start, threshold=THRESHOLDS[0], implicit_aspects=aspects, implicit_opinions=opinions)
        for level, merit in _merits(decode_all(proposed, loosest), proposed, 3).items():
            profile = replace(loosest, threshold=level)
            change = sum(abs(getattr(profile, name) - getattr(start, name)) for name in SWITCHES)
            trials.append(((merit, -change), profile))
    return max(trials, key=lambda trial: trial[0])[1]


def choose_triplet_threshold(proposed: Sequence[Proposed], start: Profile) -> Profile:
    """Likewise for subtask 2, under the same implicit switches."""
    merits = _merits(decode_triplets(proposed, replace(start, triplet_threshold=THRESHOLDS[0])), proposed, 2)
    best = max(THRESHOLDS, key=lambda level: (merits[level], -abs(level - start.threshold)))
    return replace(start, triplet_threshold=best)


def decode_triplets(proposed: Sequence[Proposed], profile: Profile) -> list[list[Quad]]:
    return [without_repeats(quads, TERMS) for quads in decode_all(proposed, profile.for_triplets())]


def _merits(found: Sequence[list[Quad]], proposed: Sequence[Proposed], subtask: int) -> dict[float, float]:
    """Each threshold's smoothed cF1. `found` are the quads of the lowest, from which a higher one only takes away."""
    gold = [record.quads or [] for record, _ in proposed]
    curve = [score(_reaching(found, level), gold, subtask)["cf1"] for level in THRESHOLDS]
    return {
        level: round(fmean([*curve[max(index - 2, 0) : index + 3], curve[index]]), 9)
        for index, level in enumerate(THRESHOLDS)
    }


def _reaching(predictions: Sequence[list[Quad]], threshold: float) -> list[list[Quad]]:
    return [[quad for quad in quads if quad["score"] >= threshold] for quads in predictions]


def _cf1(proposed: Sequence[Proposed], profile: Profile) -> float:
    return score(decode_all(proposed, profile), [record.quads or [] for record, _ in proposed])["cf1"]
