"""What training needs to know about a kind of model, and the model that a run starts from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import torch
from datasets import Dataset
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ...data import Quad, Record, Subtask
from ...loading.opening import find_model, load_config, load_tokenizer, reading_model
from ...model.modeling_base import ReviewModel
from ...model.modeling_dimasqp import DimASQPModel
from ...system.errors import InputError
from ..calibration import Calibrated, Choices
from ..first_settings import decide_settings
from ..options import ModelArguments

CHANGEABLE = ("prior_weight", "max_tokens", "parser")  # the other settings shape the layers of a trained model


class Start(NamedTuple):
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    name: str  # without a path
    was_trained: bool  # whether it is a checkpoint rather than an encoder


class Task(ABC):
    """A model and its tokenizer, with the steps that differ between kinds of model."""

    model_class: ClassVar[type[ReviewModel]]
    subtask: ClassVar[Subtask]  # how predictions are scored and written
    metric: ClassVar[str]  # the score that picks the best checkpoint
    label_names: ClassVar[list[str]]
    settings: ClassVar[tuple[str, ...]]  # the config fields that `ModelArguments` may set

    collator: Callable[[list[dict[str, Any]]], dict[str, Any]]
    autocast_dtype: torch.dtype | None = None  # the encoder's reduced precision when it predicts
    can_grow = True  # whether layers may be replaced, which PEFT's wrapper or a ready optimiser would not follow

    def __init__(self, start: Start) -> None:
        self.model, self.tokenizer, self.start_name, self.was_trained = start

    @classmethod
    def load(cls, args: ModelArguments, train: Sequence[Record]) -> Start:
        """The model that the script starts from."""
        return load_start(cls.model_class, str(args.model_name_or_path), given_fields(args, cls.settings))

    def adapt(self, train: Sequence[Record], scored: Sequence[Record], names: Mapping[str, str]) -> None:
        """Settle how the model reads this data. Records that it could not read after training are refused now."""
        decide_settings(self.model.config, self.tokenizer, train)

    def refuse_growth(self, labels: Sequence[str], call: str) -> None:
        if not self.can_grow:
            raise InputError(f"call model.{call}({list(labels)}) before you add an adapter or make an optimiser")

    @abstractmethod
    def learn_labels(self, records: Sequence[Record]) -> None:
        """Make room in the model for the labels of the training data."""

    def begin_training(self, validation: Sequence[Record]) -> None:
        self.forget_shifts()

    def forget_shifts(self) -> None:  # noqa: B027 (the tagger has none)
        """Drop the corrections that were made for weights which are about to change."""

    @abstractmethod
    def encode(self, records: Sequence[Record]) -> Dataset:
        """Features for `collator`, with an `input_ids` column."""

    @abstractmethod
    def predict(self, records: Sequence[Record]) -> list[list[Quad]]:
        """Predictions under the model's settings, in order."""

    def calibrate(self, records: Sequence[Record], choices: Choices) -> Calibrated:
        """The settings that suit these records best. The model is not changed."""
        return Calibrated({}, self.predict(records))


def given_fields(args: ModelArguments, names: Sequence[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def load_start(model_class: type[ReviewModel], name: str, given: dict[str, Any]) -> Start:
    """A trained model, or new heads on an encoder, which may be a quad model's. `given` are fields of its config."""
    source = find_model(name)
    config = load_config(source)
    was_trained = config.model_type == model_class.config_class.model_type
    with reading_model(name):
        if getattr(config, "is_ensemble", False):
            raise InputError("an ensemble cannot be trained; train its members, and run dimasqp ensemble again")
        if was_trained:
            for key in given.keys() - CHANGEABLE:
                if given[key] != getattr(config, key):
                    raise InputError(f"its {key} is {getattr(config, key)}; start from an encoder for {given[key]}")
            model = model_class.from_pretrained(source, dtype="float32", **given)
        elif config.model_type == DimASQPModel.config_class.model_type:
            model = _on_quad_encoder(model_class, source, given)
        else:
            model = model_class.from_encoder(source, **given)
    tokenizer = load_tokenizer(source, model.config)
    return Start(model, tokenizer, Path(name).resolve().name if Path(name).exists() else name, was_trained)


def _on_quad_encoder(model_class: type[ReviewModel], source: str, given: dict[str, Any]) -> ReviewModel:
    """The encoder goes on reading text as it learnt to, and its data's terms still hold."""
    quad_model = DimASQPModel.from_pretrained(source, dtype="float32")
    encoder, learnt = quad_model.encoder, quad_model.config
    uses = ["refit"] if learnt.was_refitted else []
    config = model_class.config_class(
        encoder_config=encoder.config,
        attn_implementation={"encoder_config": encoder.config._attn_implementation},
        lowercase=learnt.lowercase,
        own_pieces=learnt.own_pieces,
        provenance={"terms": learnt.provenance.get("terms", []), "validation_uses": uses},
        **given,
    )
    config.undecided = ["null_token_id"]
    return model_class(config, encoder).train()
