"""Proposers turn texts into candidates."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from .batching import batch_windows, collate_inputs, mean_by_category
from .candidates import Candidate, average
from .category_names import encode_categories, labels_of
from .decoding import correct_va
from .encoding import FIRST_TEXT_INDEX, NULL_SLOT, Window, encode
from .plain_text import Span

MEMBER_FLOOR = 0.02  # fixed, so that an ensemble's probabilities do not depend on the threshold
REMEMBERED_LISTS = 16


class Request(NamedTuple):
    """What a proposer is asked, besides the texts."""

    floor: float  # less likely pairs may be left out
    corpus: str | None = None  # a profile's name
    categories: Mapping[str, str] | None = None  # names and descriptions, for a model that reads them
    batch_size: int | None = None
    autocast_dtype: torch.dtype | None = None


class Proposer(Protocol):
    def __call__(self, texts: Sequence[str], request: Request) -> list[list[Candidate]]: ...


@dataclass
class WindowProposer:
    """`network` is a `DimASQPModel` or its ONNX export: anything with its `config`, `device`, `dtype`, `propose`."""

    network: Any
    tokenizer: PreTrainedTokenizerBase
    name_vectors: dict[tuple, Tensor] = field(default_factory=dict)

    @torch.no_grad()
    def __call__(self, texts: Sequence[str], request: Request) -> list[list[Candidate]]:
        config = self.network.config
        labels, inputs = config.categories, {}
        if config.reads_names:
            described = request.categories or config.described_categories
            labels, inputs = labels_of(described), {"name_vectors": self._read_names(described, request)}
        windows = encode(texts, self.tokenizer, config, request.corpus if request.corpus in config.profiles else None)
        found: list[list[Candidate]] = [[] for _ in texts]
        for batch in batch_windows(windows, [len(w.starts) for w in windows], self.network.device, request.batch_size):
            output = self._run(batch, request, **inputs)
            for window, candidate in read_candidates(batch, output, labels):
                found[window.text_index].append(candidate)
        return found

    def _run(self, windows: Sequence[Window], request: Request, **inputs: Tensor) -> Mapping[str, Tensor]:
        device = self.network.device
        inputs |= collate_inputs([window.inputs() for window in windows], self.tokenizer.pad_token_id)
        with torch.autocast(device.type, request.autocast_dtype) if request.autocast_dtype else nullcontext():
            output = self.network.propose(**{name: x.to(device) for name, x in inputs.items()}, floor=request.floor)
        return {name: tensor.cpu() for name, tensor in output.items()}

    def _read_names(self, described: Mapping[str, str], request: Request) -> Tensor:
        """A vector for each name, computed once. The names go through the network as texts do."""
        key = (request.autocast_dtype, *described.items())
        if key not in self.name_vectors:
            if len(self.name_vectors) == REMEMBERED_LISTS:
                del self.name_vectors[next(iter(self.name_vectors))]
            config = self.network.config
            windows = encode_categories(described, self.tokenizer, config)
            vectors, unused = [], torch.ones(1, config.encoder_config.hidden_size, dtype=self.network.dtype)
            for window in windows:  # one at a time, since int8 would make a name depend on its neighbours
                vectors.append(self._run([window], request._replace(floor=1.0), name_vectors=unused)["window_vectors"])
            owners = torch.tensor([window.text_index for window in windows])
            self.name_vectors[key] = mean_by_category(torch.cat(vectors), owners)
        return self.name_vectors[key]


@dataclass
class EnsembleProposer:
    """The mean of its members' candidates, which meet as character spans whatever their tokenizers."""

    members: Sequence[WindowProposer]

    def __call__(self, texts: Sequence[str], request: Request) -> list[list[Candidate]]:
        request = request._replace(floor=min(request.floor, MEMBER_FLOOR))
        votes = []
        for member in self.members:
            config = member.network.config
            shift = config.profile(request.corpus if request.corpus in config.profiles else None).va_shift
            votes.append([[_shifted(vote, shift) for vote in found] for found in member(texts, request)])
        return [average(members) for members in zip(*votes, strict=True)]


def _shifted(candidate: Candidate, shift: Sequence[float] | None) -> Candidate:
    valence, arousal = correct_va(candidate.valence, candidate.arousal, shift)
    return candidate._replace(valence=valence, arousal=arousal)


def read_candidates(
    windows: Sequence[Window], output: Mapping[str, Tensor], labels: Sequence[str]
) -> list[tuple[Window, Candidate]]:
    """The proposals in a network's output for a batch, each with its window."""
    mask = output["quad_mask"]
    columns = [output[name][mask].tolist() for name in ("quad_spans", "probabilities", "category_probabilities", "va")]
    found = []
    for row, spans, probability, distribution, va in zip(mask.nonzero()[:, 0].tolist(), *columns, strict=True):
        window = windows[row]
        anchor = spans[0] if spans[2] == NULL_SLOT else spans[2]
        if FIRST_TEXT_INDEX <= anchor < FIRST_TEXT_INDEX + window.context:  # an earlier window's opinion
            continue
        aspect, opinion = _characters(window, *spans[:2]), _characters(window, *spans[2:])
        categories = dict(zip(labels, distribution, strict=False))  # a model without categories has one nameless row
        found.append((window, Candidate(aspect, opinion, probability, categories, *va)))
    return found


def _characters(window: Window, first: int, last: int) -> Span | None:
    return None if first == NULL_SLOT else (window.starts[first], window.ends[last])
