"""A model's settings and abilities, as plain data, which an export can use without importing transformers.

The configs derive from these classes, and add what it takes to build the network.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, TypedDict

FORMAT_VERSION = 2  # of a checkpoint
NAMES_HEADS = ("names", "points")  # the built-in category heads that read names
FAINTEST_READING = 0.02  # the least probability that counts when opinions are scored


class Provenance(TypedDict, total=False):
    """What training recorded about a model, as `config.json` holds it. Any key may be missing."""

    dataset: str | None  # the corpora's names, with commas between them
    language: str | None  # ISO 639 codes, likewise
    terms: list[str]  # the terms of use of the training data
    subtask: Any  # 1 or 2, if it was trained for one of those
    settings: dict[str, Any]  # of the training run
    decoding: dict[str, Any]  # the threshold and switches that were chosen, and that the scores hold for
    validation: str  # what the validation data was
    validation_uses: list[str]  # what was learnt from it, such as `refit`
    scores: dict[str, dict[str, Any]]  # for each split
    scored_before_refit: bool  # an ensemble's scores are from before its members saw the validation data
    settings_from_members: bool  # an ensemble's `decoding` is the median of its members'


def refuse_newer_format(version: int) -> None:
    if version > FORMAT_VERSION:
        raise ValueError(
            f"This checkpoint has format version {version}, but this dimasqp reads versions up to "
            f"{FORMAT_VERSION}. Upgrade dimasqp to load it."
        )


def split_names(listed: str | None) -> list[str]:
    """The distinct names in `a, b`."""
    names = [name.strip() for name in (listed or "").split(",")]
    return list(dict.fromkeys(filter(None, names)))


@dataclass(init=False, kw_only=True, repr=False, eq=False)
class ReviewSettings:
    """
    Args:
        lowercase: Whether text is lower-cased on its way into the encoder.
        max_tokens: The length of a window, special tokens included. A longer sentence gets several.
        own_pieces: Whether the encoder reads the tokenizer's own pieces, and not each word tokenised by itself.
        passage_tokens: If not 0, a window holds whole sentences up to this length, and the one before them.
        null_token_id: The token at position 1 of a window, which stands for an implicit term. Default: `[SEP]`.
        provenance: What training recorded: the data's terms and languages, the settings and the scores.
    """

    subtasks: ClassVar[tuple[Any, ...]]  # those that this kind of model serves; the first is its default
    purpose: ClassVar[str]  # the same in words, for an error
    is_ensemble: ClassVar[bool] = False
    exports: ClassVar[bool] = False  # to ONNX

    lowercase: bool = False
    max_tokens: int = 128
    own_pieces: bool = False
    passage_tokens: int = 0
    null_token_id: int | None = None
    provenance: Provenance = field(default_factory=Provenance)

    def member_configs(self) -> Sequence[Any]:
        """Those of the models that were trained: an ensemble's members, or else this one alone."""
        return [self]

    @property
    def own_subtask(self) -> Any:
        """The one that it was trained for."""
        return self.provenance.get("subtask", self.subtasks[0])

    @property
    def languages(self) -> list[str]:
        """The codes of those that it reads, or none if that is not known."""
        return split_names(self.provenance.get("language"))

    @property
    def corpora(self) -> list[str]:
        """The names of those that it was trained on, or none if it was trained on its author's files."""
        return split_names(self.provenance.get("dataset"))

    @property
    def was_refitted(self) -> bool:
        """Whether it was trained on its validation data too."""
        return "refit" in self.provenance.get("validation_uses", [])

    def add_terms(self, terms: Iterable[str]) -> None:
        """Record terms of use of the training data, for the model card."""
        if terms := list(dict.fromkeys([*self.provenance.get("terms", []), *terms])):
            self.provenance = self.provenance | {"terms": terms}


@dataclass(frozen=True)
class Profile:
    """
    Args:
        categories: The labels that a quad can get. With `None`, any that its candidate offers.
        threshold: The score that a quad must reach.
        triplet_threshold: The same in subtask 2, where the score has no category. With `None`, it is as for quads.
        implicit_aspects: Whether to return quads that have no aspect in the text.
        implicit_opinions: Whether to return quads that have no opinion in the text.
        category_shifts: What is added to a category's logit.
        va_shift: What is added to valence and to arousal, if anything.
        scoring: `quad` scores P(pair) x P(category), which suits exact matching. `opinion` scores the chance that there
            is an opinion here at all, whatever its category: see `decoding._score_opinions`. `pair` scores P(pair).
        unlabelled: Those of `aspect`, `opinion`, `arousal` and `va` that quads leave out.
        clear_side: Under `opinion`, the distance from neutral at which a valence costs no score.
        opinionless_odds: Under `opinion`, how much weight is left to "this text holds no opinion".
        knows_non_answers: Under `opinion`, whether the model has learnt that a bare "N/A" is none, or needs a list.
    """

    categories: Sequence[str] | None = None
    threshold: float = 0.5
    implicit_aspects: bool = True
    implicit_opinions: bool = True
    category_shifts: Mapping[str, float] = field(default_factory=dict)
    va_shift: Sequence[float] | None = None
    scoring: str = "quad"
    unlabelled: Sequence[str] = ()
    triplet_threshold: float | None = None
    clear_side: float = 1.5
    opinionless_odds: float = 0.2
    knows_non_answers: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise ValueError(f"threshold must be between 0 and 1, not {self.threshold}.")
        if not 0 <= (self.triplet_threshold or 0) <= 1:
            raise ValueError(f"triplet_threshold must be between 0 and 1, not {self.triplet_threshold}.")
        if self.va_shift is not None and len(self.va_shift) != 2:
            raise ValueError(f"va_shift must be [valence, arousal], not {self.va_shift!r}.")
        if not (self.clear_side > 0 and 0 < self.opinionless_odds <= 1):
            raise ValueError("clear_side must be above 0, and opinionless_odds above 0 and at most 1.")
        if self.scoring not in ("quad", "pair", "opinion"):
            raise ValueError(f"scoring must be quad, pair or opinion, not {self.scoring!r}.")

    def for_triplets(self) -> "Profile":
        """The settings of subtask 2."""
        if self.triplet_threshold is None:
            return self
        scoring = "pair" if self.scoring == "quad" else self.scoring
        return replace(self, threshold=self.triplet_threshold, scoring=scoring)

    @property
    def floor(self) -> float:
        """The least probability of a candidate that can matter."""
        return min(self.threshold, FAINTEST_READING) if self.scoring == "opinion" else self.threshold


@dataclass(init=False, kw_only=True, repr=False, eq=False)
class QuadSettings(ReviewSettings):
    """
    Args:
        categories: The labels that a quad can get. With none, quads have no `category`.
        category_head: `fixed`, one of `NAMES_HEADS`, or any registered name. For a head that reads names, `categories`
            is only the default list.
        descriptions: What a head that reads names is told about those categories.
        threshold, triplet_threshold, implicit_aspects, implicit_opinions, category_shifts, va_shift, scoring,
            clear_side, opinionless_odds, knows_non_answers, unlabelled: The default `Profile`, which training chooses
            on validation data.
        profiles: For a model of several corpora, the fields in which each corpus's profile differs from the default.
        default_profile: The one of those that a pipeline takes when none is named.
        boxes: For `complaint` and `praise`, the heading that tells the encoder that a text was asked for that side.
    """

    subtasks = (3, 2, 1)
    purpose = "finds quads"
    exports = True

    own_pieces: bool = True
    categories: list[str] = field(default_factory=list)
    category_head: str = "fixed"
    descriptions: dict[str, str] = field(default_factory=dict)
    threshold: float = 0.5
    triplet_threshold: float | None = None
    implicit_aspects: bool = True
    implicit_opinions: bool = True
    category_shifts: dict[str, float] = field(default_factory=dict)
    va_shift: list[float] | None = None
    scoring: str = "quad"
    clear_side: float = 1.5
    opinionless_odds: float = 0.2
    knows_non_answers: bool = False
    unlabelled: list[str] = field(default_factory=list)
    profiles: dict[str, dict[str, Any]] = field(default_factory=dict)
    default_profile: str | None = None
    boxes: dict[str, str] = field(default_factory=dict)

    @property
    def keeps_vectors(self) -> bool:
        """Whether it can give each opinion a vector, from which themes are found."""
        return self.category_head in NAMES_HEADS and not self.is_ensemble

    @property
    def described_categories(self) -> dict[str, str]:
        return {name: self.descriptions.get(name, "") for name in self.categories}

    def profile(self, name: str | None = None) -> Profile:
        """A corpus's profile, or the default one."""
        names = [setting.name for setting in fields(Profile) if setting.name != "categories"]
        default = Profile(**{setting: getattr(self, setting) for setting in names})
        if name is None:
            return default
        if name not in self.profiles:
            known = f"it has {', '.join(self.profiles)}" if self.profiles else "only a model of several corpora has any"
            raise ValueError(f"This model has no profile {name!r}; {known}.")
        if unknown := self.profiles[name].keys() - {"categories", *names}:
            raise ValueError(f"A profile has no setting {min(unknown)!r}.")
        return replace(default, **self.profiles[name])
