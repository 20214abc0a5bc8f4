"""A model that goes on from `general` also goes over the general corpus, or a few reviews would make it forget that."""

import copy
import inspect
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from ..data.general_corpus import BOXES, TERMS, Domain, load_domains
from .arguments import RunArguments
from .general.batches import Batch, collate, draw_epoch
from .tasks.base import Task
from .tasks.quads import QuadTask


class Rehearsal:
    """The batches of the general corpus for each step. They depend on the seed alone, so a run can resume."""

    def __init__(self, task: Task, args: RunArguments) -> None:
        self.task, self.args = task, args

    @cached_property
    def batches(self) -> list[Batch]:
        self.task.model.config.add_terms([TERMS])
        config = copy.copy(self.task.model.config)
        shares = dict.fromkeys([*config.languages, "en"], 1.0)
        domains = load_domains(shares)
        if not config.boxes:  # it cannot be told which side was asked for, without which a bare item is no opinion
            config.boxes = dict.fromkeys(BOXES.values())
            domains = list(map(_without_boxes, domains))
        return draw_epoch(domains, shares, self.task.tokenizer, config, Random(self.args.seed))

    def __call__(self, step: int) -> list[dict[str, Any]]:
        count = self.args.general_batches
        first = (step * self.args.world_size + self.args.process_index) * count
        return [self._inputs(self.batches[index % len(self.batches)]) for index in range(first, first + count)]

    def _inputs(self, batch: Batch) -> dict[str, Any]:
        inputs = collate([batch], self.task.tokenizer, self.task.model.config)
        taken = inspect.signature(self.task.model.forward).parameters
        return {name: value for name, value in inputs.items() if name in taken}


def _without_boxes(domain: Domain) -> Domain:
    reviews = {language: [review for review in own if not review.box] for language, own in domain.reviews.items()}
    return replace(domain, reviews=reviews)


def rehearsal_for(task: Task, args: RunArguments) -> Rehearsal | None:
    return Rehearsal(task, args) if args.general_batches and isinstance(task, QuadTask) and task.is_general else None
