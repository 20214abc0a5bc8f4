"""Labelled records through a quad model: their candidates, and those decoded and scored."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object

from ..data import Quad, Record
from ..data.quads import without_repeats
from ..model.configuration_dimasqp import DimASQPConfig
from ..model.decoding import Candidate, decode
from ..model.profiles import Profile
from ..model.proposers import Proposer, Request

Result = TypeVar("Result")
Proposed = tuple[Record, list[Candidate]]


def shared_out(work: Callable[[Sequence[Record]], list[Result]], records: Sequence[Record]) -> list[Result]:
    """Each process works on a share of the records, and all get every result, in order."""
    state = PartialState()
    first, last = (len(records) * (state.process_index + end) // state.num_processes for end in (0, 1))
    return gather_object(work(records[first:last]))


def in_precision(proposer: Proposer, autocast_dtype: torch.dtype | None) -> Proposer:
    return lambda texts, request: proposer(texts, request._replace(autocast_dtype=autocast_dtype))


def propose(proposer: Proposer, records: Sequence[Record], floor: float) -> list[Proposed]:
    """The model is told each record's corpus."""

    def work(share: Sequence[Record]) -> list[list[Candidate]]:
        found = {}
        for corpus in dict.fromkeys(record.corpus for record in share):
            texts = [record.text for record in share if record.corpus == corpus]
            found[corpus] = iter(proposer(texts, Request(floor, corpus)))
        return [next(found[record.corpus]) for record in share]

    return list(zip(records, shared_out(work, records), strict=True))


def decode_all(proposed: Sequence[Proposed], profile: Profile) -> list[list[Quad]]:
    """Without the repeats that the official scorer punishes."""
    return [without_repeats(decode(record.text, found, profile)) for record, found in proposed]  # type: ignore[arg-type]


def predict(proposer: Proposer, config: DimASQPConfig, records: Sequence[Record]) -> list[list[Quad]]:
    """Each record under its corpus's profile, if the model has one."""
    records = [record if record.corpus in config.profiles else replace(record, corpus=None) for record in records]
    profiles = {corpus: config.profile(corpus) for corpus in (None, *config.profiles)}
    proposed = propose(proposer, records, min(profile.floor for profile in profiles.values()))
    return [decode_all([(record, found)], profiles[record.corpus])[0] for record, found in proposed]
