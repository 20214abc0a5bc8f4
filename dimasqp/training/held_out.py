"""Which validation and test texts are new to a model. Only those may give it a score."""

import logging
import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..data import Record
from ..data.splits import Splits, text_key, text_keys
from ..model.card_metadata import ON_TRAINING_DATA
from ..system.errors import InputError

logger = logging.getLogger(__name__)

TRAINED_TEXTS = "_trained_texts.txt"  # the `text_key` of each, a line apiece
FEWEST_TO_SPLIT = 20
CHANCE_OVERLAP = 0.1  # official splits share up to 3% of their texts


class HeldOut(NamedTuple):
    train: list[Record]
    validation: list[Record]  # what the settings are chosen on
    note: str  # what that is, for the card

    @property
    def is_new(self) -> bool:
        return self.note != ON_TRAINING_DATA


def write_trained_texts(folder: Path, keys: Iterable[str]) -> None:
    (folder / TRAINED_TEXTS).write_text("".join(f"{key}\n" for key in sorted(keys)), encoding="ascii")


def read_trained_texts(model: str, provenance: dict[str, Any], splits: Splits, subtask: int | None) -> set[str]:
    """Those of a model and its forerunners. Without their list, a refit is taken to have seen what it may have."""
    folder = Path(model).parent if Path(model).name.startswith("checkpoint-") else Path(model)
    if (folder / TRAINED_TEXTS).is_file():
        return set((folder / TRAINED_TEXTS).read_text(encoding="ascii", errors="replace").split())
    if "refit" not in provenance.get("validation_uses", []):
        return set()
    if provenance.get("dataset"):
        is_same_subtask = (provenance.get("subtask") == 1) == (subtask == 1)
        if not (is_same_subtask and "validation" in splits.published):
            return set()
    return text_keys(splits.get("validation") or splits["train"])


def new_texts(splits: Splits, split: str, seen: set[str]) -> list[Record]:
    """Those of a split that are not among the `seen`. An official split is new as a whole, or not at all."""
    records = splits.get(split, [])
    if not seen:
        return records
    if split in splits.published:
        published_overlap = text_keys(splits["train"]) if "train" in splits.published else set()
        leaked = (text_keys(records) & seen) - published_overlap
        return records if len(leaked) <= CHANCE_OVERLAP * len(records) else []
    new = [record for record in records if text_key(record.text) not in seen]
    if 0 < len(new) < len(records):
        logger.warning("Texts left out of the %s split, as already trained on: %d", split, len(records) - len(new))
    return new


def new_test_texts(splits: Splits, seen: set[str]) -> list[Record]:
    """Texts without labels get no score, so any may be predicted."""
    test = splits.get("test", [])
    if not any(record.quads for record in test):
        return test
    if not (new := new_texts(splits, "test", seen)):
        raise InputError("the model was trained on the test split's texts; give another, or --do_predict false")
    return new


def hold_out(splits: Splits, seen: set[str]) -> HeldOut:
    if "validation" not in splits:
        return cut_validation(splits["train"], seen)
    if new := new_texts(splits, "validation", seen):
        return HeldOut(splits["train"], new, "the validation split")
    logger.warning("The model was trained on the validation split's texts, so there is no validation score.")
    return HeldOut(splits["train"], splits["validation"], ON_TRAINING_DATA)


def cut_validation(records: list[Record], seen: set[str]) -> HeldOut:
    """Hold out a tenth of the distinct texts, the same for every seed."""
    keys = list(dict.fromkeys(map(text_key, sorted(record.text for record in records))))
    count = len(keys) // 10 if len(keys) >= FEWEST_TO_SPLIT else 0
    held = set(random.Random(0).sample(keys, count))
    if held & seen:  # half of the new texts, at least, are to be learnt
        new = [key for key in keys if key not in seen]
        held = set(random.Random(0).sample(new, min(count, len(new) // 2)))
    if len(held) < FEWEST_TO_SPLIT // 10:
        logger.warning("There are too few new texts to hold some out, so there is no validation score.")
        return HeldOut(records, records, ON_TRAINING_DATA)
    logger.info("Holding out %d of %d texts for validation.", len(held), len(keys))
    train = [record for record in records if text_key(record.text) not in held]
    validation = [record for record in records if text_key(record.text) in held]
    return HeldOut(train, validation, "a held-out tenth of the training data")


def refit_texts(splits: Splits, validation: Sequence[Record]) -> list[Record]:
    """The validation texts that a refit may learn."""
    return list(validation) if {"validation", "test"} <= splits.published else splits.apart(validation, ["test"])
