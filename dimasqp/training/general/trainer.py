"""The first stage of a build: the model's own loss and that of the points, or else that of its teacher's examples."""

from typing import Any

import torch
from torch import Tensor

from ...model.layers_extraction import UNLABELLED
from ..loop import WindowTrainer
from .adapting import precision
from .points import Points


class GeneralTrainer(WindowTrainer):
    """Its inputs are those of `batches.collate` or, if the model has a `distiller`, of `collate_examples`."""

    def __init__(self, *args: Any, points: Points, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.points = points

    def compute_loss(self, model: Any, inputs: dict[str, Any], *_: Any, **__: Any) -> Tensor:
        return self._labelled_loss(model, inputs) if "batch" in inputs else self._taught_loss(inputs)

    def _taught_loss(self, inputs: dict[str, Tensor]) -> Tensor:
        names = ("input_ids", "attention_mask", "word_starts", "word_ends", "positions")
        with precision(self.args):
            tokens = self.model._encode(*(inputs[name] for name in names))
        return self.model.distiller(self.model, tokens, inputs)

    def _labelled_loss(self, model: Any, inputs: dict[str, Any]) -> Tensor:
        batch, is_labelled = inputs.pop("batch"), inputs.pop("label_numbers") != UNLABELLED
        head = self.model.extractor.category
        given_to_head: list[Tensor] = []
        with head.register_forward_pre_hook(lambda _, given: given_to_head.extend(given)):
            loss = model(**inputs).loss
        states, spans, name_vectors = given_to_head
        with torch.autocast(states.device.type, enabled=False):
            added = self.points.drift(head.name_directions(name_vectors), batch.categories)
            if batch.labels:
                parts = head.read_parts(states, spans)[is_labelled]
                targets = self.points.targets(batch.domain, batch.labels)
                for directions in (head.pair_directions(parts), head.point_directions(parts)):
                    added = added + self.points.loss(directions, targets, batch.domain)
        return loss + added / len(states)
