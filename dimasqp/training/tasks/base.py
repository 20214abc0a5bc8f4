"""What the training script needs to know about a kind of model."""

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import torch
from datasets import Dataset

from ...data import Quad, Record, Subtask
from ...model.modeling_base import ReviewModel
from ..arguments import ModelArguments
from ..calibration import Calibration
from .start import Start, lacks_capitals, load_start

logger = logging.getLogger(__name__)


class Task(ABC):
    """A model and its tokenizer, with the steps that differ between kinds of model."""

    model_class: ClassVar[type[ReviewModel]]
    subtask: ClassVar[Subtask]  # how predictions are scored and written
    metric: ClassVar[str]  # the score that picks the best checkpoint
    label_names: ClassVar[list[str]]
    settings: ClassVar[tuple[str, ...]]  # the config fields that flags may set
    fixed: ClassVar[tuple[str, ...]]  # those of them that a trained model cannot change

    collator: Callable[[list[dict[str, Any]]], dict[str, Any]]
    autocast_dtype: torch.dtype | None = None  # the encoder's reduced precision when it predicts

    def __init__(self, args: ModelArguments, train: Sequence[Record]) -> None:
        self.model, self.tokenizer, self.start, self.was_trained = self.load(args, train)

    def load(self, args: ModelArguments, train: Sequence[Record]) -> Start:
        name = str(args.model_name_or_path)
        return load_start(self.model_class, name, self.defaults(train), self.given(args), self.fixed)

    def given(self, args: ModelArguments) -> dict[str, Any]:
        return {key: value for key in self.settings if (value := getattr(args, key)) is not None}

    def defaults(self, train: Sequence[Record]) -> dict[str, Any]:
        """The config fields that a fresh model takes from its data."""
        return {"lowercase": lacks_capitals(train)}

    def describe(self) -> dict[str, Any]:
        """The model's part of what makes two runs the same."""
        settings = {name: getattr(self.model.config, name) for name in self.settings}
        return {"encoder": self.start} | self.own_subtask() | settings

    def own_subtask(self) -> dict[str, Any]:
        """What a model records if it was trained for one of the two lesser subtasks."""
        return {"subtask": self.subtask} if self.subtask in (1, 2) else {}

    def check(self, records: Sequence[Record]) -> None:  # noqa: B027 (any text suits the quad model)
        """Refuse, before training, records that the model could not read after it."""

    def forget_shifts(self) -> None:  # noqa: B027 (the tagger has none)
        """Drop the corrections that were made for weights which are about to change."""

    @abstractmethod
    def learn_labels(self, records: Sequence[Record]) -> None:
        """Make room in the model for the labels of the training data."""

    @abstractmethod
    def encode(self, records: Sequence[Record]) -> Dataset:
        """Features for `collator`, with an `input_ids` column."""

    @abstractmethod
    def predict(self, records: Sequence[Record]) -> list[list[Quad]]:
        """Predictions under the model's settings, in order."""

    def calibrate(self, records: Sequence[Record], calibration: Calibration, keep: bool = True) -> list[list[Quad]]:
        """Predictions under the settings that suit these records best, which the model may `keep`."""
        return self.predict(records)

    def rehearsal(self, records: Sequence[Record]) -> list[Record]:
        """Training texts as a refit should see them, beside the validation split."""
        return list(records)

    def correct_after_refit(self, validation: Sequence[Record]) -> None:
        self.calibrate(validation, Calibration(shift_va=True, choose_switches=False))


def warn_left_out(what: str, lost: Sequence[tuple[Record, str]]) -> None:
    """One warning for each reason."""
    for reason, count in Counter(reason for _, reason in lost).items():
        first = next(record for record, why in lost if why == reason)
        logger.warning(
            "%s left out of the loss because %s: %d (first: %s)", what, reason, count, first.source or first.id
        )
