"""Proposers turn texts into candidates. Nothing here needs PyTorch, so an ONNX export can run without it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from threading import Lock
from typing import Any, NamedTuple, Protocol

import numpy as np

from .decoding import Candidate, average, correct_va
from .text_batches import batch_windows
from .text_categories import encode_categories, labels_of
from .text_pieces import Tokenizer
from .text_plain import Span
from .text_windows import FIRST_TEXT_INDEX, NULL_SLOT, Window, encode
from .vectors import opinion_vector

MEMBER_FLOOR = 0.02  # fixed, so that an ensemble's probabilities do not depend on the threshold
REMEMBERED_LISTS = 16
MEANINGS = ("states", "point_directions", "pair_directions", "name_weights")  # what a head's `meanings` may give
_READING_NAMES = Lock()

Array = Any  # a PyTorch tensor or a NumPy array
Output = Mapping[str, Array]  # of `DimASQPModel.propose`


class Request(NamedTuple):
    """What a proposer is asked, besides the texts."""

    floor: float  # less likely pairs may be left out
    corpus: str | None = None  # a profile's name
    categories: Mapping[str, str] | None = None  # names and descriptions, for a model that reads them
    batch_size: int | None = None
    autocast_dtype: Any = None
    vectors: bool = False  # whether each candidate gets one
    box: str | None = None  # the side that the texts were asked for

    def needs(self, output: str) -> bool:
        return self.vectors or output not in MEANINGS


class Proposer(Protocol):
    def __call__(self, texts: Sequence[str], request: Request) -> list[list[Candidate]]: ...


class Network(Protocol):
    """A quad model, in PyTorch or as an ONNX graph."""

    @property
    def config(self) -> Any: ...

    @property
    def hidden_size(self) -> int:
        """The length of a name's vector."""

    def batch_tokens(self, total: int) -> int:
        """The size of a batch, in a call that has `total` tokens."""

    def matrix(self, rows: Sequence[Sequence[float]]) -> Array: ...

    def run(
        self, batches: Sequence[Sequence[Window]], pad_token_id: int, request: Request, **inputs: Array
    ) -> Iterable[Output]: ...


@dataclass
class WindowProposer:
    network: Network
    tokenizer: Tokenizer
    name_vectors: dict[tuple, Array] = field(default_factory=dict)

    def __call__(self, texts: Sequence[str], request: Request) -> list[list[Candidate]]:
        config = self.network.config
        labels, inputs = config.categories, {}
        if config.reads_names:
            described = request.categories or config.described_categories
            labels, inputs = labels_of(described), {"name_vectors": self._remembered_names(described, request)}
        corpus = request.corpus if request.corpus in config.profiles else None
        windows = encode(texts, self.tokenizer, config, config.boxes[request.box] if request.box else corpus)
        lengths = [len(window.starts) for window in windows]
        batches = batch_windows(windows, lengths, self.network.batch_tokens(sum(lengths)), request.batch_size)
        outputs = self.network.run(batches, self.tokenizer.pad_token_id, request, **inputs)
        found: list[list[Candidate]] = [[] for _ in texts]
        for batch, output in zip(batches, outputs, strict=True):
            for window, candidate in read_candidates(batch, output, labels):
                found[window.text_index].append(candidate)
        return found

    def name_weights(self, described: Mapping[str, str], request: Request) -> np.ndarray:
        """The weights that file an opinion's vector under these names: a row for each of `labels_of(described)`."""
        names = self._remembered_names(described, request)
        any_window = encode_categories(described, self.tokenizer, self.network.config)[:1]
        request = request._replace(floor=1.0, vectors=True)
        (output,) = self.network.run([any_window], self.tokenizer.pad_token_id, request, name_vectors=names)
        return _as_numpy(output["name_weights"])

    def remember_names(self, described: Mapping[str, str], vectors: Sequence[Sequence[float]]) -> None:
        """Take what `read_names` gave earlier, without autocast."""
        self.name_vectors[None, *described.items()] = self.network.matrix(vectors)

    def _remembered_names(self, described: Mapping[str, str], request: Request) -> Array:
        key = (request.autocast_dtype, *described.items())
        with _READING_NAMES:
            if key not in self.name_vectors:
                if len(self.name_vectors) == REMEMBERED_LISTS:
                    del self.name_vectors[next(iter(self.name_vectors))]
                self.name_vectors[key] = self.read_names(described, request)
            return self.name_vectors[key]

    def read_names(self, described: Mapping[str, str], request: Request) -> Array:
        """A vector for each name. Names go through the network as texts do, but alone: none affects another."""
        network = self.network
        windows = encode_categories(described, self.tokenizer, network.config)
        unused = network.matrix([[1.0] * network.hidden_size])
        batches, request = [[window] for window in windows], request._replace(floor=1.0, vectors=False)
        outputs = network.run(batches, self.tokenizer.pad_token_id, request, name_vectors=unused)
        by_name: dict[int, list[list[float]]] = {}
        for window, output in zip(windows, outputs, strict=True):
            by_name.setdefault(window.text_index, []).append(output["window_vectors"][0].tolist())
        return network.matrix([list(map(fmean, zip(*vectors, strict=True))) for vectors in by_name.values()])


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
    windows: Sequence[Window], output: Output, labels: Sequence[str]
) -> Iterator[tuple[Window, Candidate]]:
    """The proposals in a network's output for a batch, each with its window."""
    mask = output["quad_mask"]
    rows = [row for row, count in enumerate(mask.sum(1).tolist()) for _ in range(count)]
    columns = [output[name][mask].tolist() for name in ("quad_spans", "probabilities", "category_probabilities", "va")]
    pairs, points = (
        _as_numpy(output[name][mask]) if name in output else None for name in ("pair_directions", "point_directions")
    )
    states = _as_numpy(output["states"]) if "states" in output else None
    for number, (row, spans, probability, distribution, va) in enumerate(zip(rows, *columns, strict=True)):
        window = windows[row]
        anchor = spans[:2] if spans[2] == NULL_SLOT else spans[2:]
        if FIRST_TEXT_INDEX <= anchor[0] < FIRST_TEXT_INDEX + window.context:  # an earlier window's opinion
            continue
        aspect, opinion = _characters(window, *spans[:2]), _characters(window, *spans[2:])
        categories = dict(zip(labels, distribution, strict=False))  # a model without categories has one nameless row
        vector = None
        if pairs is not None and points is not None:
            vector = opinion_vector(pairs[number], points[number])
        elif pairs is not None and states is not None:
            vector = opinion_vector(pairs[number], states[row, window.clause(*anchor)].sum(0))
        yield window, Candidate(aspect, opinion, probability, categories, va[0], va[1], vector)


def _as_numpy(array: Array) -> np.ndarray:
    return array if isinstance(array, np.ndarray) else array.float().numpy()


def _characters(window: Window, first: int, last: int) -> Span | None:
    return None if first == NULL_SLOT else (window.starts[first], window.ends[last])
