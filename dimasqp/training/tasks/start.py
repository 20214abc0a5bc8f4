"""The model that a run starts from: a trained one, or an encoder, perhaps a quad model's, under new heads."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ...data import Record
from ...loading.opening import find_model, load_config, load_tokenizer, reading_model
from ...model.modeling_base import ReviewModel
from ...model.modeling_dimasqp import DimASQPModel
from ...system.errors import InputError


class Start(NamedTuple):
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    name: str  # without a path
    was_trained: bool  # whether it is a checkpoint rather than an encoder


def load_start(
    model_class: type[ReviewModel], name: str, defaults: dict[str, Any], given: dict[str, Any], fixed: Sequence[str]
) -> Start:
    """`defaults` are config fields for a new model, and `given` the user's. A trained one cannot change the `fixed`."""
    source = find_model(name)
    config = load_config(source)
    was_trained = config.model_type == model_class.config_class.model_type
    with reading_model(name):
        if config.model_type.endswith("-ensemble"):
            raise InputError("an ensemble cannot be trained; train its members, and run dimasqp ensemble again")
        if was_trained:
            for key in given.keys() & fixed:
                if given[key] != getattr(config, key):
                    raise InputError(f"its {key} is {getattr(config, key)}; start from an encoder for {given[key]}")
            model = model_class.from_pretrained(source, dtype="float32", **given)
        elif config.model_type == DimASQPModel.config_class.model_type:
            model = _on_quad_encoder(model_class, source, given)
        else:
            model = model_class.from_encoder(source, **defaults | given)
    tokenizer = load_tokenizer(source, model.config)
    if not was_trained and "roberta" in config.model_type and given.get("extractor") != "one_asqp":
        # In pretraining, what followed a special token began a document: no space before it in RoBERTa, always one in
        # XLM-R. They take any other first word for noise, but read it well after a quotation mark. One-ASQP keeps its
        # authors' `[SEP]`.
        model.config.null_token_id = tokenizer('"', add_special_tokens=False)["input_ids"][-1]
    return Start(model, tokenizer, Path(name).resolve().name if Path(name).exists() else name, was_trained)


def _on_quad_encoder(model_class: type[ReviewModel], source: str, given: dict[str, Any]) -> ReviewModel:
    """The encoder goes on reading text as it learnt to, and its data's terms still hold."""
    quad_model = DimASQPModel.from_pretrained(source, dtype="float32")
    encoder, learnt = quad_model.encoder, quad_model.config
    was_refitted = "refit" in learnt.provenance.get("validation_uses", [])
    config = model_class.config_class(
        encoder_config=encoder.config,
        attn_implementation={"encoder_config": encoder.config._attn_implementation},
        lowercase=learnt.lowercase,
        own_pieces=learnt.own_pieces,
        provenance={"terms": learnt.provenance.get("terms", []), "validation_uses": ["refit"] if was_refitted else []},
        **given,
    )
    return model_class(config, encoder).train()


def lacks_capitals(records: Sequence[Record]) -> bool:
    """A model that sees next to no capitals in training should see none later."""
    text = "".join(record.text for record in records)
    return sum(map(str.isupper, text)) < 0.002 * sum(map(str.islower, text))


def is_tokenised(records: Sequence[Record]) -> bool:
    """Whether most stops stand apart, as in `it ' s cold .`. Reading word by word makes other text look the same."""
    text = "\n".join(record.text for record in records)
    return len(re.findall(r"\w [.,!?]", text)) > len(re.findall(r"\w[.,!?。，、！]", text))
