"""Choose a quad model's profiles on validation data. The model proposes once, and all the rest is decoding."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean, median
from typing import Any, NamedTuple

import torch

from ..data import Quad, Record, Subtask
from ..data.quads import TERMS, without_repeats
from ..evaluation.continuous_f1.scoring import score
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.decoding import Candidate, decode
from ..model.proposers import Proposer, Request
from ..model.settings import Profile
from ..system.processes import share_out

THRESHOLDS = [round(0.05 * step, 2) for step in range(1, 20)]
SWITCHES = ("threshold", "implicit_aspects", "implicit_opinions")
CHOSEN = (*SWITCHES, "triplet_threshold", "category_shifts", "va_shift")
SMALLEST_GAIN = 0.01  # of validation cF1; where both splits are labelled alike, a category shift only adds noise
FEWEST_TO_RETUNE = 50  # texts; on fewer, chance would replace a general model's settings, or the pooled thresholds
VA_THRESHOLD = 0.2  # low, so that many pairs show the typical error
PSEUDO_COUNT = 4  # so that a category's shift needs more than a few quads
STRENGTH = 2.0  # a trained classifier is surer than its labels' frequencies allow
FEWEST_VA_PAIRS = 30

Proposed = tuple[Record, list[Candidate]]


class Choices(NamedTuple):
    """What a calibration chooses. The shifts are `--match_validation`."""

    switches: bool = True
    triplet_threshold: bool = False
    va_shift: bool = False
    shift_categories_from: Sequence[Record] = ()  # the training data, if category shifts are wanted


class Calibrated(NamedTuple):
    fields: dict[str, Any]  # for `config.update`
    predictions: list[list[Quad]]  # for the validation split, under those fields
    uses: Sequence[str] = ()  # the corrections that were made, for the model card
    triplet_scores: Mapping[str, float] = {}  # as `triplet_cf1` and `eng_laptop_triplet_cf1`


def calibrate(proposer: Proposer, config: DimASQPConfig, validation: Sequence[Record], choices: Choices) -> Calibrated:
    """Choose the default profile and each corpus's. A text is predicted under its corpus's. `config` is not changed."""
    untagged = [replace(record, corpus=None) for record in validation]
    pooled = _calibrate_profile(proposer, config.profile(), untagged, choices)
    profiles, predictions = dict(config.profiles), list(pooled.predictions)
    uses, triplet_scores = list(pooled.uses), dict(pooled.triplet_scores)
    for corpus in config.profiles:
        rows = [row for row, record in enumerate(validation) if record.corpus == corpus]
        if not rows:
            continue
        records = [validation[row] for row in rows]
        own_training = [record for record in choices.shift_categories_from if record.corpus == corpus]
        own_choices = choices._replace(shift_categories_from=own_training)
        own = _calibrate_profile(proposer, config.profile(corpus), records, own_choices, pooled.fields)
        profiles[corpus] = profiles[corpus] | own.fields
        uses += own.uses
        triplet_scores |= {f"{corpus}_{name}": cf1 for name, cf1 in own.triplet_scores.items()}
        for row, quads in zip(rows, own.predictions, strict=True):
            predictions[row] = quads
    return Calibrated(pooled.fields | {"profiles": profiles}, predictions, uses, triplet_scores)


def _calibrate_profile(
    proposer: Proposer,
    profile: Profile,
    records: Sequence[Record],
    choices: Choices,
    pooled: Mapping[str, Any] | None = None,
) -> Calibrated:
    """A small corpus takes the `pooled` thresholds. Its implicit switches stay its own, as they follow its labels."""
    loosest = replace(profile, threshold=min(THRESHOLDS[0], profile.threshold))
    proposed = propose(proposer, records, loosest.floor)
    uses = []
    if choices.shift_categories_from:
        shifts = _gainful_category_shifts(proposed, profile, choices.shift_categories_from)
        profile = replace(profile, category_shifts=shifts)
        if shifts:
            uses.append("categories")
    if choices.va_shift and (shift := _va_shift(proposed, profile)):
        profile = replace(profile, va_shift=shift)
        uses.append("va")

    is_small = len(records) < FEWEST_TO_RETUNE
    keeps_settings = is_small and profile.scoring == "opinion"
    if choices.switches and not keeps_settings:
        profile = _choose_switches(proposed, profile)
        if is_small and pooled:
            profile = replace(profile, threshold=pooled["threshold"], triplet_threshold=pooled["triplet_threshold"])
        elif choices.triplet_threshold:
            profile = _choose_triplet_threshold(proposed, profile)

    triplet_scores = {}
    if choices.triplet_threshold:
        triplet_scores["triplet_cf1"] = _cf1(_decode_triplets(proposed, profile), proposed, 2)
    fields = {name: getattr(profile, name) for name in CHOSEN}
    return Calibrated(fields, decode_all(proposed, profile), uses, triplet_scores)


def in_precision(proposer: Proposer, autocast_dtype: torch.dtype | None) -> Proposer:
    return lambda texts, request: proposer(texts, request._replace(autocast_dtype=autocast_dtype))


def propose(proposer: Proposer, records: Sequence[Record], floor: float) -> list[Proposed]:
    """The model is told each record's corpus."""

    def work(share: Sequence[Record]) -> list[list[Candidate]]:
        found = {}
        for corpus in dict.fromkeys(record.corpus for record in share):
            texts = [record.text for record in share if record.corpus == corpus]
            found[corpus] = iter(proposer(texts, Request(floor, corpus)))
        return [next(found[record.corpus]) for record in share]

    return list(zip(records, share_out(work, records), strict=True))


def decode_all(proposed: Sequence[Proposed], profile: Profile) -> list[list[Quad]]:
    """Without the repeats that the official scorer punishes."""
    return [without_repeats(decode(record.text, found, profile)) for record, found in proposed]  # type: ignore[arg-type]


def _decode_triplets(proposed: Sequence[Proposed], profile: Profile) -> list[list[Quad]]:
    return [without_repeats(quads, TERMS) for quads in decode_all(proposed, profile.for_triplets())]


def _cf1(found: Sequence[list[Quad]], proposed: Sequence[Proposed], subtask: Subtask = 3) -> float:
    return score(found, [record.quads or [] for record, _ in proposed], subtask)["cf1"]


def _choose_switches(proposed: Sequence[Proposed], start: Profile) -> Profile:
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


def _choose_triplet_threshold(proposed: Sequence[Proposed], start: Profile) -> Profile:
    """Likewise for subtask 2, under the same implicit switches."""
    merits = _merits(_decode_triplets(proposed, replace(start, triplet_threshold=THRESHOLDS[0])), proposed, 2)
    best = max(THRESHOLDS, key=lambda level: (merits[level], -abs(level - start.threshold)))
    return replace(start, triplet_threshold=best)


def _merits(found: Sequence[list[Quad]], proposed: Sequence[Proposed], subtask: Subtask) -> dict[float, float]:
    """Each threshold's smoothed cF1. `found` are the quads of the lowest, from which a higher one only takes away."""
    curve = []
    for level in THRESHOLDS:
        reaching = [[quad for quad in quads if quad["score"] >= level] for quads in found]
        curve.append(_cf1(reaching, proposed, subtask))
    merits = {}
    for index, level in enumerate(THRESHOLDS):
        nearby = curve[max(index - 2, 0) : index + 3]
        merits[level] = round(fmean([*nearby, curve[index]]), 9)  # its own counts twice
    return merits


def _gainful_category_shifts(
    proposed: Sequence[Proposed], profile: Profile, train: Sequence[Record]
) -> dict[str, float]:
    def best_cf1(shifts: dict[str, float]) -> float:
        best = _choose_switches(proposed, replace(profile, category_shifts=shifts))
        return _cf1(decode_all(proposed, best), proposed)

    names = sorted({name for _, found in proposed for candidate in found for name in candidate.categories})
    shifts = category_shifts(names, train, [record for record, _ in proposed])
    return shifts if best_cf1(shifts) >= best_cf1({}) + SMALLEST_GAIN else {}


def category_shifts(names: Sequence[str], train: Sequence[Record], validation: Sequence[Record]) -> dict[str, float]:
    """What to add to each category's logit: more where validation uses it more often than training would suggest."""
    taught, wanted = _count_categories(train), _count_categories(validation)
    scale = wanted.total() / max(taught.total(), 1)
    shifts = {}
    for name in names:
        ratio = (wanted[name.lower()] + PSEUDO_COUNT) / (scale * taught[name.lower()] + PSEUDO_COUNT)
        shifts[name] = round(STRENGTH * math.log(ratio), 3)
    return shifts


def _count_categories(records: Sequence[Record]) -> Counter[str]:
    return Counter(quad["category"].lower() for record in records for quad in record.quads or [] if "category" in quad)


def _va_shift(proposed: Sequence[Proposed], profile: Profile) -> list[float] | None:
    """Measured under fixed settings, so that calibrating again changes nothing."""
    plain = replace(profile, threshold=VA_THRESHOLD, implicit_aspects=False, implicit_opinions=False, va_shift=None)
    gap = va_gap(decode_all(proposed, plain), [record for record, _ in proposed])
    return [round(part, 2) for part in gap] if gap else None


def va_gap(predictions: Sequence[list[Quad]], validation: Sequence[Record]) -> list[float] | None:
    """The median of gold less predicted valence, and of arousal, over the pairs found, if there are enough."""
    gaps = []
    for quads, record in zip(predictions, validation, strict=True):
        found = _ratings(quads)
        gaps += [
            (valence - found[pair][0], arousal - found[pair][1])
            for pair, (valence, arousal) in _ratings(record.quads or []).items()
            if pair in found
        ]
    return [median(gap) for gap in zip(*gaps, strict=True)] if len(gaps) >= FEWEST_VA_PAIRS else None


def _ratings(quads: Sequence[Quad]) -> dict[Any, tuple[float, float]]:
    return {
        ((quad.get("aspect") or "").lower(), (quad.get("opinion") or "").lower()): (quad["valence"], quad["arousal"])
        for quad in quads
        if "valence" in quad and "arousal" in quad
    }
