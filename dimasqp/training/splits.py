"""The texts that a run learns, and those that it scores. Only a text that is new to a model may give it a score."""

import logging
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ..data import Record, Subtask, load_splits
from ..data.corpora import CORPORA, corpus_names, is_published
from ..data.dataset_reading import named_splits, to_records
from ..data.files import read_options
from ..data.splits import Splits, text_key, text_keys, with_labels
from ..loading.opening import find_model, load_config
from ..model.card_metadata import ON_TRAINING_DATA
from ..model.modeling_base import TRAINED_TEXTS, ReviewModel
from ..model.settings import Provenance
from ..system.errors import InputError
from .arguments import RunArguments
from .options import DataArguments, ModelArguments

logger = logging.getLogger(__name__)

FEWEST_TO_SPLIT = 20
CHANCE_OVERLAP = 0.1  # official splits share up to 3% of their texts


class HeldOut(NamedTuple):
    train: list[Record]
    validation: list[Record]  # what the settings are chosen on
    note: str  # what that is, for the card

    @property
    def is_new(self) -> bool:
        return self.note != ON_TRAINING_DATA


@dataclass
class RunData:
    labelled: list[Record]  # the training split as it was given, before any of it was held out
    held: HeldOut
    has_own_validation: bool
    test: list[Record]
    refit: list[Record]  # the validation texts that the refit learns, if there is one
    seen: set[str]  # the texts that the starting model has learnt

    def for_trial(self) -> "RunData":
        """A search of settings must not see the test split, nor learn the validation split."""
        return replace(self, test=[], refit=[])


def read_data(model_args: ModelArguments, data_args: DataArguments, args: RunArguments) -> RunData:
    """The script's."""
    with args.main_process_first():
        splits = read_splits(data_args, args.do_predict)
        quad_validation = read_quad_validation(data_args) if args.refit_on_quads else []
    seen: set[str] = set()
    if not model_args.word_vectors:
        start = find_model(str(model_args.model_name_or_path))
        provenance = getattr(load_config(start), "provenance", Provenance())  # an encoder has none
        seen = read_trained_texts(start, provenance, splits, data_args.subtask)
    return arrange(splits, seen, data_args.subtask, args.train_on_validation, quad_validation)


def gather_splits(train: Any, validation: Any, test: Any) -> Splits:
    """A trainer's data sets, checked and kept apart as the script's files are. `train` may hold all three."""
    if train is None:
        return Splits()
    given = named_splits(train, "train_dataset") if isinstance(train, Mapping) else {"train": train}
    given |= {role: split for role, split in (("validation", validation), ("test", test)) if split is not None}
    splits = Splits({role: read_split(split, role) for role, split in given.items()})
    splits.published = frozenset(role for role, records in splits.items() if is_published(records))
    splits.separate()
    return splits


def read_split(split: Any, role: str) -> list[Record]:
    name = f"the {role} split"
    if "window_ids" in (getattr(split, "column_names", None) or ()):
        raise InputError(f"{name}: give DimASQPTrainer the texts and quads, as they were before encode_dataset")
    return with_labels(role, to_records(split, name), name)


def arrange(
    splits: Splits, seen: set[str], subtask: Subtask | None, refits: bool, more_to_refit: Sequence[Record] = ()
) -> RunData:
    if subtask == 2:
        drop_categories(splits)
    test, held = new_test_texts(splits, seen), hold_out(splits, seen)
    refit = []
    if refits:
        refit = [*splits.get("validation", held.validation), *more_to_refit]
        if not {"validation", "test"} <= splits.published:
            refit = splits.apart(refit, ["test"])
    return RunData(splits["train"], held, "validation" in splits, test, refit, seen)


def read_splits(args: DataArguments, with_test: bool) -> Splits:
    splits = load_splits(
        args.dataset_name,
        data_dir=args.data_dir,
        train_file=args.train_file,
        validation_file=args.validation_file,
        test_file=args.test_file,
        file_options=read_options(args),
        splits=["train", "validation", "test"] if with_test else ["train", "validation"],
        subtask=args.subtask or 3,
    )
    if args.subtask == 2:
        drop_categories(splits)
    return splits


def drop_categories(splits: Splits) -> None:
    for quad in (quad for records in splits.values() for record in records for quad in record.quads or []):
        quad.pop("category", None)


def read_quad_validation(args: DataArguments) -> list[Record]:
    """Subtask 3's validation splits, whose texts are not those of subtask 1's."""
    names = corpus_names(args.dataset_name)
    with_quads = [name for name in names if CORPORA[name].subtasks == (1, 2, 3)]
    if args.subtask != 1 or not with_quads:
        raise InputError("--refit_on_quads needs --subtask 1 and a --dataset_name that also has subtask 3")
    records = []
    for name in with_quads:
        validation = load_splits(name, data_dir=args.data_dir, splits=["validation"], subtask=3)["validation"]
        records += [replace(record, corpus=name) for record in validation] if len(names) > 1 else validation
    return records


def trained_texts_of(model: ReviewModel, splits: Splits, subtask: Subtask) -> set[str]:
    """Those that it had learnt when it was loaded, and since."""
    source = model.name_or_path
    earlier = read_trained_texts(source, model.config.provenance, splits, subtask) if source else set()
    return earlier | model.trained_texts


def count_learnt(model: ReviewModel, records: Sequence[Record]) -> int:
    """The few texts that official splits share do not count."""
    seen = model.trained_texts | (listed_texts(model.name_or_path) if model.name_or_path else set())
    count = sum(text_key(record.text) in seen for record in records)
    return 0 if count <= CHANCE_OVERLAP * len(records) and is_published(records) else count


def listed_texts(model: str) -> set[str]:
    folder = Path(model).parent if Path(model).name.startswith("checkpoint-") else Path(model)
    path = folder / TRAINED_TEXTS
    return set(path.read_text(encoding="ascii", errors="replace").split()) if path.is_file() else set()


def read_trained_texts(model: str, provenance: Provenance, splits: Splits, subtask: Subtask | None) -> set[str]:
    """Those that a model has ever learnt. Without their list, a refit is taken to have seen what it may have."""
    if listed := listed_texts(model):
        return listed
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
