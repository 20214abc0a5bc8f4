"""What the training script needs to know about a kind of model."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from accelerate import PartialState
from accelerate.utils import gather_object
from datasets import Dataset
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ..data import Quad, Record
from ..evaluation.scoring import score


class Task(ABC):
    """A model and its tokenizer, with the steps that differ between kinds of model."""

    subtask: ClassVar[int | str]  # how predictions are scored and written
    metric: ClassVar[str]  # the score that picks the best checkpoint
    label_names: ClassVar[list[str]]
    settings: ClassVar[tuple[str, ...]]  # the config fields that flags may set

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    collator: Callable[[list[dict[str, Any]]], dict[str, Any]]
    was_trained: bool  # whether it started from a checkpoint rather than an encoder

    @abstractmethod
    def learn_labels(self, records: Sequence[Record]) -> None:
        """Make room in the model for the labels of the training data."""

    @abstractmethod
    def encode(self, records: Sequence[Record]) -> Dataset:
        """Features for `collator`, with an `input_ids` column."""

    @abstractmethod
    def analyse(self, records: Sequence[Record], **settings: Any) -> list[list[Quad]]:
        """This process's predictions."""

    def calibrate(self, records: Sequence[Record]) -> tuple[dict[str, Any], dict[str, float]]:
        """The config fields that score best on these records, and their scores."""
        return {}, self.score(self.predict(records), records)

    def predict(self, records: Sequence[Record], **settings: Any) -> list[list[Quad]]:
        """Predictions in order. Each process makes a share of them, and all get the whole."""
        self.model.eval()
        state = PartialState()
        first, last = (len(records) * (state.process_index + end) // state.num_processes for end in (0, 1))
        return gather_object(self.analyse(records[first:last], **settings))

    def score(self, predictions: Sequence[list[Quad]], records: Sequence[Record]) -> dict[str, float]:
        return score(predictions, [record.quads or [] for record in records], self.subtask)
