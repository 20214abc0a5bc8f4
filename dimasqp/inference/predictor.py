"""Records in, records with predictions out, a bounded chunk at a time."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import torch
from transformers import AutoModel

from ..data import Record
from ..errors import InputError
from ..hardware import has_fast_bf16
from ..loading import load_config, load_tokenizer, reading_model
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.pipeline_base import chunks
from ..model.pipeline_dimasqp import DimASQPPipeline

MAX_CHARACTERS = 100_000


class Predictor:
    """A model, loaded for one subtask. `settings` are those that the pipeline takes."""

    def __init__(self, name: str, subtask: str = "3", precision: str = "auto", **settings: Any) -> None:
        config = load_config(name)
        with reading_model(name):
            if not isinstance(config, DimASQPConfig):
                raise InputError(f"it is a {config.model_type} model; train a dimasqp model from it with dimasqp train")
            if subtask == "1" and "va" in config.unlabelled:
                raise InputError("it was trained without valence and arousal labels, which subtask 1 needs")
            model = AutoModel.from_pretrained(name, config=config, dtype=torch.float32)
        self.pipeline = DimASQPPipeline(model, load_tokenizer(name, config))
        self.subtask = subtask
        self.settings = {key: value for key, value in settings.items() if value is not None}
        self.device = self.pipeline.device.type
        self.precision = precision if precision != "auto" else "bf16" if has_fast_bf16(self.device) else "fp32"

    def fingerprint(self) -> str:
        """Differs for another model, even one in the same folder."""
        model = self.pipeline.model
        digest = hashlib.sha256(model.config.to_json_string().encode())
        for weights in model.state_dict().values():
            digest.update(weights.cpu().contiguous().numpy())
        return digest.hexdigest()

    def __call__(self, records: Iterable[Record]) -> Iterator[list[Record]]:
        for chunk in chunks(records, lambda record: len(record.text)):
            yield self.predict(chunk)

    def predict(self, records: list[Record]) -> list[Record]:
        errors = [refusal(record) for record in records]
        texts = ["" if error else record.text for record, error in zip(records, errors, strict=True)]
        aspects = list(map(given_aspects, records)) if self.subtask == "1" else None
        with torch.autocast(self.device, torch.bfloat16, enabled=self.precision == "bf16"):
            found = self.pipeline(texts, aspects=aspects, **self.settings)
        return [
            replace(record, quads=[] if error else quads, error=error)
            for record, quads, error in zip(records, found, errors, strict=True)
        ]


def refusal(record: Record) -> str | None:
    if len(record.text) > MAX_CHARACTERS:
        return f"the text has {len(record.text):,} characters, over the limit of {MAX_CHARACTERS:,}"
    return None


def given_aspects(record: Record) -> list[str | None]:
    if record.quads is None:
        raise InputError(f'{record.source}: subtask 1 needs the aspects to rate, such as "Aspect": ["soup"]')
    return [quad["aspect"] for quad in record.quads if "aspect" in quad]
