"""The opinions of a file as columns, in which a name is a number."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import count, repeat
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..data.quads import TERMS
from ..data.record import Quad
from ..data.sides import PLAIN_DISLIKING, PLAIN_LIKING, SIDES, Cutoffs
from .columns import tidy
from .themes import group_by_stems

IMPLICIT, NOT_LABELLED, LEFT_OVER = "(implicit)", "(not labelled)", "(left over)"
UNNAMED = (IMPLICIT, NOT_LABELLED, LEFT_OVER)
VERDICTS = (PLAIN_LIKING, PLAIN_DISLIKING)
NOWHERE, UNPLACED = (-1, -1), (-2, -2)  # the spans of an implicit term, and of one whose quad does not say where it is
NUMBERS = ("valence", "arousal", "score", "fit")
# With their defaults.
WORDINGS = {"aspect": NOT_LABELLED, "opinion": None, "category": NOT_LABELLED, "theme": None, "polarity": None}
BATCH = 200  # quads that are turned into columns at a time; so few stay in the processor's cache

Integers = NDArray[np.int64]


class Names(NamedTuple):
    """A column of texts. `of` makes the names distinct and puts them in alphabetical order, which `among` needs."""

    codes: Integers
    names: list[str]

    @classmethod
    def of(cls, codes: Integers, spellings: Iterable[str]) -> "Names":
        """Codes whose spellings are equal become one."""
        spelt = list(spellings)
        names = sorted(dict.fromkeys(spelt))  # unlike a set, it keeps what is in order already
        code_of = dict(zip(names, count()))
        return cls(np.fromiter(map(code_of.get, spelt), int)[codes], names)

    def renamed(self, rename: Callable[[str], str]) -> "Names":
        return Names.of(self.codes, map(rename, self.names))

    def at(self, rows: Integers) -> list[str]:
        return [self.names[code] for code in self.codes[rows].tolist()]

    def among(self, names: Iterable[str], rows: Integers | slice = slice(None)) -> NDArray[np.bool_]:
        is_wanted = np.zeros(len(self.names) + 1, dtype=bool)
        for name in names:
            code = bisect_left(self.names, name)
            is_wanted[code] |= self.names[code : code + 1] == [name]
        return is_wanted[self.codes[rows]]

    def counts(self) -> dict[str, int]:
        return {name: n for name, n in zip(self.names, np.bincount(self.codes).tolist(), strict=False) if n}


def paired(*columns: Integers) -> Integers:
    """Dense codes for the columns' combinations, in their order."""
    codes = columns[0]
    for column in columns[1:]:
        codes = np.unique(codes * (column.max(initial=0) + 1) + column, return_inverse=True)[1]
    return codes


def frequency(codes: Integers) -> Integers:
    """How often each row's code occurs."""
    return np.bincount(codes)[codes]


@dataclass
class Opinions:
    """One row for each opinion, in the order of the reviews. An unknown number is NaN, and an unknown term is ""."""

    review: Integers
    side: Names  # in the order of `SIDES`
    category: Names
    theme: Names
    aspect: Names  # in lower case, or one of `UNNAMED`
    opinion: Names  # in lower case
    remark: Names  # the opinion or, in a file without themes, the commonest with its stems: "leaks" for "leaked"
    written_aspect: Names  # these two are only read, so their names are in no order
    written_opinion: Names
    spans: NDArray[np.int32]  # (opinions, the aspect and the opinion, start and end)
    valence: NDArray[np.float64]
    arousal: NDArray[np.float64]
    score: NDArray[np.float64]
    fit: NDArray[np.float64]
    hidden: NDArray[np.bool_]
    stray: NDArray[np.bool_]  # whether its valence or arousal was off the scale, and is ignored

    def __post_init__(self) -> None:
        self._keys: dict[tuple[str, ...], Integers] = {}

    def __len__(self) -> int:
        return len(self.review)

    def keeping(self, wanted: NDArray[np.bool_]) -> "Opinions":
        columns = (getattr(self, field.name) for field in fields(self))
        kept: list[Any] = [Names(c.codes[wanted], c.names) if isinstance(c, Names) else c[wanted] for c in columns]
        return Opinions(*kept)

    def of_reviews(self, reviews: Integers) -> tuple[Integers, Integers]:
        """The rows of these reviews' opinions, and how many each review has."""
        starts = np.searchsorted(self.review, reviews)
        sizes = np.searchsorted(self.review, reviews, side="right") - starts
        return np.repeat(starts - (sizes.cumsum() - sizes), sizes) + np.arange(sizes.sum()), sizes

    def on_side(self, side: str) -> Integers:
        return np.flatnonzero(self.side.codes == SIDES.index(side))

    def keys(self, *columns: str) -> Integers:
        """A code for each combination of the side and these columns."""
        if columns not in self._keys:
            self._keys[columns] = paired(self.side.codes, *(getattr(self, name).codes for name in columns))
        return self._keys[columns]

    def quad(self, row: int) -> Quad:
        """Its terms, and their spans where they are known."""
        quad: dict[str, Any] = {}
        terms = (self.written_aspect, self.written_opinion)
        for role, term, span in zip(TERMS, terms, self.spans[row].tolist(), strict=True):
            quad |= {role: term.names[term.codes[row]] or None, f"{role}_span": span if span[0] >= 0 else None}
        return cast(Quad, quad)

    @cached_property
    def is_worded(self) -> NDArray[np.bool_]:
        return ~self.opinion.among([""])

    @cached_property
    def is_verdict(self) -> NDArray[np.bool_]:
        return self.theme.among(VERDICTS)

    @cached_property
    def is_unnamed(self) -> dict[str, NDArray[np.bool_]]:
        return {name: getattr(self, name).among(UNNAMED) for name in ("category", "theme", "aspect")}

    @cached_property
    def typicality(self) -> Integers:
        """A rank: by how common the theme is in the category, by fit, by how common the words are, and by score."""
        tells_nothing = self.is_verdict | self.is_unnamed["theme"]
        theme = frequency(self.keys("category", "theme")) * ~tells_nothing
        words = frequency(self.keys("theme", "remark")) * self.is_worded
        order = np.lexsort((-self.review, np.nan_to_num(self.score), words, np.nan_to_num(self.fit), theme))
        ranks = np.empty(len(self), dtype=int)
        ranks[order] = np.arange(len(self))
        return ranks

    def group_by_stems(self) -> None:
        """An opinion's theme comes from its aspect or, where it has none, from its own words."""
        things = group_by_stems({name: n for name, n in self.aspect.counts().items() if name not in UNNAMED})
        remarks = group_by_stems({name: n for name, n in self.opinion.counts().items() if name})
        self.remark = self.opinion.renamed(lambda name: remarks.get(name, name))
        by_words = self.aspect.among(UNNAMED) & self.is_worded
        said, codes = np.unique(self.remark.codes[by_words], return_inverse=True)
        spellings = [things.get(name, name) for name in self.aspect.names]
        themes = self.aspect.codes.copy()
        themes[by_words] = len(spellings) + codes
        self.theme = Names.of(themes, spellings + [f"“{self.remark.names[code]}”" for code in said])


class Collector:
    """Takes the quads of one row after another, and keeps only their columns."""

    def __init__(self, cutoffs: Cutoffs) -> None:
        self.cutoffs = cutoffs
        self.has_themes = False
        self._sizes: list[int] = []
        self._quads: list[Any] = []
        self._texts: list[str] = []
        self._codes: dict[str, dict[str | None, int]] = {name: defaultdict(count().__next__) for name in WORDINGS}
        self._batches: dict[str, list[np.ndarray]] = defaultdict(list)

    def add(self, text: str, quads: Sequence[Quad]) -> None:
        self._sizes.append(len(quads))
        self._quads += quads
        self._texts += [text] * len(quads)
        if len(self._quads) >= BATCH:
            self._convert()

    def _values(self, key: str, default: Any = None) -> Iterator[Any]:
        return map(dict.get, self._quads, repeat(key), repeat(default))

    def _convert(self) -> None:
        batch: dict[str, Any] = {name: np.fromiter(self._values(name, np.nan), float) for name in NUMBERS}
        for name, default in WORDINGS.items():
            batch[name] = np.fromiter(map(self._codes[name].__getitem__, self._values(name, default)), int)
        batch["hidden"] = np.fromiter(self._values("hidden", False), bool)
        batch["spans"] = np.stack([self._spans(role) for role in TERMS], axis=1)
        for name, column in batch.items():
            self._batches[name].append(column)
        self._quads, self._texts = [], []

    def _sides(self, valences: np.ndarray, polarities: Names) -> Names:
        distinct, places = np.unique(valences, return_inverse=True)
        by_valence = np.array([SIDES.index(self.cutoffs.side({"valence": each})) for each in distinct.tolist()], int)
        by_polarity = np.array([SIDES.index(self.cutoffs.side({"polarity": each})) for each in polarities.names], int)
        return Names(np.where(np.isnan(valences), by_polarity[polarities.codes], by_valence[places]), list(SIDES))

    def _spans(self, role: str) -> np.ndarray:
        key = f"{role}_span"
        edges: list[int] = []
        for quad, text in zip(self._quads, self._texts, strict=True):
            if not (term := quad.get(role)):
                edges += NOWHERE
            elif (span := quad.get(key)) and text[span[0] : span[1]] == term:
                edges += span
            else:
                edges += UNPLACED
        return np.fromiter(edges, np.int32, len(edges)).reshape(-1, 2)

    def finish(self, mask: Callable[[str], str]) -> Opinions:
        """`review` numbers the calls of `add`."""
        self._convert()
        columns: dict[str, Any] = {name: np.concatenate(self._batches.pop(name)) for name in list(self._batches)}
        stray = (np.abs(columns["valence"] - 5) > 4) | (np.abs(columns["arousal"] - 5) > 4)
        columns["valence"][stray] = columns["arousal"][stray] = np.nan
        self.has_themes = any(self._codes["theme"])
        written = {
            name: Names(columns.pop(name), [mask(text or "") for text in self._codes[name]]) for name in WORDINGS
        }
        aspects = ["" if text == NOT_LABELLED else text for text in written["aspect"].names]
        opinion = written["opinion"].renamed(lambda text: tidy(text).lower())
        return Opinions(
            review=np.repeat(np.arange(len(self._sizes)), self._sizes),
            side=self._sides(columns["valence"], written["polarity"]),
            category=written["category"].renamed(tidy),
            theme=written["theme"].renamed(lambda text: tidy(text) or LEFT_OVER),
            aspect=written["aspect"].renamed(lambda text: tidy(text).lower() or IMPLICIT),
            opinion=opinion,
            remark=opinion,
            written_aspect=Names(written["aspect"].codes, aspects),
            written_opinion=written["opinion"],
            stray=stray,
            **columns,
        )
