"""Gold and predictions from files, joined by ID, with a warning for whatever makes a score mislead."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from ..data import Quad, Record, Subtask, read_records
from ..data.labelled import missing_terms, warn
from ..data.reading import refuse_repeats
from ..data.values import shown
from ..system.errors import InputError
from ..system.hardware import seldom_collecting
from .breakdown import break_down
from .continuous_f1.scoring import DIMENSIONS, KEY_FIELDS, MissingAspectError, score

logger = logging.getLogger(__name__)

LABELS = {
    3: (*KEY_FIELDS, *DIMENSIONS),
    2: ("aspect", "opinion", *DIMENSIONS),
    1: ("aspect", *DIMENSIONS),
    "terms": ("aspect",),
}
MAY_BE_UNDEFINED = {3: ("va_error", "mae_v", "mae_a"), 1: ("rmse_va", "pcc_v", "pcc_a"), "terms": ()}


@dataclass
class Side:
    """The gold file or a file of predictions."""

    path: str | Path
    records: dict[str, Record]
    failed: dict[str, str]  # the IDs of rows that hold an error instead of labels, each with its message

    def quads(self, ids: Iterable[str] | None = None) -> list[list[Quad]]:
        rows = self.records.values() if ids is None else map(self.records.get, ids)
        return [record.quads or [] if record else [] for record in rows]

    @cached_property
    def counts(self) -> tuple[int, Counter[str]]:
        """How many quads there are, and how many have each label."""
        quads = list(chain.from_iterable(self.quads()))
        return len(quads), Counter(chain.from_iterable(quads))


def read_side(path: str | Path) -> Side:
    records = list(read_records(path, require_text=False))
    bare = [record for record in records if record.quads is None and not record.error]
    if bare and len(bare) == len(records):
        raise InputError(f"{path}: the file has no labels, only texts")
    if bare:
        raise InputError(f'{bare[0].source}: no labels; write "Quadruplet": [] for a text that holds no opinion')
    unique = refuse_repeats(record if record.quads else replace(record, quads=[]) for record in records)
    warn(path, "VAs outside [1, 9]", list(stray_va(records)))
    failed = {record.id: f"{record.source}: {record.error}" for record in records if record.error and not record.quads}
    return Side(path, {record.id: record for record in unique}, failed)


def stray_va(records: list[Record]) -> Iterator[str]:
    """Unlike training, scoring keeps these values, as the official script does."""
    for record in records:
        for quad in record.quads or []:
            valence, arousal = quad.get("valence", 5), quad.get("arousal", 5)
            if not (1 <= valence <= 9 and 1 <= arousal <= 9):
                strays = [f"{value:g}" for value in (valence, arousal) if not 1 <= value <= 9]
                yield f"{record.source}: the VA value {' and '.join(strays)} is outside [1, 9]"


def read_gold(path: str | Path, subtask: Subtask) -> Side:
    return check_gold(read_side(path), subtask)


def implied_subtask(gold: Side) -> Subtask:
    """Gold that rates aspects and labels nothing else is subtask 1's. Subtask 3's rules also serve triplets."""
    _, having = gold.counts
    is_rated = all(having[label] for label in LABELS[1])
    if is_rated and not having["opinion"] + having["category"]:
        logger.info("%s: only aspects and their VA are labelled, so this is scored as --subtask 1", gold.path)
        return 1
    return 3


def check_gold(gold: Side, subtask: Subtask) -> Side:
    path = gold.path
    total, having = gold.counts
    if not total:
        raise InputError(f"{path}: the file has no labels to score against")
    for label in LABELS[subtask]:
        if not (labelled := having[label]) and subtask in (1, "terms"):
            raise InputError(f"{path}: the file has no {label} labels, which --subtask {subtask} needs")
        if labelled < total:
            effect = "a match gets full credit for it" if label in DIMENSIONS and subtask != 1 else "it is not judged"
            logger.warning("%s: %d of %d gold quads have no %s, so %s", path, total - labelled, total, label, effect)
    if subtask in (2, 3) and not having["opinion"] + having["category"]:
        logger.warning("%s: only aspects are labelled; you may want --subtask 1 or --subtask terms", path)
    warn(path, "rows left out because they are marked as errors", list(gold.failed.values()))
    with_text = [record for record in gold.records.values() if record.text]
    warn(path, "terms that are not in their text", list(missing_terms(with_text)))
    gold.records = {key: record for key, record in gold.records.items() if key not in gold.failed}
    return gold


def read_predictions(path: str | Path, gold: Side, subtask: Subtask) -> Side:
    predicted = read_side(path)
    predicted.records = {key: record for key, record in predicted.records.items() if key not in gold.failed}
    warn(path, "rows marked as errors, scored as empty", list(predicted.failed.values()))
    (total, having), (_, in_gold) = predicted.counts, gold.counts
    if lacking := [label for label in LABELS[subtask] if having[label] < total and in_gold[label]]:
        message = "%s: predictions that lack %s earn nothing under --subtask %s where gold has it"
        logger.warning(message, path, " or ".join(lacking), subtask)
    return predicted


def differ(one: Record, other: Record) -> bool:
    """Whether their texts do, in more than spacing."""
    return one.text != other.text and one.text.split() != other.text.split()


def mismatches(gold: Side, predicted: Side) -> dict[str, list[str]]:
    """The rows on which two files disagree about what is being scored, by kind."""

    def alone(side: Side, other: Side) -> list[str]:
        rows = (record for key, record in side.records.items() if key not in other.records)
        return [f"{record.source}: the ID {shown(record.id)} is not in {other.path}" for record in rows]

    return {
        "gold IDs without a prediction": alone(gold, predicted),
        "IDs that are not in the gold file": alone(predicted, gold),
        "IDs whose text differs from the gold file's": [
            f"{record.source}: the ID {shown(key)} has another text in {gold.path}"
            for key, record in predicted.records.items()
            if record.text and (truth := gold.records.get(key)) and truth.text.strip() and differ(truth, record)
        ],
    }


def refuse_shifted_ids(gold: Side, predicted: Side) -> None:
    """Where IDs are row numbers, one row more or less would pair every later text with another's labels."""
    gold_ids = {record.text: key for key, record in gold.records.items() if record.text}
    for key, record in predicted.records.items():
        if key in gold.records and record.text in gold_ids and differ(gold.records[key], record):
            raise InputError(
                f"{record.source}: this text has the ID {shown(key)} here, and {shown(gold_ids[record.text])} in "
                f"{gold.path}; rows are joined by ID"
            )


@seldom_collecting()
def score_files(
    gold_path: str | Path, predictions_path: str | Path, subtask: Subtask | None, details: bool
) -> dict[str, Any]:
    """The scores, with `None` for an undefined one. An ID on one side only has an empty list on the other."""
    gold = read_side(gold_path)
    subtask = subtask or implied_subtask(gold)
    if details and subtask not in (2, 3):
        raise InputError("--details splits the loss of cF1, so it needs --subtask 2 or 3")
    check_gold(gold, subtask)
    predicted = read_predictions(predictions_path, gold, subtask)
    refuse_shifted_ids(gold, predicted)
    for kind, messages in mismatches(gold, predicted).items():
        warn(predictions_path, kind, messages)
    records = predicted.records | gold.records
    rows = predicted.quads(records), gold.quads(records)
    try:
        scores: dict[str, Any] = score(*rows, subtask)
    except MissingAspectError as error:
        record = list(records.values())[error.row]
        raise InputError(
            f"{predictions_path}: no VA for the aspect {shown(error.aspect)} of ID {shown(record.id)} "
            f"({record.source}); subtask 1 needs one for every gold aspect"
        ) from None
    scores |= {name: scores.get(name) for name in MAY_BE_UNDEFINED[3 if subtask == 2 else subtask]}
    if details:
        texts = [record.text or predicted.records.get(key, record).text for key, record in records.items()]
        scores["details"] = break_down(*rows, texts, int(subtask))
    return scores
