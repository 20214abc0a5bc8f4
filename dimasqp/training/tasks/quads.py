"""Training the quad model."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from datasets import Dataset

from ...data import Quad, Record, Subtask
from ...loading.head_code import run_head_file
from ...model.modeling_dimasqp import DimASQPModel
from ...model.proposers import Proposer
from ...model.text_categories import labels_of
from ...system.errors import InputError
from ..calibration import FEWEST_TO_RETUNE, Calibrated, Choices, calibrate, decode_all, in_precision, propose
from ..features import LABEL_NAMES, DimASQPCollator, categories_in, to_features, unknown_categories
from ..first_settings import decide_settings, still_unlabelled
from ..options import ModelArguments
from .base import Start, Task

logger = logging.getLogger(__name__)

CAUTIOUS = {"threshold": 0.5, "implicit_aspects": False, "implicit_opinions": False}
# Two ways of labelling, the user's and the general corpus's, share an opinion's score between them.
FURTHER_THRESHOLD = 0.3


class QuadTask(Task):
    model_class = DimASQPModel
    subtask: ClassVar[Subtask] = 3
    metric = "cf1"
    label_names = LABEL_NAMES
    settings = ("va_head", "extractor", "category_head", "prior_weight", "max_tokens")
    keeps_switches = False  # whether the decoding settings will not be chosen anew

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.collator = DimASQPCollator(self.tokenizer, self.model.config)

    @property
    def is_general(self) -> bool:
        """Whether it is a general model, or was trained from one."""
        return self.was_trained and self.model.config.reads_names and self.model.config.scoring == "opinion"

    @classmethod
    def load(cls, args: ModelArguments, train: Sequence[Record]) -> Start:
        run_head_file(args.va_head_file)
        return super().load(args, train)

    def adapt(self, train: Sequence[Record], scored: Sequence[Record], names: Mapping[str, str]) -> None:
        config = self.model.config
        decide_settings(config, self.tokenizer, train, **CAUTIOUS)
        if not config.own_pieces:
            self.model.splitter = None
        config.default_profile = None
        if config.scoring != "opinion":
            config.scoring = "quad" if self.subtask == 3 else "pair"
        if config.reads_names:
            self._take_names(dict(names), train)
        elif names:
            logger.warning("--categories is ignored, since this model's category head does not read names.")

    def _add_categories(self, records: Sequence[Record]) -> None:
        config = self.model.config
        if config.reads_names:  # which has no weights for any one category
            spellings = {name.lower(): name for name in config.categories}
            for name in categories_in(records):
                spellings.setdefault(name.lower(), name)
            config.categories = labels_of(spellings.values())
        elif new := unknown_categories(records, config):
            self.refuse_growth(new, "add_categories")
            self.model.add_categories(new)

    def _take_names(self, described: dict[str, str], train: Sequence[Record]) -> None:
        """The user's names replace the model's default list, unless the labels mostly come from that list."""
        config = self.model.config
        used = categories_in(train)
        known = {name.lower() for name in config.categories}
        if described or sum(name.lower() in known for name in used) < 0.8 * len(used):
            config.categories, config.descriptions = list(described), described
            for profile in config.profiles.values():
                profile.pop("categories", None)
        self._add_categories(train)
        if len(config.categories) < 2:
            raise InputError("the names head needs a category besides other: label some, or give --categories")

    def learn_labels(self, records: Sequence[Record]) -> None:
        config = self.model.config
        known = set(config.categories)
        self._add_categories(records)
        if self.was_trained and (new := [name for name in config.categories if name not in known]):
            logger.info("New categories: %s", ", ".join(new))
        spelling = {name.lower(): name for name in config.categories}
        for corpus in dict.fromkeys(record.corpus for record in records if record.corpus):
            own = categories_in([record for record in records if record.corpus == corpus])
            profile = config.profiles.setdefault(corpus, {})
            if listed := {*profile.get("categories", []), *(spelling[name.lower()] for name in own)}:
                profile["categories"] = sorted(listed)

        quads = [quad for record in records for quad in record.quads or []]
        config.unlabelled = still_unlabelled(config.unlabelled, quads)
        if halves := sum("arousal" in quad and "valence" not in quad for quad in quads):
            logger.warning("Quads with an arousal but no valence, whose arousal is left out of the loss: %d", halves)

    def begin_training(self, validation: Sequence[Record]) -> None:
        super().begin_training(validation)
        self.keeps_switches = self.is_general and len(validation) < FEWEST_TO_RETUNE
        if self.keeps_switches:
            self.model.config.threshold = min(self.model.config.threshold, FURTHER_THRESHOLD)

    def forget_shifts(self) -> None:
        """The default `va_shift` stays, since the model takes it off its targets."""
        self.model.config.category_shifts = {}
        for profile in self.model.config.profiles.values():
            profile.pop("category_shifts", None)
            profile.pop("va_shift", None)

    def encode(self, records: Sequence[Record]) -> Dataset:
        if self.keeps_switches and not self.model.config.implicit_opinions:
            records = list(map(_with_open_opinions, records))
        return to_features(records, self.tokenizer, self.model.config)

    def proposer(self) -> Proposer:
        return in_precision(self.model.eval().proposer(self.tokenizer), self.autocast_dtype)

    def predict(self, records: Sequence[Record]) -> list[list[Quad]]:
        """Each record under its corpus's profile, if the model has one."""
        config = self.model.config
        profiles = {corpus: config.profile(corpus) for corpus in (None, *config.profiles)}
        records = [record if record.corpus in profiles else replace(record, corpus=None) for record in records]
        proposed = propose(self.proposer(), records, min(profile.floor for profile in profiles.values()))
        return [decode_all([(record, found)], profiles[record.corpus])[0] for record, found in proposed]

    def calibrate(self, records: Sequence[Record], choices: Choices) -> Calibrated:
        return calibrate(self.proposer(), self.model.config, records, choices)


def _with_open_opinions(record: Record) -> Record:
    """An implicit opinion becomes one that is not labelled, since a model that gives none would learn to be silent."""
    quads = [quad.copy() for quad in record.quads or []]
    for quad in quads:
        if not quad.get("opinion"):
            quad.pop("opinion", None)
    return replace(record, quads=quads) if quads else record


class TripletTask(QuadTask):
    """Its records come without categories, and its scores leave them out."""

    subtask = 2
