"""Training the quad model."""

import logging
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from datasets import Dataset

from ..data import Quad, Record
from ..data.repeats import without_repeats
from ..loading import run_head_file
from ..model.modeling_dimasqp import DimASQPModel
from ..model.pipeline_dimasqp import DimASQPPipeline
from .arguments import ModelArguments
from .calibration import CAUTIOUS, EVERYTHING, calibrate
from .features import LABEL_NAMES, DimASQPCollator, encode_dataset
from .task import Task

logger = logging.getLogger(__name__)

PARTS = {"aspect": {"aspect"}, "opinion": {"opinion"}, "va": {"valence", "arousal"}}  # and the keys that label each


class QuadTask(Task):
    model_class = DimASQPModel
    subtask = 3
    metric = "cf1"
    label_names = LABEL_NAMES
    fixed = ("va_head", "extractor")
    settings = (*fixed, "prior_weight", "max_tokens")

    def __init__(self, args: ModelArguments, train: Sequence[Record]) -> None:
        run_head_file(args.va_head_file)
        super().__init__(args, train)
        self.collator = DimASQPCollator(self.tokenizer)

    def defaults(self, args: ModelArguments, train: Sequence[Record]) -> dict[str, Any]:
        return super().defaults(args, train) | {"unlabelled": list(PARTS)}

    def learn_labels(self, records: Sequence[Record]) -> None:
        config = self.model.config
        quads = [quad for record in records for quad in record.quads or []]
        known = len(config.categories)
        self.model.add_categories(sorted({quad["category"] for quad in quads if "category" in quad}))
        if self.was_trained and config.categories[known:]:
            logger.info("New categories: %s", ", ".join(config.categories[known:]))
        config.unlabelled = [
            part for part in config.unlabelled if not any(PARTS[part] <= quad.keys() for quad in quads)
        ]
        if halves := sum(len(PARTS["va"] & quad.keys()) == 1 for quad in quads):
            logger.warning("Quads with only one of valence and arousal, whose VA is left out of the loss: %d", halves)

    def encode(self, records: Sequence[Record]) -> Dataset:
        return encode_dataset(records, self.tokenizer, self.model.config)

    @cached_property
    def pipeline(self) -> DimASQPPipeline:
        return DimASQPPipeline(self.model, self.tokenizer, device=self.model.device)

    def analyse(self, records: Sequence[Record], **settings: Any) -> list[list[Quad]]:
        return [without_repeats(quads) for quads in self.pipeline([record.text for record in records], **settings)]

    def calibrate(self, records: Sequence[Record]) -> tuple[dict[str, Any], dict[str, float]]:
        preferred = self.model.config.to_dict() if self.was_trained else CAUTIOUS
        return calibrate(self.predict(records, **EVERYTHING), [record.quads or [] for record in records], preferred)
