"""What the training script needs to know about a kind of model."""

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from accelerate import PartialState
from accelerate.utils import gather_object
from datasets import Dataset
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ..data import Quad, Record
from ..errors import InputError
from ..evaluation.scoring import score
from ..loading import load_config, load_tokenizer, reading_model
from ..model.modeling_base import ReviewModel
from .arguments import ModelArguments

logger = logging.getLogger(__name__)


class Task(ABC):
    """A model and its tokenizer, with the steps that differ between kinds of model."""

    model_class: ClassVar[type[ReviewModel]]
    subtask: ClassVar[int | str]  # how predictions are scored and written
    metric: ClassVar[str]  # the score that picks the best checkpoint
    label_names: ClassVar[list[str]]
    settings: ClassVar[tuple[str, ...]]  # the config fields that flags may set
    fixed: ClassVar[tuple[str, ...]]  # those of them that a trained model cannot change

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    collator: Callable[[list[dict[str, Any]]], dict[str, Any]]
    was_trained: bool  # whether it started from a checkpoint rather than an encoder
    start: str  # what it started from, without a path

    def __init__(self, args: ModelArguments, train: Sequence[Record]) -> None:
        name, given = str(args.model_name_or_path), self.given(args)
        config = load_config(name)
        self.was_trained = config.model_type == self.model_class.config_class.model_type
        self.start = Path(name).resolve().name if Path(name).exists() else name
        with reading_model(name):
            if self.was_trained:
                for key in given.keys() & self.fixed:
                    if given[key] != getattr(config, key):
                        raise InputError(f"its {key} is {getattr(config, key)}; start from an encoder for {given[key]}")
                self.model = self.model_class.from_pretrained(name, dtype="float32", **given)
            else:
                self.model = self.model_class.from_encoder(name, **self.defaults(args, train) | given)
        self.tokenizer = load_tokenizer(name, self.model.config)
        if not self.was_trained and "roberta" in config.model_type and given.get("extractor") != "one_asqp":
            # In pretraining, what followed a special token began a document: no space before it in RoBERTa, always
            # one in XLM-R. They take any other first word for noise, but read it well after a quotation mark.
            # One-ASQP keeps its authors' `[SEP]`.
            self.model.config.null_token_id = self.tokenizer('"', add_special_tokens=False)["input_ids"][-1]

    def given(self, args: ModelArguments) -> dict[str, Any]:
        return {key: value for key in self.settings if (value := getattr(args, key)) is not None}

    def defaults(self, args: ModelArguments, train: Sequence[Record]) -> dict[str, Any]:
        """The config fields that a fresh model takes from its data. One that sees next to no capitals gets none."""
        text = "".join(record.text for record in train)
        return {"lowercase": sum(map(str.isupper, text)) < 0.002 * sum(map(str.islower, text))}

    def check(self, records: Sequence[Record]) -> None:  # noqa: B027 (any text suits the quad model)
        """Refuse, before training, records that the model could not read after it."""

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


def warn_left_out(what: str, lost: Sequence[tuple[Record, str]]) -> None:
    """One warning for each reason."""
    for reason, count in Counter(reason for _, reason in lost).items():
        first = next(record for record, why in lost if why == reason)
        logger.warning(
            "%s left out of the loss because %s: %d (first: %s)", what, reason, count, first.source or first.id
        )
